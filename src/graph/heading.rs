//! An offset as a direction and a length. Two rays can meet only if they have one direction.

use crate::square::Offset;

/// `(0, 6)` is six times `(0, 1)`, and `(4, -6)` is twice `(2, -3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Heading {
    pub direction: Offset,
    pub length: usize,
}

impl Heading {
    /// The offset fits a board, and is not `(0, 0)`.
    #[inline]
    pub fn of((down, right): Offset) -> Self {
        let (mut divisor, mut rest) = (down.abs(), right.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { direction: (down / divisor, right / divisor), length: divisor as usize }
    }
}
