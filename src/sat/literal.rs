//! A variable, or its negation.

use core::ops::Not;

/// Twice a variable, plus one if it is negated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Literal(pub u32);

impl Literal {
    pub fn new(variable: usize, value: bool) -> Self {
        Self(2 * variable as u32 + u32::from(!value))
    }

    pub fn variable(self) -> usize {
        self.0 as usize / 2
    }

    pub fn is_positive(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
