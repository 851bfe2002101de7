//! The squares of a board, which the engines know by their index in reading order, and the one
//! definition of a step between two of them.

use super::lines::Lines;
use super::obstacles::Obstacles;
use super::ray::Ray;
use super::walls::Walls;
use crate::board::{Rows, Rules, SharedRules, Size, Topology, Value};
use crate::error::InputError;
use crate::memory::{self, TryPush};
use crate::run::Meter;
use crate::square::{Offset, Square};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// The most entries that filed holes may have for each square. That is about eight strides on a
/// board of nearly all holes, and far more on one with few. Slides that find no room are walked.
const OBSTACLES_A_SQUARE: usize = 8;

/// The most offsets whose [`Lines`] are filed. That serves a queen and a nightrider together.
const MOST_LINES: usize = 8;

/// A hole has an index too, so a table by index has `size.area()` entries.
#[derive(Clone, Debug)]
pub(super) struct Squares {
    pub size: Size,
    /// The number of squares that are not holes.
    pub len: usize,
    pub rules: SharedRules,
    pub topology: Topology,
    walls: Option<Arc<Walls>>,
    /// Empty if there are none.
    holes: Arc<Vec<bool>>,
    /// The same holes as long slides meet them, in order of stride. `None` until they are filed.
    obstacles: Option<Arc<Vec<Obstacles>>>,
    /// What long slides use in place of `obstacles`, where the board is not plain.
    lines: Option<Arc<Vec<Lines>>>,
    /// 2^63 divided by the width, rounded up, which is exact enough to divide any index.
    reciprocal: u64,
}

impl Squares {
    pub fn of<G: Rows + ?Sized>(grid: &G) -> Result<Self, InputError> {
        let mut squares = Self::rectangle(Size::of(grid)?);
        let holes = G::tally(grid).holes;
        if holes > 0 {
            let mut is_hole = memory::zeroed(squares.size.area())?;
            for (is_hole, square) in is_hole.iter_mut().zip(squares.size.squares()) {
                *is_hole = G::value(grid, square) == Value::Hole;
            }
            squares.len -= holes;
            squares.holes = Arc::new(is_hole);
        }
        squares.rules = G::rules(grid).clone();
        // Links and waypoints change no move.
        let Rules { topology, walls, links: _, waypoints: _ } = &**G::rules(grid);
        squares.topology = *topology;
        if !walls.is_empty() {
            squares.walls = Some(Arc::new(Walls::new(squares.size, walls)?));
        }
        Ok(squares)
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
            obstacles: None,
            lines: None,
            reciprocal,
        }
    }

    /// [`Size::square`] with no division.
    #[inline]
    pub fn square(&self, index: usize) -> Square {
        let row = ((u128::from(self.reciprocal) * (2 * index) as u128) >> 64) as usize;
        (row, index - row * self.size.width)
    }

    /// The shortest offset from one square to another.
    #[inline]
    pub fn offset(&self, from: usize, to: usize) -> Offset {
        let (from, to) = (self.square(from), self.square(to));
        let offset = (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32);
        self.topology.shortest(self.size, offset)
    }

    /// Whether the board is flat and has no walls.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.topology == Topology::Flat && !self.has_walls()
    }

    #[inline]
    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    #[inline]
    pub fn has_wall_at(&self, index: usize) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.any_at(index))
    }

    #[inline]
    pub fn is_wall(&self, one: usize, other: usize) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.between(one, other))
    }

    #[inline]
    pub fn has_holes(&self) -> bool {
        self.len < self.size.area()
    }

    #[inline]
    pub fn is_hole(&self, index: usize) -> bool {
        self.holes.get(index).is_some_and(|&hole| hole)
    }

    /// Where one step by `offset` lands, unless that is off the board, a hole or past a wall.
    #[inline]
    pub fn step(&self, from: Square, offset: Offset) -> Option<Square> {
        let to = self.topology.step(self.size, from, offset)?;
        let index = self.size.index(to);
        (!self.is_hole(index) && !self.is_wall(self.size.index(from), index)).then_some(to)
    }

    /// The squares that a ray of this board reaches, in order.
    #[inline]
    pub fn along(&self, from: Square, ray: Ray) -> impl Iterator<Item = Square> {
        let mut at = from;
        (0..ray.reach).map_while(move |_| {
            at = self.step(at, ray.offset)?;
            Some(at)
        })
    }

    /// The first wall on the way, if walls are all that keep `ray` from joining two squares.
    pub fn wall_on_the_way(&self, from: Square, to: Square, ray: Ray) -> Option<(Square, Square)> {
        let (walls, mut at, mut wall) = (self.walls.as_ref()?, from, None);
        for _ in 0..ray.reach {
            let next = self.topology.step(self.size, at, ray.offset)?;
            if self.is_hole(self.size.index(next)) {
                break;
            }
            if walls.between(self.size.index(at), self.size.index(next)) {
                wall.get_or_insert((at.min(next), at.max(next)));
            }
            if next == to {
                return wall;
            }
            at = next;
        }
        None
    }

    /// Whether `ray` joins two different squares. It is walked unless its lines have been filed.
    pub fn slides(&self, from: usize, to: usize, ray: Ray) -> bool {
        let repeats = match self.lines(ray) {
            Some(lines) if lines.offset == ray.offset => lines.repeats(from, to),
            Some(opposite) => opposite.repeats(to, from),
            None => return self.along(self.square(from), ray).any(|at| self.size.index(at) == to),
        };
        repeats.is_some_and(|repeats| repeats <= ray.reach)
    }

    /// The lines of a ray or of its opposite.
    fn lines(&self, ray: Ray) -> Option<&Lines> {
        self.lines.as_ref()?.iter().find(|lines| runs_along(ray, lines))
    }

    /// Files the lines for as many of `slides` as there is room for.
    pub fn file_lines<M: Meter>(
        &mut self,
        slides: impl Iterator<Item = Ray>,
        meter: &mut M,
    ) -> Result<(), M::Stop> {
        let step = |from, offset| {
            let to = self.step(self.square(from), offset).filter(|_| !self.is_hole(from))?;
            Some(self.size.index(to))
        };
        let mut filed = Vec::new();
        for ray in slides {
            if filed.len() < MOST_LINES && !filed.iter().any(|lines| runs_along(ray, lines)) {
                filed.push(Lines::new(self.size.area(), ray.offset, step, meter)?);
            }
        }
        self.lines = Some(Arc::new(filed));
        Ok(())
    }

    /// Whether a slide from `low` up to `high`, by `stride` at a time, meets no hole.
    pub fn is_clear(&self, low: usize, high: usize, stride: usize) -> bool {
        if !self.has_holes() {
            return true;
        }
        match self.obstacles(stride) {
            Some(obstacles) => obstacles.is_clear(low, high),
            None => (low..high).step_by(stride).all(|index| !self.is_hole(index)),
        }
    }

    /// Whether the test of a slide has to walk it.
    pub fn must_walk(&self, ray: Ray, stride: usize) -> bool {
        if self.is_plain() {
            self.has_holes() && self.obstacles(stride).is_none()
        } else {
            self.lines(ray).is_none()
        }
    }

    fn obstacles(&self, stride: usize) -> Option<&Obstacles> {
        let filed = self.obstacles.as_ref()?;
        Some(&filed[filed.binary_search_by_key(&stride, |one| one.stride).ok()?])
    }

    /// Files the holes for as many of `strides` as there is room for, the first for choice.
    pub fn file_holes<M: Meter>(
        &mut self,
        strides: &[usize],
        meter: &mut M,
    ) -> Result<(), M::Stop> {
        let holes = memory::collected(self.holes().map(|hole| hole as u32))?;
        let (mut filed, mut room) = (Vec::new(), OBSTACLES_A_SQUARE * self.size.area());
        for &stride in strides {
            let Some(left) = room.checked_sub(stride + holes.len()) else { break };
            room = left;
            filed.try_push(Obstacles::new(stride, &holes, meter)?)?;
        }
        filed.sort_unstable_by_key(|filed| filed.stride);
        self.obstacles = Some(Arc::new(filed));
        Ok(())
    }

    /// The indices of the holes, in order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        (0..self.holes.len()).filter(|&index| self.holes[index])
    }
}

fn runs_along(ray: Ray, lines: &Lines) -> bool {
    lines.offset == ray.offset || lines.offset == ray.opposite().offset
}
