//! Checks that a numbered grid is a tour.
//!
//! The [`quick`] checks can only say yes. Whatever they do not accept goes to [`explain`], which
//! asks the lattice and has the last word.

#[cfg(feature = "serde")]
pub(crate) mod any_piece;
mod bytes;
mod explain;
mod group;
mod numbers;
mod quick;
mod rules;
mod small;
mod stencil;
mod summary;

use crate::board::{Grid, Rows, Size, Value, is_open};
use crate::error::{InputError, PathError};
use crate::lattice::Lattice;
use crate::piece::Piece;
use crate::square::Square;
use explain::Numbered;
pub use summary::PathSummary;

/// Checks that the numbers on `grid` are a tour by `piece` that begins at `start`.
///
/// The first number is whatever `start` holds. The time is linear in the squares. For a leaper with
/// up to 256 leaps, a valid grid without rules allocates nothing. Anything else takes five bytes a
/// square, and walls take one bit more. For each line that it slides along, a slider takes four
/// more for each hole or, among walls or joined edges, for each square.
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
/// that does not hold the lowest number; the earliest illegal move, which names the wall if one
/// stops it; a broken link; a missed waypoint. The closing move of a closed tour can keep a link.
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
    if let Some(summary) = quick::accept(grid, size, tally, start, &piece) {
        return Ok(summary);
    }
    let value = |square| -> Value { Rows::value(grid, square) };
    let numbered = Numbered::read(&value, size, start, size.area() - tally.holes)?;
    let summary = numbered.follow(Lattice::new(grid, &piece)?)?;
    rules::check(Rows::rules(grid), |square| numbered.rank(value(square)), summary)?;
    Ok(summary)
}

#[cfg(all(test, feature = "full"))]
mod tests;
