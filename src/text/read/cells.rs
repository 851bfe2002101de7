//! Reads the fields in two passes: the first checks them, and only the second allocates.

use super::body::Body;
use super::labels::is_among_names;
use super::layout::Separator;
use super::rivals::Rivals;
use super::shape::Shape;
use crate::board::{DynBoard, Size};
use crate::error::InputError;
use crate::square::{Cell, Square};
use crate::text::error::{Cause, Fault};

/// Checks every field, and that the rows have as many each unless they are staggered.
pub(super) fn check<'a>(body: &Body<'a, '_>, is_staggered: bool) -> Result<(), Fault<'a>> {
    let &Body { rows, layout, marks, .. } = body;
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
pub(super) fn read(body: &Body, shape: &Shape) -> Result<DynBoard, InputError> {
    let mut board = DynBoard::new(shape.columns.len(), shape.lines.len() / shape.lines_per_row)?;
    let size = board.size();
    if !shape.indents.is_empty() {
        (0..size.area()).for_each(|index| board.set_at(index, Cell::Hole));
    }
    each_field(body, shape, &mut |square, field| {
        board.set_at(size.index(square), body.marks.read(field).unwrap_or_default());
    });
    Ok(board)
}

/// Calls `visit` with each field that is a square.
pub(super) fn each_field<'a>(
    body: &Body<'a, '_>,
    shape: &Shape,
    visit: &mut dyn FnMut(Square, &'a str),
) {
    let Shape { lines, columns, lines_per_row, indents } = shape;
    for (nth, line) in body.rows[lines.clone()].iter().enumerate() {
        let fields = body.layout.fields(line).take(columns.end).skip(columns.start);
        for (field, col) in fields.zip(indents.get(nth).copied().unwrap_or(0)..) {
            // The other lines of a tall square are empty, whatever that is declared to mean.
            if nth % lines_per_row == 0 || !field.is_empty() {
                visit((nth / lines_per_row, col), field);
            }
        }
    }
}
