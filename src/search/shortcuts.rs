//! The commonest questions, as one call each.

use super::Search;
use crate::board::{Board, DynBoard, Grid, Tour};
use crate::error::{PathError, TourError};
use crate::moves::{Moves, moves};
use crate::piece::Piece;
use crate::square::Square;
use crate::validate::{PathSummary, validate_path};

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
            /// [`validate_path`] on this board.
            ///
            /// # Errors
            /// The numbers are not a tour by `piece` from `start`.
            pub fn validate(&self, start: Square, piece: impl Piece) -> Result<PathSummary, PathError> {
                validate_path(self, start, piece)
            }

            /// [`find_tour`] on this board.
            ///
            /// # Errors
            /// A proof that there is no tour, a lack of memory, or bad input.
            pub fn tour(&self, start: Square, piece: impl Piece) -> Result<Tour, TourError> {
                find_tour(self, start, piece)
            }

            /// [`moves`] on this board.
            #[inline]
            pub fn moves<P: Piece>(&self, from: Square, piece: P) -> Moves<'_, Self, P> {
                moves(self, from, piece)
            }
        }
    )*};
}
shortcuts!([const W: usize, const H: usize] Board<W, H>, [] DynBoard);
