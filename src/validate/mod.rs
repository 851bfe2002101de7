//! Checks that a numbered grid is a tour.
//!
//! Two quick checks, [`small`] and [`stencil`], can only say yes. Whatever they do not accept goes
//! to [`explain`], which has the last word.

mod explain;
mod group;
mod small;
mod stencil;

use crate::board::{Entry, Grid, Rows, Size, Value, is_open};
use crate::error::{InputError, PathError};
use crate::graph::{Ray, is_move};
use crate::piece::Piece;
use crate::square::Square;
use alloc::vec::Vec;

/// What [`validate_path`] learned about a valid tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PathSummary {
    end: Square,
    square_count: usize,
    closed: bool,
}

impl PathSummary {
    /// The square with the highest number.
    #[must_use]
    pub fn end(&self) -> Square {
        self.end
    }

    /// The number of squares visited, which is all but the holes.
    #[must_use]
    pub fn square_count(&self) -> usize {
        self.square_count
    }

    /// Whether the piece can move from the last square to the first.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }
}

/// Checks that the numbers on `grid` are a tour by `piece` that begins at `start`.
///
/// The first number is whatever `start` holds. The time is linear in the squares. For a leaper, a
/// valid grid allocates nothing; a slider or a fault takes four bytes a square.
///
/// ```
/// use gridtour::{King, Knight, PathError, validate_path};
///
/// let grid = [
///     [1,  4,  7, 10],
///     [8, 11,  2,  5],
///     [3,  6,  9, 12],
/// ];
/// assert_eq!(validate_path(&grid, (0, 0), Knight)?.end(), (2, 3));
///
/// let fault = validate_path(&grid, (0, 0), King).unwrap_err();
/// assert_eq!(fault.to_string(), "the piece cannot move from (0, 0) to 2 at (1, 2)");
/// # Ok::<(), PathError>(())
/// ```
///
/// # Errors
/// The first of these that applies: bad input; a blank, a duplicate or a missing number; a start
/// that does not hold the lowest number; the earliest illegal move.
pub fn validate_path(
    grid: &(impl Grid + ?Sized),
    start: Square,
    piece: impl Piece,
) -> Result<PathSummary, PathError> {
    let size = Size::of(grid)?;
    if !is_open(grid, size.check(start)?) {
        return Err(InputError::OnHole { square: start }.into());
    }
    let tally = Rows::tally(grid);
    let square_count = size.area() - tally.holes;
    let quick = (tally.blanks == 0).then(|| accept(grid, size, start, square_count, &piece));
    let end = if let Some(end) = quick.flatten() {
        end
    } else {
        let rays: Vec<_> = Ray::all(&piece).collect();
        let value = |square| -> Value { Rows::value(grid, square) };
        explain::check(&value, size, start, square_count, &rays)?
    };
    let closed = is_move(Ray::all(&piece), end, start, |square| is_open(grid, square));
    Ok(PathSummary { end, square_count, closed })
}

/// The numbers that a tour of a grid without blanks must hold.
#[derive(Clone, Copy)]
struct Numbers<T> {
    first: T,
    last: T,
    count: usize,
}

/// The end of the tour, if a quick check accepts it.
#[inline]
fn accept<G: Rows + ?Sized>(
    grid: &G,
    size: Size,
    start: Square,
    count: usize,
    piece: &impl Piece,
) -> Option<Square> {
    let first = G::row(grid, start.0)[start.1];
    let numbers = Numbers { first, last: first.plus(count - 1)?, count };
    let first_looks_like_a_hole = count < size.area() && first == Entry::HOLE;
    if first_looks_like_a_hole || Ray::all(piece).any(|ray| ray.reach > 1) {
        return None;
    }
    let leaps = Ray::all(piece).filter(|ray| ray.reach == 1);
    match size.area() {
        ..=64 => small::accept::<G, 65>(grid, size, numbers, leaps),
        65..=256 => small::accept::<G, 257>(grid, size, numbers, leaps),
        257..=2048 => small::accept::<G, 2049>(grid, size, numbers, leaps),
        _ => stencil::accept(grid, size, numbers, leaps),
    }
}

#[cfg(test)]
mod tests;
