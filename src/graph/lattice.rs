//! Moves that are worked out on demand from a piece's rays, and so take no memory for each square.
//!
//! Listing a square's moves is linear in them, and testing one move is a search of sorted rays.

use super::heading::Heading;
use super::overlap::Overlap;
use super::ray::Ray;
use super::repeats::{self, first_of_each};
use super::squares::Squares;
use crate::board::Size;
use crate::memory::{self, TryPush};
use crate::run::{Meter, Random};
use crate::square::{Offset, Square};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Walking a slide of up to this many repeats costs less than filing the holes for it.
const LONGEST_WALK: usize = 32;

#[derive(Debug)]
pub(super) struct Lattice {
    /// Distinct, in the piece's order, and cut to the reach that fits the board.
    pub rays: Vec<Ray>,
    /// The same rays, sorted. Round a joined edge, two may have one offset.
    by_offset: Vec<Ray>,
    /// Those that repeat, sorted, each with its reach.
    slides: Vec<(Heading, usize)>,
    sharing: Sharing,
    /// Whether the board is plain and no destination is shared, so that the rays are simply walked.
    is_simple: bool,
    interior: Interior,
    /// What each ray's offset adds to an index.
    strides: Vec<isize>,
}

/// Where two rays can have the same destination.
#[derive(Debug)]
enum Sharing {
    Nowhere,
    AlongLines(Overlap),
    Anywhere,
}

/// The squares from which every move is a leap that crosses no edge. A slider has none.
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
        squares: &Squares,
        rays: impl Iterator<Item = Ray>,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        let size = squares.size;
        let mut rays =
            memory::collected(rays.filter_map(|ray| ray.within(size, squares.topology)))?;
        let mut by_offset = memory::copied(&rays)?;
        meter.sort(&mut by_offset)?;
        by_offset.dedup();
        if by_offset.len() < rays.len() {
            rays = first_of_each(&rays, meter)?;
        }
        let slides = rays.iter().filter(|ray| ray.reach > 1);
        let mut slides = memory::collected(slides.map(|ray| (Heading::of(ray.offset), ray.reach)))?;
        meter.sort(&mut slides)?;
        let stride =
            |ray: &Ray| ray.offset.0 as isize * size.width as isize + ray.offset.1 as isize;
        let sharing = if repeats::may_meet_round_an_edge(&rays, squares) {
            Sharing::Anywhere
        } else {
            Overlap::of(&rays, meter)?.map_or(Sharing::Nowhere, Sharing::AlongLines)
        };
        Ok(Self {
            is_simple: squares.is_plain() && matches!(sharing, Sharing::Nowhere),
            sharing,
            interior: Interior::of(&rays, size),
            strides: memory::collected(rays.iter().map(stride))?,
            rays,
            by_offset,
            slides,
        })
    }

    /// The slides that are too long to walk.
    pub fn long_slides(&self) -> impl Iterator<Item = Ray> {
        self.rays.iter().copied().filter(|ray| ray.reach > LONGEST_WALK)
    }

    /// The strides of the slides that are too long to walk, those of the longest first.
    pub fn long_strides<M: Meter>(&self, meter: &mut M) -> Result<Vec<usize>, M::Stop> {
        let long = self.rays_and_strides().filter(|(ray, _)| ray.reach > LONGEST_WALK);
        let mut long = memory::collected(long.map(|(ray, stride)| (stride, Reverse(ray.reach))))?;
        meter.sort(&mut long)?;
        long.dedup_by_key(|&mut (stride, _)| stride);
        let mut long = memory::collected(long.into_iter().map(|(stride, reach)| (reach, stride)))?;
        meter.sort(&mut long)?;
        Ok(memory::collected(long.into_iter().map(|(_, stride)| stride))?)
    }

    /// The most rays and squares that one [`is_move`](Self::is_move) looks at, its searches aside.
    pub fn test_cost(&self, squares: &Squares) -> usize {
        let slides = self.rays_and_strides().filter(|(ray, _)| ray.reach > 1);
        let cost = |(ray, stride)| if squares.must_walk(ray, stride) { ray.reach } else { 1 };
        slides.map(cost).fold(1, usize::saturating_add)
    }

    fn rays_and_strides(&self) -> impl Iterator<Item = (Ray, usize)> {
        self.rays.iter().zip(&self.strides).map(|(&ray, stride)| (ray, stride.unsigned_abs()))
    }

    pub fn moves_without_holes(&self, squares: &Squares) -> u64 {
        let (size, topology, mut moves) = (squares.size, squares.topology, 0u64);
        for ray in &self.rays {
            for repeats in 1..=ray.reach {
                let room = |side: usize, by: i32, wraps: bool| {
                    (if wraps { side } else { side - repeats * by.unsigned_abs() as usize }) as u64
                };
                let rows = room(size.height, ray.offset.0, topology.wraps_rows());
                let cols = room(size.width, ray.offset.1, topology.wraps_cols());
                moves = moves.saturating_add(rows * cols);
            }
        }
        moves.min(size.area() as u64 * (size.area() as u64 - 1))
    }

    /// How many repeats of `ray` the opposite ray undoes.
    pub fn reach_back(&self, squares: &Squares, ray: Ray) -> usize {
        let offset = squares.topology.shortest(squares.size, ray.opposite().offset);
        let up_to = &self.by_offset[..self.by_offset.partition_point(|ray| ray.offset <= offset)];
        up_to.last().filter(|longest| longest.offset == offset).map_or(0, |longest| longest.reach)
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
        if self.interior.contains(from) && !squares.has_wall_at(index) {
            self.each_leap(squares, index, visit);
            return Ok(());
        }
        if !self.is_simple {
            for to in self.listed(squares, index, meter)? {
                visit(to as usize);
            }
            return Ok(());
        }
        // This is `Squares::along` without its rules, which would double a slider's time.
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
        Ok(())
    }

    /// The moves from a square among walls or joined edges, or by rays that may meet. They come as
    /// a list so that this stays out of the callers' loops.
    #[inline(never)]
    fn listed<M: Meter>(
        &self,
        squares: &Squares,
        index: usize,
        meter: &mut M,
    ) -> Result<Vec<u32>, M::Stop> {
        match &self.sharing {
            Sharing::Nowhere => {
                let (from, mut moves) =
                    (squares.square(index), memory::with_capacity(self.rays.len())?);
                for to in self.rays.iter().flat_map(|&ray| squares.along(from, ray)) {
                    moves.try_push(squares.size.index(to) as u32)?;
                }
                Ok(moves)
            }
            Sharing::AlongLines(overlap) => overlap.moves(&self.rays, squares, index, meter),
            Sharing::Anywhere => repeats::moves(&self.rays, squares, index, meter),
        }
    }

    #[inline]
    pub fn each_short_move(&self, squares: &Squares, index: usize, mut visit: impl FnMut(usize)) {
        let from = squares.square(index);
        if self.interior.contains(from) && !squares.has_wall_at(index) {
            return self.each_leap(squares, index, visit);
        }
        for ray in &self.rays {
            if let Some(to) = squares.step(from, ray.offset) {
                visit(squares.size.index(to));
            }
        }
    }

    /// Where a random ray leads in a random number of repeats, if that is a square.
    #[inline(always)]
    pub fn random_move(
        &self,
        squares: &Squares,
        index: usize,
        random: &mut Random,
    ) -> Option<usize> {
        let from = squares.square(index);
        if self.interior.contains(from) && !squares.has_wall_at(index) {
            let to = index.wrapping_add_signed(random.pick(&self.strides)?);
            return (!squares.is_hole(to)).then_some(to);
        }
        let ray = random.pick(&self.rays)?;
        let repeats = if ray.reach > 1 { random.below(ray.reach) } else { 0 };
        Some(squares.size.index(squares.along(from, ray).nth(repeats)?))
    }

    /// The moves from a square of the interior that has no wall.
    #[inline]
    fn each_leap(&self, squares: &Squares, index: usize, visit: impl FnMut(usize)) {
        let landings = self.strides.iter().map(|&stride| index.wrapping_add_signed(stride));
        landings.filter(|&to| !squares.is_hole(to)).for_each(visit);
    }

    #[inline]
    pub fn is_move(&self, squares: &Squares, from: usize, to: usize) -> bool {
        let offset = squares.offset(from, to);
        (has_offset(&self.by_offset, offset) && !squares.is_wall(from, to))
            || (!self.slides.is_empty() && from != to && self.is_slide(squares, from, to, offset))
    }

    fn is_slide(&self, squares: &Squares, from: usize, to: usize, offset: Offset) -> bool {
        if !squares.is_plain() {
            let mut slides =
                self.slides.iter().map(|&(slide, reach)| Ray { offset: slide.offset(), reach });
            return slides.any(|ray| squares.slides(from, to, ray));
        }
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
fn has_offset(sorted: &[Ray], offset: Offset) -> bool {
    // One word in the order of the pair, so that a comparison has no branch.
    let key = |(down, right): Offset| (i64::from(down) << 32) + i64::from(right);
    sorted.binary_search_by_key(&key(offset), |ray| key(ray.offset)).is_ok()
}
