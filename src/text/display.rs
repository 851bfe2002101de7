//! Writes a board: one row a line, in aligned columns, with `.` for a blank and `#` for a hole.
//! Its rules follow, if it has any.
//!
//! Users store this text, so every later release must read it.

use super::marks::Marks;
use super::rules;
use crate::board::{Board, DynBoard, Rows, Size, Tour, Value};
use core::fmt;

/// The characters in the longest number on a grid, and at least 1.
pub(super) fn widest<G: Rows>(grid: &G, size: Size) -> usize {
    let width = |square| match G::value(grid, square) {
        Value::Number(number) if number != 0 => {
            number.unsigned_abs().ilog10() as usize + 1 + usize::from(number < 0)
        }
        _ => 1,
    };
    size.squares().map(width).max().unwrap_or(1)
}

/// Whether `text` has only the characters that rows are written with, and no mark in a sense of its
/// own. If so it could be ours, and that reading wins over any other.
pub(super) fn could_have_written(text: &str, marks: &Marks) -> bool {
    let is_ours =
        |token| marks.declared(token).is_none_or(|cell| Marks::new().read(token) == Ok(cell));
    text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() && c != '\t' || "-.#".contains(c))
        && (marks.declares_nothing() || text.split_whitespace().all(is_ours))
}

fn write<G: Rows>(grid: &G, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let size = Size { width: G::row(grid, 0).len(), height: G::row_count(grid) };
    let width = widest(grid, size);
    size.squares().try_for_each(|square| {
        f.write_str(match square {
            (0, 0) => "",
            (_, 0) => "\n",
            _ => " ",
        })?;
        match G::value(grid, square) {
            Value::Number(number) => write!(f, "{number:>width$}"),
            Value::Hole => write!(f, "{:>width$}", '#'),
            Value::Blank | Value::Huge => write!(f, "{:>width$}", '.'),
        }
    })?;
    rules::write(G::rules(grid), f)
}

impl<const W: usize, const H: usize> fmt::Display for Board<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, f)
    }
}

impl fmt::Display for DynBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, f)
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, f)
    }
}
