//! One move of a player's.

use crate::square::Square;

/// What a [`Hint`](crate::Hint) tells the player to do, or what the player did by
/// [mistake](crate::Puzzle::mistakes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Write a number, with [`set`](crate::DynBoard::set).
    #[non_exhaustive]
    Place {
        /// The square to write on.
        square: Square,
        /// The number that goes there.
        number: i32,
    },
    /// Draw a piece of the line, with [`add_link`](crate::DynBoard::add_link).
    #[non_exhaustive]
    Link {
        /// The square to draw from. The tour may take the link in either direction.
        from: Square,
        /// The square to draw to.
        to: Square,
    },
}
