//! The squares of a board, which the engines know by their index in reading order, and the one
//! definition of a step between two of them.

use super::ray::Ray;
use super::walls::Walls;
use crate::board::{Entry, Rows, Rules, SharedRules, Size, Topology, Value};
use crate::error::InputError;
use crate::memory::{self, NoMemory};
use crate::square::{Offset, Square};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A hole has an index too, so a table by index has `size.area()` entries.
#[derive(Clone)]
pub(crate) struct Squares {
    pub size: Size,
    /// The number of squares that are not holes.
    pub len: usize,
    pub rules: SharedRules,
    pub topology: Topology,
    walls: Option<Arc<Walls>>,
    /// Empty if there are none.
    holes: Arc<Vec<bool>>,
    /// 2^63 divided by the width, rounded up, which is exact enough to divide any index.
    reciprocal: u64,
}

impl Squares {
    pub fn of<G: Rows + ?Sized>(grid: &G) -> Result<Self, InputError> {
        let mut squares = Self::rectangle(Size::of(grid)?);
        let holes = G::tally(grid).holes;
        if holes > 0 {
            let mut is_hole = memory::zeroed(squares.size.area())?;
            for (row, line) in is_hole.chunks_mut(squares.size.width).enumerate() {
                for (col, (is_hole, &entry)) in line.iter_mut().zip(G::row(grid, row)).enumerate() {
                    // The entry alone rules out nearly every square.
                    if entry == Entry::HOLE {
                        *is_hole = G::value(grid, (row, col)) == Value::Hole;
                    }
                }
            }
            squares.len -= holes;
            squares.holes = Arc::new(is_hole);
        }
        Ok(squares.with_rules(G::rules(grid).clone())?)
    }

    /// The same holes, under these rules in place of their own.
    pub fn with_rules(self, rules: SharedRules) -> Result<Self, NoMemory> {
        // Links and waypoints change no move.
        let &Rules { topology, ref walls, links: _, waypoints: _ } = &*rules;
        let has_any = walls.iter().next().is_some();
        let walls = has_any.then(|| Walls::new(self.size, walls)).transpose()?;
        Ok(Self { rules, topology, walls: walls.map(Arc::new), ..self })
    }

    /// The same board with these holes, by index, in place of its own.
    pub fn with_holes(self, holes: Vec<bool>) -> Self {
        let len = holes.iter().filter(|&&is_hole| !is_hole).count();
        Self { len, holes: Arc::new(holes), ..self }
    }

    pub fn rectangle(size: Size) -> Self {
        let reciprocal = (1u64 << 63).div_ceil(size.width as u64);
        Self {
            size,
            len: size.area(),
            rules: SharedRules::NONE,
            topology: Topology::Flat,
            walls: None,
            holes: Arc::default(),
            reciprocal,
        }
    }

    /// [`Size::square`] with no division.
    pub fn square(&self, index: usize) -> Square {
        let row = ((u128::from(self.reciprocal) * (2 * index) as u128) >> 64) as usize;
        (row, index - row * self.size.width)
    }

    /// The shortest offset from one square to another.
    pub fn offset(&self, from: usize, to: usize) -> Offset {
        let (from, to) = (self.square(from), self.square(to));
        let offset = (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32);
        self.topology.shortest(self.size, offset)
    }

    /// Whether the board is flat and has no walls.
    pub fn is_plain(&self) -> bool {
        self.topology == Topology::Flat && !self.has_walls()
    }

    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    pub fn has_wall_at(&self, index: usize) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.touch(index))
    }

    pub fn is_wall(&self, one: usize, other: usize) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.part(one, other))
    }

    pub fn has_holes(&self) -> bool {
        self.len < self.size.area()
    }

    pub fn is_hole(&self, index: usize) -> bool {
        self.holes.get(index).is_some_and(|&hole| hole)
    }

    /// Whether a square is on the board and not a hole.
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole(self.size.index(square))
    }

    /// Where one step by `offset` lands, unless that is off the board, a hole or past a wall.
    #[inline(always)]
    pub fn step(&self, from: Square, offset: Offset) -> Option<Square> {
        if self.is_plain() {
            let to = Ray { offset, reach: 1 }.step(from);
            self.is_open(to).then_some(to)
        } else {
            self.step_by_rules(from, offset)
        }
    }

    #[inline(never)]
    fn step_by_rules(&self, from: Square, offset: Offset) -> Option<Square> {
        let to = self.topology.step(self.size, from, offset)?;
        let index = self.size.index(to);
        (!self.is_hole(index) && !self.is_wall(self.size.index(from), index)).then_some(to)
    }

    /// The squares that a ray of this board reaches, in order.
    pub fn along(&self, from: Square, ray: Ray) -> impl Iterator<Item = Square> {
        let mut at = from;
        (0..ray.reach).map_while(move |_| {
            at = self.step(at, ray.offset)?;
            Some(at)
        })
    }

    /// The single steps of a move by one of the `rays`, which are where a wall would stop it. Each
    /// has its lower square first. It takes time in proportion to the moves.
    pub fn steps_of_move(
        &self,
        rays: &[Ray],
        from: Square,
        to: Square,
    ) -> impl Iterator<Item = (Square, Square)> {
        let ray = rays.iter().copied().find(|&ray| self.along(from, ray).any(|at| at == to));
        let landings = ray.into_iter().flat_map(move |ray| self.along(from, ray));
        landings.scan(from, move |at, next| {
            let before = core::mem::replace(at, next);
            (before != to).then_some((before.min(next), before.max(next)))
        })
    }

    /// A wall that stops what would otherwise be a move by one of the `rays`.
    pub fn wall_in_the_way(
        &self,
        rays: &[Ray],
        from: Square,
        to: Square,
    ) -> Option<(Square, Square)> {
        let unwalled = Self { walls: None, ..self.clone() };
        unwalled
            .steps_of_move(rays, from, to)
            .find(|&(one, other)| self.rules.walls.contains(one, other))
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

    /// The indices of the holes, in order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        // Most runs have none, and a test of a whole run has no branch to guess.
        const RUN: usize = 8;
        let runs = self.holes.chunks(RUN).enumerate();
        runs.filter(|(_, run)| run.iter().fold(false, |any, hole| any | hole)).flat_map(
            |(nth, run)| {
                let bits = run.iter().rfold(0, |bits, &hole| bits << 1 | u64::from(hole));
                crate::bits::members(bits).map(move |place| nth * RUN + place)
            },
        )
    }
}
