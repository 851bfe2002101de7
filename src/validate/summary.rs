//! What a valid tour is like.

use crate::square::Square;

/// What [`validate_path`](crate::validate_path) learned about a valid tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PathSummary {
    pub(super) end: Square,
    pub(super) square_count: usize,
    pub(super) closed: bool,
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
