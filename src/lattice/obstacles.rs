//! Says whether a long slide meets a hole, without walking it.
//!
//! A slide adds one stride to an index again and again, so all its squares leave one remainder by
//! that stride. The holes are grouped by their remainder, in order, and a binary search settles it.
//!
//! ```text
//! 0  1  2  3
//! 4  #  6  #      with stride 4, remainder 1 has the holes [5, 13] and remainder 3 has [7]
//! 8  9 10 11
//! 12 # 14 15
//! ```
//!
//! Each stride takes four bytes a hole, and time in proportion.

use crate::groups::Groups;
use crate::memory::{self, NoMemory};

pub(super) struct Obstacles {
    pub stride: usize,
    by_remainder: Groups,
}

impl Obstacles {
    /// `holes` is the index of every hole, in order.
    pub fn new(stride: usize, holes: &[u32]) -> Result<Self, NoMemory> {
        let pairs = memory::collected(holes.iter().map(|&hole| (hole % stride as u32, hole)))?;
        Ok(Self { stride, by_remainder: Groups::new(stride, &pairs)? })
    }

    /// Whether the slide from `low` up to `high` meets no hole.
    pub fn is_clear(&self, low: usize, high: usize) -> bool {
        let line = self.by_remainder.get(low % self.stride);
        let next = line.partition_point(|&hole| (hole as usize) < low);
        line.get(next).is_none_or(|&hole| hole as usize > high)
    }
}
