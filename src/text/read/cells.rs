//! Reads the fields in two passes: the first checks them, and only the second allocates.

use super::layout::{Layout, Separator};
use super::rivals::Rivals;
use crate::board::{DynBoard, Size};
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;

/// Checks every field, and that the rows have as many each.
pub(super) fn check<'a>(rows: &[&'a str], layout: Layout, marks: &Marks) -> Result<(), Fault<'a>> {
    let expected = rows.first().map_or(0, |row| layout.width(row));
    let mut rivals = Rivals::default();
    for (nth, row) in rows.iter().enumerate() {
        // Two columns may yet prove to be spare separators.
        Size::new(expected.saturating_sub(2).max(1), nth + 1)
            .map_err(|error| Cause::Input(error).at(row))?;
        let mut found = 0;
        for field in layout.fields(row) {
            let cell = marks.read(field).map_err(|cause| cause.at(field))?;
            rivals.see(field, cell, marks);
            found += 1;
        }
        if found != expected {
            let is_drawn = matches!(layout.separator, Separator::Spaces | Separator::Characters);
            return Err(Cause::Ragged { expected, found, is_drawn }.at(row));
        }
    }
    rivals.check()
}

/// Writes rows that have been checked onto a blank board, from the field `first` of each.
pub(super) fn fill(
    board: &mut DynBoard,
    rows: &[&str],
    first: usize,
    layout: Layout,
    marks: &Marks,
) {
    let size = board.size();
    for (row, line) in rows.iter().enumerate() {
        for (col, field) in layout.fields(line).skip(first).take(size.width).enumerate() {
            if let Ok(cell) = marks.read(field) {
                board.set_at(size.index((row, col)), cell);
            }
        }
    }
}
