//! Reads the fields in two passes: the first checks them, and only the second allocates.

use super::layout::Layout;
use crate::board::{DynBoard, Size};
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;

/// Checks every field, and gives the number that each row has.
pub(super) fn check<'a>(
    rows: &[&'a str],
    layout: Layout,
    marks: &Marks,
) -> Result<usize, Fault<'a>> {
    let expected = rows.first().map_or(0, |row| layout.width(row));
    for (nth, row) in rows.iter().enumerate() {
        Size::new(expected.max(1), nth + 1).map_err(|error| Cause::Input(error).at(row))?;
        let mut found = 0;
        for field in layout.fields(row) {
            marks.read(field).map_err(|cause| cause.at(field))?;
            found += 1;
        }
        if found != expected {
            return Err(Cause::Ragged { expected, found }.at(row));
        }
    }
    Ok(expected)
}

/// Writes rows that have been checked onto a blank board.
pub(super) fn fill(board: &mut DynBoard, rows: &[&str], layout: Layout, marks: &Marks) {
    let size = board.size();
    for (row, line) in rows.iter().enumerate() {
        for (col, field) in layout.fields(line).enumerate() {
            if let Ok(cell) = marks.read(field) {
                board.set_at(size.index((row, col)), cell);
            }
        }
    }
}
