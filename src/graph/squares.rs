//! The squares of a board, which the engines know by their index in reading order.

use super::obstacles::Obstacles;
use crate::board::{Rows, Size, Tally, Value};
use crate::error::InputError;
use crate::memory::{self, TryPush};
use crate::run::Meter;
use crate::square::{Offset, Square};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// The most entries that filed holes may have for each square. That is about eight strides on a
/// board of nearly all holes, and far more on one with few. Slides that find no room are walked.
const OBSTACLES_A_SQUARE: usize = 8;

/// A hole has an index too, so a table by index has `size.area()` entries.
#[derive(Clone, Debug)]
pub(super) struct Squares {
    pub size: Size,
    /// The number of squares that are not holes.
    pub len: usize,
    /// Empty if there are none.
    holes: Arc<Vec<bool>>,
    /// The same holes as long slides meet them, in order of stride. `None` until they are filed.
    obstacles: Option<Arc<Vec<Obstacles>>>,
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
        Self { size, len: size.area(), holes: Arc::default(), obstacles: None, reciprocal }
    }

    /// [`Size::square`] with no division.
    #[inline]
    pub fn square(&self, index: usize) -> Square {
        let row = ((u128::from(self.reciprocal) * (2 * index) as u128) >> 64) as usize;
        (row, index - row * self.size.width)
    }

    #[inline]
    pub fn offset(&self, from: usize, to: usize) -> Offset {
        let (from, to) = (self.square(from), self.square(to));
        (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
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
        if !self.has_holes() {
            return true;
        }
        match self.obstacles(stride) {
            Some(obstacles) => obstacles.is_clear(low, high),
            None => (low..high).step_by(stride).all(|index| !self.is_hole(index)),
        }
    }

    /// Whether [`is_clear`](Self::is_clear) has to walk a slide with this stride.
    pub fn must_walk(&self, stride: usize) -> bool {
        self.has_holes() && self.obstacles(stride).is_none()
    }

    fn obstacles(&self, stride: usize) -> Option<&Obstacles> {
        let filed = self.obstacles.as_ref()?;
        Some(&filed[filed.binary_search_by_key(&stride, |one| one.stride).ok()?])
    }

    /// Files the holes for as many of `strides` as there is room for, the first for choice.
    pub fn file_holes<M: Meter>(
        &mut self,
        strides: &[usize],
        meter: &mut M,
    ) -> Result<(), M::Stop> {
        let holes = memory::collected(self.holes().map(|hole| hole as u32))?;
        let (mut filed, mut room) = (Vec::new(), OBSTACLES_A_SQUARE * self.size.area());
        for &stride in strides {
            let Some(left) = room.checked_sub(stride + holes.len()) else { break };
            room = left;
            filed.try_push(Obstacles::new(stride, &holes, meter)?)?;
        }
        filed.sort_unstable_by_key(|filed| filed.stride);
        self.obstacles = Some(Arc::new(filed));
        Ok(())
    }

    /// The indices of the holes, in order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        (0..self.holes.len()).filter(|&index| self.holes[index])
    }
}
