//! Hints about which squares lie near each other. They only guide searches: a poor hint costs time,
//! and never changes whether there is a tour.

use super::Graph;
use crate::lattice::Ray;

/// A band is this many moves deep, so that most of its squares have all their moves inside it.
const BAND_MOVES: usize = 8;
/// Each band leaves some squares short of links, so it has at least this many rows and squares.
const BAND_ROWS: usize = 16;
const BAND_SQUARES: usize = 1 << 14;

impl Graph {
    /// How far apart two squares seem.
    pub fn gap(&self, one: usize, other: usize) -> u32 {
        self.gaps_to(other)(one)
    }

    /// The [`gap`](Self::gap) from each square to this one.
    #[inline]
    pub fn gaps_to(&self, target: usize) -> impl Fn(usize) -> u32 {
        let (squares, (row, col)) = (&self.lattice.squares, self.square(target));
        move |index| {
            let from = squares.square(index);
            (from.0.abs_diff(row) + from.1.abs_diff(col)) as u32
        }
    }

    /// The widest [`gap`](Self::gap) that a short move crosses.
    pub fn short_gap(&self) -> u32 {
        self.profile.short_span.both as u32
    }

    /// Higher for a square that is further from the centre.
    pub fn remoteness(&self, index: usize) -> u64 {
        let ((row, col), size) = (self.square(index), self.size());
        let squared = |at: usize, side: usize| ((2 * at + 1).abs_diff(side) as u64).pow(2);
        squared(row, size.height) + squared(col, size.width)
    }

    /// Whether two moves can as a rule take the place of one, as a king's can. The time is
    /// quadratic in the piece's rays.
    pub fn has_triangles(&self) -> bool {
        let rays = &self.lattice.rays.in_order;
        let is_a_ray = |offset| self.lattice.rays.reach_of(offset) > 0;
        let splits = |&Ray { offset: (down, right), .. }: &Ray| {
            rays.iter().any(|first| is_a_ray((down - first.offset.0, right - first.offset.1)))
        };
        rays.iter().all(splits)
    }

    /// The length of a run of indices that most moves stay within: an even number of whole rows.
    pub fn band(&self) -> usize {
        let width = self.size().width;
        let rows = (BAND_MOVES * self.profile.short_span.rows)
            .max(BAND_ROWS)
            .max(2 * (BAND_SQUARES / 2).div_ceil(width));
        rows.saturating_mul(width)
    }
}
