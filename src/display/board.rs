//! Writes a board: one row a line, in aligned columns, with `.` for a blank and `#` for a hole.
//! Its rules follow, if it has any.
//!
//! Users store this text, so every later release must read it.

use crate::board::{Board, DynBoard, Rows, Rules, Size, Topology, Tour, Value};
use crate::square::Square;
use core::fmt;

/// The characters in the longest number on a grid, and at least 1.
pub(crate) fn widest<G: Rows>(grid: &G, size: Size) -> usize {
    let width = |square| match G::value(grid, square) {
        Value::Number(number) if number != 0 => {
            number.unsigned_abs().ilog10() as usize + 1 + usize::from(number < 0)
        }
        _ => 1,
    };
    size.squares().map(width).max().unwrap_or(1)
}

/// What parts a square from the one before it.
pub(super) fn before(square: Square) -> &'static str {
    match square {
        (0, 0) => "",
        (_, 0) => "\n",
        _ => " ",
    }
}

fn write<G: Rows>(grid: &G, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let size = Size { width: G::row(grid, 0).len(), height: G::row_count(grid) };
    let width = widest(grid, size);
    size.squares().try_for_each(|square| {
        f.write_str(before(square))?;
        match G::value(grid, square) {
            Value::Number(number) => write!(f, "{number:>width$}"),
            Value::Hole => write!(f, "{:>width$}", '#'),
            Value::Blank | Value::Huge => write!(f, "{:>width$}", '.'),
        }
    })?;
    write_rules(G::rules(grid), f)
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

/// Writes a line for each kind of rule that there is, each after a line break.
pub(super) fn write_rules(rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Rules { topology, walls, links, waypoints } = rules;
    match topology {
        Topology::Flat => {}
        Topology::Cylinder => f.write_str("\ntopology: cylinder")?,
        Topology::Torus => f.write_str("\ntopology: torus")?,
    }
    for (name, pairs) in [("walls", walls), ("links", links)] {
        if pairs.iter().len() > 0 {
            write!(f, "\n{name}:")?;
        }
        for (one, other) in pairs.iter() {
            write!(f, " {},{}-{},{}", one.0, one.1, other.0, other.1)?;
        }
    }
    if !waypoints.is_empty() {
        f.write_str("\nwaypoints:")?;
    }
    waypoints.iter().try_for_each(|(row, col)| write!(f, " {row},{col}"))
}
