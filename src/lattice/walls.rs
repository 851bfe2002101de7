//! A board's walls, by index. Most squares have none, which one bit says.

use crate::board::{Pairs, Size};
use crate::memory::{self, NoMemory};
use alloc::vec::Vec;

pub(super) struct Walls {
    /// In order, each with its lower square first.
    pairs: Vec<(u32, u32)>,
    touched: Vec<u8>,
}

impl Walls {
    pub fn new(size: Size, walls: &Pairs) -> Result<Self, NoMemory> {
        let index = |square| size.index(square) as u32;
        let pairs = memory::collected(walls.iter().map(|(low, high)| (index(low), index(high))))?;
        let mut touched: Vec<u8> = memory::zeroed(size.area().div_ceil(8))?;
        for index in pairs.iter().flat_map(|&(low, high)| [low, high]) {
            touched[index as usize / 8] |= 1 << (index % 8);
        }
        Ok(Self { pairs, touched })
    }

    /// Whether a square has a wall.
    #[inline]
    pub fn touch(&self, index: usize) -> bool {
        self.touched[index / 8] >> (index % 8) & 1 == 1
    }

    /// Whether one stands between two squares.
    pub fn part(&self, one: usize, other: usize) -> bool {
        let pair = (one.min(other) as u32, one.max(other) as u32);
        self.touch(one) && self.touch(other) && self.pairs.binary_search(&pair).is_ok()
    }
}
