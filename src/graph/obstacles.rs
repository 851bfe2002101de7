//! Says whether a long slide meets a hole, without walking it.
//!
//! A slide adds one stride to an index again and again, so all its squares leave one remainder by
//! that stride. The holes are filed by their remainder, in order, and one binary search settles it.
//!
//! ```text
//! 0  1  2  3
//! 4  #  6  #      with stride 4, remainder 1 has the holes [5, 13] and remainder 3 has [7]
//! 8  9 10 11
//! 12 # 14 15
//! ```
//!
//! Each stride takes four bytes a hole, and time in proportion.

use crate::memory;
use crate::run::Meter;
use alloc::vec::Vec;

#[derive(Debug)]
pub(super) struct Obstacles {
    pub stride: usize,
    /// Remainder `r` has the holes `holes[bounds[r]..bounds[r + 1]]`.
    bounds: Vec<u32>,
    holes: Vec<u32>,
}

impl Obstacles {
    /// `sorted` is the index of every hole.
    pub fn new<M: Meter>(stride: usize, sorted: &[u32], meter: &mut M) -> Result<Self, M::Stop> {
        meter.look_at(stride + sorted.len())?;
        let mut bounds: Vec<u32> = memory::zeroed(stride + 1)?;
        for &hole in sorted {
            bounds[hole as usize % stride] += 1;
        }
        for remainder in 0..stride {
            bounds[remainder + 1] += bounds[remainder];
        }
        // Each bound is now the end of its list, and filling from the back brings it to the start.
        let mut holes = memory::zeroed(sorted.len())?;
        for &hole in sorted.iter().rev() {
            meter.look_at(1)?;
            let bound = &mut bounds[hole as usize % stride];
            *bound -= 1;
            holes[*bound as usize] = hole;
        }
        Ok(Self { stride, bounds, holes })
    }

    /// Whether the slide from `low` up to `high` meets no hole.
    pub fn is_clear(&self, low: usize, high: usize) -> bool {
        let remainder = low % self.stride;
        let line =
            &self.holes[self.bounds[remainder] as usize..self.bounds[remainder + 1] as usize];
        let next = line.partition_point(|&hole| (hole as usize) < low);
        line.get(next).is_none_or(|&hole| hole as usize > high)
    }
}
