//! The rays of a piece as they fit one board, in the orders that listing and testing moves need.

use super::heading::Heading;
use super::ray::Ray;
use super::squares::Squares;
use crate::board::{Size, Topology};
use crate::memory::{self, NoMemory};
use crate::square::{Offset, Square};
use alloc::vec::Vec;

#[derive(Clone)]
pub(crate) struct Rays {
    /// Distinct, in the piece's order, and cut to the reach that fits the board.
    pub in_order: Vec<Ray>,
    /// What each one's offset adds to an index.
    pub strides: Vec<isize>,
    /// No square has more moves than this.
    pub most_moves: usize,
    /// The [`key`] of each, sorted. Two may have one offset.
    keys: Vec<u128>,
    /// Those that repeat, each with its reach, in order of direction.
    pub(super) slides: Vec<(Heading, usize)>,
    /// Whether two rays may have a destination in common, as a rook's and a leap of three do.
    pub(super) may_meet: bool,
    /// The corner and the size of the squares from which every move is a leap that crosses no edge.
    interior: (Square, Size),
}

impl Rays {
    pub(super) fn new(
        squares: &Squares,
        rays: &mut dyn Iterator<Item = Ray>,
    ) -> Result<Self, NoMemory> {
        let size = squares.size;
        let mut in_order =
            memory::collected(rays.filter_map(|ray| ray.within(size, squares.topology)))?;
        let mut keys = memory::collected(in_order.iter().map(|ray| key(ray.offset, ray.reach)))?;
        keys.sort_unstable();
        keys.dedup();
        if keys.len() < in_order.len() {
            let mut is_met: Vec<bool> = memory::zeroed(keys.len())?;
            let place =
                |ray: &Ray| keys.partition_point(|&other| other < key(ray.offset, ray.reach));
            in_order.retain(|ray| !core::mem::replace(&mut is_met[place(ray)], true));
        }
        let slides = in_order.iter().filter(|ray| ray.reach > 1);
        let mut slides = memory::collected(slides.map(|ray| (Heading::of(ray.offset), ray.reach)))?;
        memory::sort_by_key(&mut slides, |slide| (in_one_word(slide.0.direction), 0))?;

        let mut strides = memory::with_capacity(in_order.len())?;
        let mut most_moves = 0usize;
        let mut margin = (0, 0);
        for &Ray { offset: (down, right), reach } in &in_order {
            strides.push(down as isize * size.width as isize + right as isize);
            most_moves = most_moves.saturating_add(reach);
            margin.0 = margin.0.max(down.unsigned_abs() as usize);
            margin.1 = margin.1.max(right.unsigned_abs() as usize);
        }
        let height = if slides.is_empty() { size.height.saturating_sub(2 * margin.0) } else { 0 };
        let interior = (margin, Size { width: size.width.saturating_sub(2 * margin.1), height });
        let mut this =
            Self { in_order, strides, most_moves, keys, slides, may_meet: false, interior };
        // On a flat board, only rays in one direction can meet.
        let meets_a_slide = |ray: &Ray| {
            let mut that_way = this.slides_towards(Heading::of(ray.offset).direction);
            that_way.nth(usize::from(ray.reach > 1)).is_some()
        };
        this.may_meet = !this.slides.is_empty()
            && (squares.topology != Topology::Flat || this.in_order.iter().any(meets_a_slide));
        Ok(this)
    }

    pub fn is_interior(&self, (row, col): Square) -> bool {
        let ((top, left), size) = self.interior;
        size.contains((row.wrapping_sub(top), col.wrapping_sub(left)))
    }

    /// Each ray, with the size of its stride.
    pub(super) fn with_strides(&self) -> impl Iterator<Item = (Ray, usize)> {
        self.in_order.iter().zip(&self.strides).map(|(&ray, stride)| (ray, stride.unsigned_abs()))
    }

    pub(super) fn has_offset(&self, offset: Offset) -> bool {
        self.keys.binary_search_by_key(&in_one_word(offset), |key| (key >> 64) as u64).is_ok()
    }

    /// The most repeats of an offset that a ray makes, or 0 if no ray has it.
    pub fn reach_of(&self, offset: Offset) -> usize {
        let up_to =
            &self.keys[..self.keys.partition_point(|&other| other <= key(offset, usize::MAX))];
        up_to.last().and_then(|last| last.checked_sub(key(offset, 0))).unwrap_or(0) as usize
    }

    pub(super) fn slides_towards(
        &self,
        direction: Offset,
    ) -> impl Iterator<Item = &(Heading, usize)> {
        let first = self.slides.partition_point(|slide| slide.0.direction < direction);
        self.slides[first..].iter().take_while(move |slide| slide.0.direction == direction)
    }
}

fn key(offset: Offset, reach: usize) -> u128 {
    u128::from(in_one_word(offset)) << 64 | reach as u128
}

/// It is in the order of the pair, and a comparison has no branch.
fn in_one_word((down, right): Offset) -> u64 {
    ((i64::from(down) << 32) + i64::from(right)).abs_diff(i64::MIN)
}
