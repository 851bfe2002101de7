//! The free functions of the core, as methods of the two boards.

use crate::board::{Board, DynBoard};
use crate::error::PathError;
use crate::moves::{Moves, moves};
use crate::piece::Piece;
use crate::square::Square;
use crate::validate::{PathSummary, validate_path};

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

            /// [`moves`] on this board.
            #[inline(always)]
            pub fn moves<P: Piece>(&self, from: Square, piece: P) -> Moves<'_, Self, P> {
                moves(self, from, piece)
            }
        }
    )*};
}
shortcuts!([const W: usize, const H: usize] Board<W, H>, [] DynBoard);
