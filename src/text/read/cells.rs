//! Reads the fields in two passes: the first checks them, and only the second allocates.

use super::labels::is_among_names;
use super::layout::{Layout, Separator};
use super::rivals::Rivals;
use super::shape::Shape;
use crate::board::{DynBoard, Size};
use crate::error::InputError;
use crate::square::{Cell, Square};
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;

/// Checks every field, and that the rows have as many each unless they are staggered.
pub(super) fn check<'a>(
    rows: &[&'a str],
    layout: Layout,
    is_staggered: bool,
    marks: &Marks,
) -> Result<(), Fault<'a>> {
    let expected = rows.first().map_or(0, |row| layout.width(row));
    let mut rivals = Rivals::default();
    for (nth, row) in rows.iter().enumerate() {
        // Two columns may yet prove to be spare separators.
        Size::new(expected.saturating_sub(2).max(1), nth + 1)
            .map_err(|error| Cause::Input(error).at(row))?;
        let mut found = 0;
        for field in layout.fields(row) {
            let cell = marks.read(field).map_err(|cause| match cause {
                Cause::UnknownMark(mark) if is_among_names(rows, (nth, found), layout, marks) => {
                    Cause::LabelOrMark(mark).at(field)
                }
                cause => cause.at(field),
            })?;
            rivals.see(field, cell, marks);
            found += 1;
        }
        if found != expected && !is_staggered {
            let is_drawn = matches!(layout.separator, Separator::Spaces | Separator::Characters);
            return Err(Cause::Ragged { expected, found, is_drawn }.at(row));
        }
    }
    rivals.check()
}

/// The board that rows which have been checked make.
pub(super) fn read(
    rows: &[&str],
    layout: Layout,
    shape: &Shape,
    marks: &Marks,
) -> Result<DynBoard, InputError> {
    let mut board = DynBoard::new(shape.columns.len(), shape.lines.len() / shape.lines_per_row)?;
    let size = board.size();
    if !shape.indents.is_empty() {
        (0..size.area()).for_each(|index| board.set_at(index, Cell::Hole));
    }
    fields(rows, layout, shape).for_each(|(square, field)| {
        board.set_at(size.index(square), marks.read(field).unwrap_or_default());
    });
    Ok(board)
}

/// Each field that is a square, with that square.
pub(super) fn fields<'a>(
    rows: &[&'a str],
    layout: Layout,
    Shape { lines, columns, lines_per_row, indents }: &Shape,
) -> impl Iterator<Item = (Square, &'a str)> {
    rows[lines.clone()].iter().enumerate().flat_map(move |(nth, line)| {
        let fields = layout.fields(line).take(columns.end).skip(columns.start).enumerate();
        // The other lines of a tall square are empty, whatever that is declared to mean.
        let is_first = nth.is_multiple_of(*lines_per_row);
        let fields = fields.filter(move |(_, field)| is_first || !field.is_empty());
        let indent = indents.get(nth).unwrap_or(&0);
        fields.map(move |(col, field)| ((nth / lines_per_row, indent + col), field))
    })
}
