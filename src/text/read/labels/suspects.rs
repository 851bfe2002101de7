//! Names the labels that were not plain enough to drop, where they would be read as squares or
//! reported as marks.

use crate::board::DynBoard;
use crate::square::{Cell, Square};
use crate::text::marks::{Marks, unquoted};
use crate::text::read::layout::Layout;

/// Whether an unknown mark in this row and column lies along an edge of nothing but names.
pub(in crate::text::read) fn is_among_names(
    rows: &[&str],
    (row, col): Square,
    layout: Layout,
    marks: &Marks,
) -> bool {
    let line = layout.fields(rows[row]);
    let column = rows.iter().filter_map(|row| layout.fields(row).nth(col));
    let is_top_or_bottom = rows.len() > 1 && (row == 0 || row + 1 == rows.len());
    let is_at_a_side = (col == 0) != (col + 1 == line.clone().count());
    is_top_or_bottom && are_names(line, marks) || is_at_a_side && are_names(column, marks)
}

/// Marks repeat, and names do not.
fn are_names<'a>(fields: impl Iterator<Item = &'a str> + Clone, marks: &Marks) -> bool {
    let mut fields = fields.filter(|field| !unquoted(field).is_empty());
    let is_unknown = |field| marks.is_unknown(field);
    let Some(first) = fields.next() else { return false };
    is_unknown(first)
        && fields.clone().next().is_some()
        && fields.all(|field| field != first && is_unknown(field))
}

/// Whether the first row or the first column only counts the others: its numbers run from 0 or 1,
/// and the rest of the board uses one of them again, and needs no more room for its own.
pub(in crate::text::read) fn has_an_index(board: &DynBoard) -> bool {
    let (width, height) = (board.width(), board.height());
    let cell = |square| board.get(square).unwrap_or_default();
    let top = highest_index((0..width).map(|col| cell((0, col))));
    let side = (0..height).map(|row| cell((row, 0)));
    let side = highest_index(side.clone()).or_else(|| highest_index(side.rev()));
    let repeats = |last: i32, (top, left): Square| {
        let rest = board.numbered().filter(|&(_, (row, col))| row >= top && col >= left);
        let mut numbers = rest.map(|(number, _)| number);
        let room = ((height - top) * (width - left)) as i32;
        numbers.clone().all(|number| number <= room)
            && numbers.any(|number| (1..=last).contains(&number))
    };
    top.is_some_and(|last| repeats(last, (1, 0))) || side.is_some_and(|last| repeats(last, (0, 1)))
}

/// The last of some cells that count from 0 or 1. The first may be a corner, or 0 as a mark.
fn highest_index(cells: impl Iterator<Item = Cell> + Clone) -> Option<i32> {
    let skipped = usize::from(!matches!(cells.clone().next()?, Cell::Number(_)));
    let mut cells = cells.skip(skipped);
    let Cell::Number(first @ (0 | 1)) = cells.next()? else { return None };
    let last =
        cells.try_fold(first, |last, cell| (cell == Cell::Number(last + 1)).then_some(last + 1))?;
    (last > first).then_some(last)
}
