//! One thing that a step shows.

use crate::square::Square;

/// One thing that a [`Step`](crate::Step) shows, or supposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// A number goes on a square.
    #[non_exhaustive]
    Holds {
        /// The square.
        square: Square,
        /// The number.
        number: i32,
    },
    /// A number cannot go on a square.
    #[non_exhaustive]
    Lacks {
        /// The square.
        square: Square,
        /// The number.
        number: i32,
    },
    /// The tour moves between two squares, in one direction or the other.
    #[non_exhaustive]
    Linked {
        /// One square.
        from: Square,
        /// The other.
        to: Square,
    },
    /// The tour does not move between two squares.
    #[non_exhaustive]
    Unlinked {
        /// One square.
        from: Square,
        /// The other.
        to: Square,
    },
    /// The tour starts or ends on a square.
    #[non_exhaustive]
    End {
        /// The square.
        square: Square,
    },
    /// The tour neither starts nor ends on a square.
    #[non_exhaustive]
    NotEnd {
        /// The square.
        square: Square,
    },
}

impl Claim {
    /// The one or two squares that it is about.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let (first, second) = match self {
            Self::Holds { square, .. }
            | Self::Lacks { square, .. }
            | Self::End { square }
            | Self::NotEnd { square } => (square, None),
            Self::Linked { from, to } | Self::Unlinked { from, to } => (from, Some(to)),
        };
        [first].into_iter().chain(second)
    }
}
