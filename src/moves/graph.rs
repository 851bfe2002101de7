//! A board and a piece as one non-generic graph, whose moves are worked out on demand.
//!
//! It costs a byte a square if there are holes and nothing if not, whatever the piece.

use super::ray::{Ray, is_move};
use crate::board::{Rows, Size, Value};
use crate::error::InputError;
use crate::memory;
use crate::piece::Piece;
use crate::square::{Offset, Square};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Squares are known by their index in reading order, holes included.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub size: Size,
    /// The number of squares that are not holes.
    pub squares: usize,
    /// Empty if there are none.
    holes: Arc<Vec<bool>>,
    /// Distinct, in the piece's order, and cut to the reach that fits the board.
    rays: Vec<Ray>,
    /// Whether two rays may share a destination.
    overlapping: bool,
    /// 2^63 divided by the width, rounded up, which is exact enough to divide any index.
    reciprocal: u64,
    /// For a leaper, the squares from which every leap lands on the board, as the first of them
    /// and the rows and columns that they span; and what each leap adds to an index.
    interior: (Square, Size),
    leaps: Vec<isize>,
}

impl Graph {
    pub fn new<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        let size = Size::of(grid)?;
        let count = G::tally(grid).holes;
        let mut holes = memory::zeroed(if count == 0 { 0 } else { size.area() })?;
        for (hole, square) in holes.iter_mut().zip(size.squares()) {
            *hole = G::value(grid, square) == Value::Hole;
        }
        Ok(Self::build(size, size.area() - count, Arc::new(holes), Ray::all(piece).collect()))
    }

    fn build(size: Size, squares: usize, holes: Arc<Vec<bool>>, mut rays: Vec<Ray>) -> Self {
        let fits = |side: usize, by: i32| {
            (side - 1).checked_div(by.unsigned_abs() as usize).unwrap_or(usize::MAX)
        };
        let mut offsets = BTreeSet::new();
        rays.retain_mut(|Ray { offset, reach }| {
            *reach = fits(size.height, offset.0).min(fits(size.width, offset.1)).min(*reach);
            *reach > 0 && offsets.insert(*offset)
        });
        let overlapping = rays.iter().any(|ray| ray.reach > 1) && {
            let directions: BTreeSet<_> = rays.iter().map(|ray| direction(ray.offset)).collect();
            directions.len() < rays.len()
        };
        let margin = |of: fn(Offset) -> i32| {
            let far = |ray: &Ray| {
                if ray.reach > 1 { usize::MAX } else { of(ray.offset).unsigned_abs() as usize }
            };
            rays.iter().map(far).max().unwrap_or(0)
        };
        let (rows, cols) = (margin(|offset| offset.0), margin(|offset| offset.1));
        let inner = |side: usize, margin: usize| side.saturating_sub(margin.saturating_mul(2));
        let interior = (
            (rows, cols),
            Size { width: inner(size.width, cols), height: inner(size.height, rows) },
        );
        let leaps = rays
            .iter()
            .map(|ray| ray.offset.0 as isize * size.width as isize + ray.offset.1 as isize)
            .collect();
        let reciprocal = (1u64 << 63).div_ceil(size.width as u64);
        Self { size, squares, holes, rays, overlapping, reciprocal, interior, leaps }
    }

    fn with_rays(&self, rays: impl Iterator<Item = Ray>) -> Self {
        Self::build(self.size, self.squares, self.holes.clone(), rays.collect())
    }

    /// The same piece on a board without holes.
    pub fn on_rectangle(&self, size: Size) -> Self {
        Self::build(size, size.area(), Arc::default(), self.rays.clone())
    }

    /// Every move turned round.
    pub fn reversed(&self) -> Self {
        self.with_rays(self.rays.iter().map(|&ray| Ray { offset: opposite(ray.offset), ..ray }))
    }

    /// Only the moves that the opposite offset undoes, with slides cut to `most` repeats.
    pub fn two_way(&self, most: usize) -> Self {
        let reaches: BTreeMap<_, _> = self.rays.iter().map(|ray| (ray.offset, ray.reach)).collect();
        self.with_rays(self.rays.iter().filter_map(|&Ray { offset, reach }| {
            Some(Ray { offset, reach: reach.min(most).min(*reaches.get(&opposite(offset))?) })
        }))
    }

    /// Whether every move on this board can be undone.
    pub fn is_reversible(&self) -> bool {
        let reversible_from = |from| {
            let mut reversible = true;
            self.each_move(from, |to| reversible &= self.is_move(to, from));
            reversible
        };
        self.two_way(usize::MAX).rays == self.rays || self.indices().all(reversible_from)
    }

    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }

    pub fn longest_reach(&self) -> usize {
        self.rays.iter().map(|ray| ray.reach).max().unwrap_or(0)
    }

    /// No square has more moves than this.
    pub fn most_moves(&self) -> usize {
        self.rays.iter().fold(0, |sum, ray| ray.reach.saturating_add(sum))
    }

    /// [`Size::square`] with no division.
    #[inline]
    pub fn square(&self, index: usize) -> Square {
        let row = ((u128::from(self.reciprocal) * (2 * index) as u128) >> 64) as usize;
        (row, index - row * self.size.width)
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    #[inline]
    pub fn is_hole(&self, index: usize) -> bool {
        self.holes.get(index).is_some_and(|&hole| hole)
    }

    #[inline]
    fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole(self.size.index(square))
    }

    /// The squares that are not holes.
    pub fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.size.area()).filter(|&index| !self.is_hole(index))
    }

    /// The index of a square that a caller wants a piece to stand on.
    pub fn index_of(&self, square: Square) -> Result<usize, InputError> {
        let index = self.size.index(self.size.check(square)?);
        if self.is_hole(index) { Err(InputError::OnHole { square }) } else { Ok(index) }
    }

    /// Calls `visit` once with each destination, in the piece's order.
    #[inline]
    pub fn each_move(&self, index: usize, mut visit: impl FnMut(usize)) {
        let (from, ((top, left), inner)) = (self.square(index), self.interior);
        if inner.contains((from.0.wrapping_sub(top), from.1.wrapping_sub(left))) {
            let landings = self.leaps.iter().map(|&leap| index.wrapping_add_signed(leap));
            return landings.filter(|&to| !self.is_hole(to)).for_each(visit);
        }
        for (earlier, ray) in self.rays.iter().enumerate() {
            let mut at = from;
            for _ in 0..ray.reach {
                at = ray.step(at);
                if !self.is_open(at) {
                    break;
                }
                if !(self.overlapping && self.joins(&self.rays[..earlier], from, at)) {
                    visit(self.size.index(at));
                }
            }
        }
    }

    /// Like [`each_move`](Self::each_move), but each slide stops after its first repeat. These
    /// moves connect the same squares as all moves do.
    #[inline]
    pub fn each_short_move(&self, from: usize, mut visit: impl FnMut(usize)) {
        if self.interior.1.area() > 0 {
            return self.each_move(from, visit);
        }
        let from = self.square(from);
        for to in self.rays.iter().map(|ray| ray.step(from)) {
            if self.is_open(to) {
                visit(self.size.index(to));
            }
        }
    }

    #[inline]
    pub fn is_move(&self, from: usize, to: usize) -> bool {
        self.joins(&self.rays, self.square(from), self.square(to))
    }

    fn joins(&self, rays: &[Ray], from: Square, to: Square) -> bool {
        is_move(rays.iter().copied(), from, to, |square| !self.has_holes() || self.is_open(square))
    }
}

fn opposite((down, right): Offset) -> Offset {
    (-down, -right)
}

/// The shortest offset that points the same way.
fn direction((down, right): Offset) -> Offset {
    let (mut divisor, mut rest) = (down.abs(), right.abs());
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (down / divisor, right / divisor)
}
