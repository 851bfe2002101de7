//! The eight ways to turn or mirror a square, and how they combine.

use super::Symmetry;
use crate::board::Size;
use crate::square::{Offset, Square};

const FLIPS_ROWS: u8 = 1;
const FLIPS_COLS: u8 = 2;
const TRANSPOSES: u8 = 4;

/// Rows and columns may first change places, and then each may be put in the opposite order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Transform(pub(super) u8);

impl Transform {
    pub const IDENTITY: Self = Self(0);
    pub const HALF_TURN: Self = Self::of(Symmetry::HalfTurn);
    /// It is clockwise.
    pub const QUARTER_TURN: Self = Self::of(Symmetry::QuarterTurn);

    pub const fn of(symmetry: Symmetry) -> Self {
        Self(match symmetry {
            Symmetry::UpDown => FLIPS_ROWS,
            Symmetry::LeftRight => FLIPS_COLS,
            Symmetry::HalfTurn => FLIPS_ROWS | FLIPS_COLS,
            Symmetry::Diagonal => TRANSPOSES,
            Symmetry::QuarterTurn => TRANSPOSES | FLIPS_COLS,
            Symmetry::AntiDiagonal => TRANSPOSES | FLIPS_ROWS | FLIPS_COLS,
        })
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// If so, it needs a square board.
    pub const fn transposes(self) -> bool {
        self.0 & TRANSPOSES != 0
    }

    /// This one, and then `next`.
    pub const fn then(self, next: Self) -> Self {
        let flips_just_one = self.0 & FLIPS_ROWS != self.0 >> 1 & FLIPS_ROWS;
        let exchange =
            if next.transposes() && flips_just_one { FLIPS_ROWS | FLIPS_COLS } else { 0 };
        Self(self.0 ^ exchange ^ next.0)
    }

    /// What this one becomes when the board is seen after `view`.
    pub fn seen_after(self, view: Self) -> Self {
        let undone = view.then(view).then(view);
        undone.then(self).then(view)
    }

    pub fn square(self, size: Size, (row, col): Square) -> Square {
        let (row, col) = if self.transposes() { (col, row) } else { (row, col) };
        let flipped = |flip, at, side: usize| if self.0 & flip == 0 { at } else { side - 1 - at };
        (flipped(FLIPS_ROWS, row, size.height), flipped(FLIPS_COLS, col, size.width))
    }

    /// The offset must fit a board.
    pub fn offset(self, (down, right): Offset) -> Offset {
        let (down, right) = if self.transposes() { (right, down) } else { (down, right) };
        let flipped = |flip, by: i32| if self.0 & flip == 0 { by } else { -by };
        (flipped(FLIPS_ROWS, down), flipped(FLIPS_COLS, right))
    }
}
