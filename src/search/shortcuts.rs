//! The commonest question, as one call.

use super::Search;
use crate::board::{Board, DynBoard, Grid, Tour};
use crate::piece::Piece;
use crate::run::TourError;
use crate::square::Square;

/// Finds a tour of `grid` from `start`, keeping its holes and given numbers.
///
/// This is short for `Search::new(grid, piece).start(start).find()`; see [`Search::find`] for the
/// cost.
///
/// ```
/// use gridtour::{DynBoard, Knight, find_tour, validate_path};
///
/// let tour = find_tour(&DynBoard::new(9, 5)?, (0, 0), Knight)?;
/// assert_eq!(validate_path(&tour, (0, 0), Knight)?.square_count(), 45);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// A proof that there is no tour, a lack of memory, or bad input.
pub fn find_tour(
    grid: &(impl Grid + ?Sized),
    start: Square,
    piece: impl Piece,
) -> Result<Tour, TourError> {
    Search::new(grid, piece).start(start).find()
}

macro_rules! shortcuts {
    ($([$($generics:tt)*] $board:ty),*) => {$(
        impl<$($generics)*> $board {
            /// [`find_tour`] on this board.
            ///
            /// # Errors
            /// A proof that there is no tour, a lack of memory, or bad input.
            pub fn tour(&self, start: Square, piece: impl Piece) -> Result<Tour, TourError> {
                find_tour(self, start, piece)
            }
        }
    )*};
}
shortcuts!([const W: usize, const H: usize] Board<W, H>, [] DynBoard);
