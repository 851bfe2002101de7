//! An offset as a direction and a length. Two rays can meet only if they have one direction.

use crate::square::Offset;

/// `(0, 6)` is six times `(0, 1)`, and `(4, -6)` is twice `(2, -3)`.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub direction: Offset,
    pub length: usize,
}

impl Heading {
    /// The offset fits a board, and is not `(0, 0)`.
    pub fn of((down, right): Offset) -> Self {
        let divisor = gcd(down.unsigned_abs(), right.unsigned_abs()) as i32;
        Self { direction: (down / divisor, right / divisor), length: divisor as usize }
    }

    pub fn offset(self) -> Offset {
        (self.direction.0 * self.length as i32, self.direction.1 * self.length as i32)
    }
}

/// The greatest common divisor.
pub(super) fn gcd(mut divisor: u32, mut rest: u32) -> u32 {
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    divisor
}
