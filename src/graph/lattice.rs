//! Moves that are worked out on demand from a piece's rays, and so take no memory for each square.

use super::ray::{Ray, is_move};
use super::squares::Squares;
use crate::board::Size;
use crate::square::{Offset, Square};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

#[derive(Debug)]
pub(super) struct Lattice {
    /// Distinct, in the piece's order, and cut to the reach that fits the board.
    pub rays: Vec<Ray>,
    /// Whether two rays may share a destination.
    overlapping: bool,
    /// For a leaper, the squares from which every leap lands on the board, as the first of them
    /// and the rows and columns that they span; and what each leap adds to an index.
    interior: (Square, Size),
    leaps: Vec<isize>,
}

impl Lattice {
    pub fn new(size: Size, rays: impl Iterator<Item = Ray>) -> Self {
        let mut rays: Vec<_> = rays.collect();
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
        Self { rays, overlapping, interior, leaps }
    }

    pub fn reversed(&self, size: Size) -> Self {
        Self::new(size, self.rays.iter().map(|&ray| Ray { offset: opposite(ray.offset), ..ray }))
    }

    pub fn two_way(&self, size: Size, most: usize) -> Self {
        let reaches: BTreeMap<_, _> = self.rays.iter().map(|ray| (ray.offset, ray.reach)).collect();
        Self::new(
            size,
            self.rays.iter().filter_map(|&Ray { offset, reach }| {
                Some(Ray { offset, reach: reach.min(most).min(*reaches.get(&opposite(offset))?) })
            }),
        )
    }

    #[inline]
    pub fn each_move(&self, squares: &Squares, index: usize, mut visit: impl FnMut(usize)) {
        let (from, ((top, left), inner)) = (squares.square(index), self.interior);
        if inner.contains((from.0.wrapping_sub(top), from.1.wrapping_sub(left))) {
            let landings = self.leaps.iter().map(|&leap| index.wrapping_add_signed(leap));
            return landings.filter(|&to| !squares.is_hole(to)).for_each(visit);
        }
        for (earlier, ray) in self.rays.iter().enumerate() {
            let mut at = from;
            for _ in 0..ray.reach {
                at = ray.step(at);
                if !squares.is_open(at) {
                    break;
                }
                if !(self.overlapping && joins(&self.rays[..earlier], squares, from, at)) {
                    visit(squares.size.index(at));
                }
            }
        }
    }

    #[inline]
    pub fn each_short_move(&self, squares: &Squares, from: usize, mut visit: impl FnMut(usize)) {
        if self.interior.1.area() > 0 {
            return self.each_move(squares, from, visit);
        }
        let from = squares.square(from);
        for to in self.rays.iter().map(|ray| ray.step(from)) {
            if squares.is_open(to) {
                visit(squares.size.index(to));
            }
        }
    }

    #[inline]
    pub fn is_move(&self, squares: &Squares, from: usize, to: usize) -> bool {
        joins(&self.rays, squares, squares.square(from), squares.square(to))
    }
}

fn joins(rays: &[Ray], squares: &Squares, from: Square, to: Square) -> bool {
    is_move(rays.iter().copied(), from, to, |square| {
        !squares.has_holes() || squares.is_open(square)
    })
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
