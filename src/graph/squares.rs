//! The squares of a board, which the engines know by their index in reading order.

use crate::board::{Rows, Size, Tally, Value};
use crate::error::InputError;
use crate::memory;
use crate::square::Square;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A hole has an index too, so a table by index has `size.area()` entries.
#[derive(Clone, Debug)]
pub(super) struct Squares {
    pub size: Size,
    /// The number of squares that are not holes.
    pub len: usize,
    /// Empty if there are none.
    holes: Arc<Vec<bool>>,
    /// 2^63 divided by the width, rounded up, which is exact enough to divide any index.
    reciprocal: u64,
}

impl Squares {
    pub fn of<G: Rows + ?Sized>(grid: &G) -> Result<Self, InputError> {
        let mut squares = Self::rectangle(Size::of(grid)?);
        let Tally { blanks: _, holes } = G::tally(grid);
        if holes > 0 {
            let mut is_hole = memory::zeroed(squares.size.area())?;
            for (is_hole, square) in is_hole.iter_mut().zip(squares.size.squares()) {
                *is_hole = G::value(grid, square) == Value::Hole;
            }
            squares.len -= holes;
            squares.holes = Arc::new(is_hole);
        }
        Ok(squares)
    }

    pub fn rectangle(size: Size) -> Self {
        let reciprocal = (1u64 << 63).div_ceil(size.width as u64);
        Self { size, len: size.area(), holes: Arc::default(), reciprocal }
    }

    /// [`Size::square`] with no division.
    #[inline]
    pub fn square(&self, index: usize) -> Square {
        let row = ((u128::from(self.reciprocal) * (2 * index) as u128) >> 64) as usize;
        (row, index - row * self.size.width)
    }

    #[inline]
    pub fn has_holes(&self) -> bool {
        self.len < self.size.area()
    }

    #[inline]
    pub fn is_hole(&self, index: usize) -> bool {
        self.holes.get(index).is_some_and(|&hole| hole)
    }

    /// Whether a square is on the board and not a hole.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole(self.size.index(square))
    }

    /// Whether a slide from `low` up to `high`, by `stride` at a time, meets no hole.
    pub fn is_clear(&self, low: usize, high: usize, stride: usize) -> bool {
        !self.has_holes() || (low..high).step_by(stride).all(|index| !self.is_hole(index))
    }

    /// The indices of the holes, in order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        (0..self.holes.len()).filter(|&index| self.holes[index])
    }
}
