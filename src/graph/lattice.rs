//! Moves that are worked out on demand from a piece's rays, and so take no memory for each square.
//!
//! Listing a square's moves is linear in them, and testing one move is a search of sorted rays.

use super::heading::Heading;
use super::overlap::Overlap;
use super::ray::Ray;
use super::squares::Squares;
use crate::board::Size;
use crate::memory;
use crate::run::Meter;
use crate::square::{Offset, Square};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Walking a slide of up to this many repeats costs less than filing the holes for it.
const LONGEST_WALK: usize = 32;

#[derive(Debug)]
pub(super) struct Lattice {
    /// Distinct, in the piece's order, and cut to the reach that fits the board.
    pub rays: Vec<Ray>,
    /// The same rays, sorted.
    by_offset: Vec<Ray>,
    /// Those that repeat, sorted, each with its reach.
    slides: Vec<(Heading, usize)>,
    overlap: Option<Overlap>,
    interior: Interior,
    /// What each ray's offset adds to an index.
    strides: Vec<isize>,
}

/// The squares from which every move is a leap that lands on the board. A slider has none.
#[derive(Debug)]
struct Interior {
    corner: Square,
    size: Size,
}

impl Interior {
    fn of(rays: &[Ray], board: Size) -> Self {
        if rays.iter().any(|ray| ray.reach > 1) {
            return Self { corner: (0, 0), size: Size { width: 0, height: 0 } };
        }
        let margin = |of: fn(&Ray) -> i32| {
            rays.iter().map(|ray| of(ray).unsigned_abs() as usize).max().unwrap_or(0)
        };
        let (rows, cols) = (margin(|ray| ray.offset.0), margin(|ray| ray.offset.1));
        let width = board.width.saturating_sub(2 * cols);
        let height = board.height.saturating_sub(2 * rows);
        Self { corner: (rows, cols), size: Size { width, height } }
    }

    #[inline]
    fn contains(&self, (row, col): Square) -> bool {
        self.size.contains((row.wrapping_sub(self.corner.0), col.wrapping_sub(self.corner.1)))
    }
}

impl Lattice {
    pub fn new<M: Meter>(
        size: Size,
        rays: impl Iterator<Item = Ray>,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        let mut rays = memory::collected(rays.filter_map(|ray| ray.within(size)))?;
        let mut by_offset = memory::copied(&rays)?;
        meter.sort(&mut by_offset)?;
        by_offset.dedup_by_key(|ray| ray.offset);
        if by_offset.len() < rays.len() {
            rays = first_of_each(&rays, &by_offset, meter)?;
        }
        let slides = rays.iter().filter(|ray| ray.reach > 1);
        let mut slides = memory::collected(slides.map(|ray| (Heading::of(ray.offset), ray.reach)))?;
        meter.sort(&mut slides)?;
        let stride =
            |ray: &Ray| ray.offset.0 as isize * size.width as isize + ray.offset.1 as isize;
        Ok(Self {
            overlap: Overlap::of(&rays, meter)?,
            interior: Interior::of(&rays, size),
            strides: memory::collected(rays.iter().map(stride))?,
            rays,
            by_offset,
            slides,
        })
    }

    /// The strides of the slides that are too long to walk, those of the longest first.
    pub fn long_strides<M: Meter>(&self, meter: &mut M) -> Result<Vec<usize>, M::Stop> {
        let long = self.reaches_and_strides().filter(|&(reach, _)| reach > LONGEST_WALK);
        let mut long = memory::collected(long.map(|(reach, stride)| (stride, Reverse(reach))))?;
        meter.sort(&mut long)?;
        long.dedup_by_key(|&mut (stride, _)| stride);
        let mut long = memory::collected(long.into_iter().map(|(stride, reach)| (reach, stride)))?;
        meter.sort(&mut long)?;
        Ok(memory::collected(long.into_iter().map(|(_, stride)| stride))?)
    }

    /// The most rays and squares that one [`is_move`](Self::is_move) looks at, its searches aside.
    pub fn test_cost(&self, squares: &Squares) -> usize {
        let slides = self.reaches_and_strides().filter(|&(reach, _)| reach > 1);
        let cost = |(reach, stride)| if squares.must_walk(stride) { reach } else { 1 };
        slides.map(cost).fold(1, usize::saturating_add)
    }

    fn reaches_and_strides(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rays.iter().zip(&self.strides).map(|(ray, stride)| (ray.reach, stride.unsigned_abs()))
    }

    pub fn moves_without_holes(&self, size: Size) -> u64 {
        let mut moves = 0u64;
        for ray in &self.rays {
            for repeats in 1..=ray.reach {
                let room = |side, by: i32| (side - repeats * by.unsigned_abs() as usize) as u64;
                let fitting = room(size.height, ray.offset.0) * room(size.width, ray.offset.1);
                moves = moves.saturating_add(fitting);
            }
        }
        moves
    }

    /// How many repeats of `ray` the opposite ray undoes.
    pub fn reach_back(&self, ray: Ray) -> usize {
        position(&self.by_offset, ray.opposite().offset).map_or(0, |nth| self.by_offset[nth].reach)
    }

    #[inline]
    pub fn each_move<M: Meter>(
        &self,
        squares: &Squares,
        index: usize,
        meter: &mut M,
        mut visit: impl FnMut(usize),
    ) -> Result<(), M::Stop> {
        let from = squares.square(index);
        if self.interior.contains(from) {
            let landings = self.strides.iter().map(|&stride| index.wrapping_add_signed(stride));
            landings.filter(|&to| !squares.is_hole(to)).for_each(visit);
        } else if let Some(overlap) = &self.overlap {
            for to in overlap.moves(&self.rays, squares, index, meter)? {
                visit(to as usize);
            }
        } else {
            for ray in &self.rays {
                let mut at = from;
                for _ in 0..ray.reach {
                    at = ray.step(at);
                    if !squares.is_open(at) {
                        break;
                    }
                    visit(squares.size.index(at));
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub fn each_short_move(&self, squares: &Squares, index: usize, mut visit: impl FnMut(usize)) {
        let from = squares.square(index);
        if self.interior.contains(from) {
            let landings = self.strides.iter().map(|&stride| index.wrapping_add_signed(stride));
            return landings.filter(|&to| !squares.is_hole(to)).for_each(visit);
        }
        for to in self.rays.iter().map(|ray| ray.step(from)) {
            if squares.is_open(to) {
                visit(squares.size.index(to));
            }
        }
    }

    #[inline]
    pub fn is_move(&self, squares: &Squares, from: usize, to: usize) -> bool {
        let offset = squares.offset(from, to);
        position(&self.by_offset, offset).is_some()
            || (!self.slides.is_empty() && from != to && self.is_slide(squares, from, to, offset))
    }

    fn is_slide(&self, squares: &Squares, from: usize, to: usize, offset: Offset) -> bool {
        let Heading { direction, length } = Heading::of(offset);
        let first = self.slides.partition_point(|slide| slide.0.direction < direction);
        let mut that_way =
            self.slides[first..].iter().take_while(|slide| slide.0.direction == direction);
        that_way.any(|&(slide, reach)| {
            let repeats = length / slide.length;
            length % slide.length == 0
                && repeats <= reach
                && squares.is_clear(from.min(to), from.max(to), from.abs_diff(to) / repeats)
        })
    }
}

#[inline]
fn position(sorted: &[Ray], offset: Offset) -> Option<usize> {
    // One word in the order of the pair, so that a comparison has no branch.
    let key = |(down, right): Offset| (i64::from(down) << 32) + i64::from(right);
    sorted.binary_search_by_key(&key(offset), |ray| key(ray.offset)).ok()
}

/// The `distinct` rays, in the order in which `rays` first has them.
fn first_of_each<M: Meter>(
    rays: &[Ray],
    distinct: &[Ray],
    meter: &mut M,
) -> Result<Vec<Ray>, M::Stop> {
    let mut taken: Vec<bool> = memory::zeroed(distinct.len())?;
    let mut firsts = memory::with_capacity(distinct.len())?;
    for nth in rays.iter().filter_map(|ray| position(distinct, ray.offset)) {
        meter.look_at(1)?;
        if !taken[nth] {
            taken[nth] = true;
            firsts.push(distinct[nth]);
        }
    }
    Ok(firsts)
}
