//! The moves of a piece on a board, worked out on demand from the piece's rays.
//!
//! Nothing is stored for each square. Listing a square's moves is linear in them, and testing one
//! move is a search of the sorted rays. [`squares`] says where each step of a ray leads, among
//! holes, walls and joined edges, and [`slides`] tests a long slide.

mod heading;
mod lines;
mod obstacles;
mod ray;
mod rays;
mod slides;
mod squares;
mod walls;

use crate::board::Rows;
use crate::error::InputError;
use crate::memory::{self, NoMemory};
use crate::piece::Piece;
use crate::square::Offset;
use alloc::vec::Vec;
use heading::Heading;
pub(crate) use ray::{Ray, is_move};
use rays::Rays;
use slides::SlideTables;
pub(crate) use squares::Squares;

/// The moves of one square, in a list that is used again for the next.
#[derive(Default)]
pub(crate) struct MoveList {
    pub moves: Vec<usize>,
    /// A mark for each square, for a piece whose rays can meet. All are clear between uses.
    is_listed: Vec<bool>,
}

#[derive(Clone)]
pub(crate) struct Lattice {
    pub squares: Squares,
    pub rays: Rays,
    tables: SlideTables,
}

impl Lattice {
    pub fn new<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        Ok(Self::of_rays(Squares::of(grid)?, &mut Ray::all(piece))?)
    }

    pub fn of_rays(
        squares: Squares,
        rays: &mut dyn Iterator<Item = Ray>,
    ) -> Result<Self, NoMemory> {
        let rays = Rays::new(&squares, rays)?;
        Ok(Self { squares, rays, tables: SlideTables::default() })
    }

    /// The same board with other rays. It keeps the tables for long slides.
    pub fn with_rays(&self, rays: &mut dyn Iterator<Item = Ray>) -> Result<Self, NoMemory> {
        Ok(Self { tables: self.tables.clone(), ..Self::of_rays(self.squares.clone(), rays)? })
    }

    /// Makes [`is_move`](Self::is_move) quick for a long slide, and changes no answer. It calls
    /// `report` with the entries of each table that it is about to make.
    pub fn prepare_tests<E: From<NoMemory>>(
        &mut self,
        report: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        self.tables.make(&self.squares, &self.rays, report)
    }

    /// The most rays and squares that one [`is_move`](Self::is_move) looks at, its searches aside.
    pub fn test_cost(&self) -> usize {
        let slides = self.rays.with_strides().filter(|(ray, _)| ray.reach > 1);
        let cost = |(ray, stride)| {
            if self.tables.must_walk(&self.squares, ray, stride) { ray.reach } else { 1 }
        };
        slides.map(cost).fold(1, usize::saturating_add)
    }

    /// The whole board has no more moves than this.
    pub fn most_moves_in_all(&self) -> u64 {
        let (size, topology, mut moves) = (self.squares.size, self.squares.topology, 0u64);
        for ray in &self.rays.in_order {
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

    /// Lists a square's destinations, each once and in the piece's order. A slide stops after
    /// `longest` repeats.
    #[inline(never)]
    pub fn list_moves(
        &self,
        index: usize,
        longest: usize,
        list: &mut MoveList,
    ) -> Result<(), NoMemory> {
        let (squares, rays, MoveList { moves, is_listed }) = (&self.squares, &self.rays, list);
        moves.clear();
        moves.try_reserve(rays.most_moves.min(squares.size.area()))?;
        if self.each_simple_move(index, longest, |to| moves.push(to)) {
            return Ok(());
        }
        if rays.may_meet && is_listed.len() < squares.size.area() {
            *is_listed = memory::zeroed(squares.size.area())?;
        }
        for &ray in &rays.in_order {
            for to in squares.along(squares.square(index), ray).take(longest) {
                let to = squares.size.index(to);
                if !rays.may_meet || !core::mem::replace(&mut is_listed[to], true) {
                    moves.push(to);
                }
            }
        }
        if rays.may_meet {
            for &to in &*moves {
                is_listed[to] = false;
            }
        }
        Ok(())
    }

    /// Calls `visit` with the same moves, if no wall, joined edge or meeting of rays bears on them,
    /// and says whether it did. This saves a hot loop a fifth of its time, and is slow to compile.
    #[inline]
    pub fn each_simple_move(
        &self,
        index: usize,
        longest: usize,
        mut visit: impl FnMut(usize),
    ) -> bool {
        let squares = &self.squares;
        let rays = &self.rays;
        let from = self.squares.square(index);
        if rays.is_interior(from) && !squares.has_wall_at(index) {
            let landings = rays.strides.iter().map(|&stride| index.wrapping_add_signed(stride));
            landings.filter(|&to| !squares.is_hole(to)).for_each(visit);
            return true;
        } else if !squares.is_plain() || rays.may_meet {
            return false;
        }
        for ray in &rays.in_order {
            let mut at = from;
            for _ in 0..ray.reach.min(longest) {
                at = ray.step(at);
                if !squares.is_open(at) {
                    break;
                }
                visit(squares.size.index(at));
            }
        }
        true
    }

    pub fn is_move(&self, from: usize, to: usize) -> bool {
        let offset = self.squares.offset(from, to);
        (self.rays.has_offset(offset) && !self.squares.is_wall(from, to))
            || (!self.rays.slides.is_empty() && from != to && self.is_slide(from, to, offset))
    }

    fn is_slide(&self, from: usize, to: usize, offset: Offset) -> bool {
        let (squares, tables) = (&self.squares, &self.tables);
        if !squares.is_plain() {
            let ray = |&(slide, reach): &(Heading, usize)| Ray { offset: slide.offset(), reach };
            let mut slides = self.rays.slides.iter().map(ray);
            return slides.any(|ray| tables.joins(squares, from, to, ray));
        }
        let Heading { direction, length } = Heading::of(offset);
        self.rays.slides_towards(direction).any(|&(slide, reach)| {
            let repeats = length / slide.length;
            length % slide.length == 0
                && repeats <= reach
                && tables.is_clear(squares, from.min(to), from.max(to), from.abs_diff(to) / repeats)
        })
    }
}
