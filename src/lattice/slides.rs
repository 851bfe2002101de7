//! Tests whether a slide is clear. A short one is walked. A long one is looked up: among the
//! [`Obstacles`] on a plain board, and in the [`Lines`] among walls or joined edges.

use super::lines::Lines;
use super::obstacles::Obstacles;
use super::ray::Ray;
use super::rays::Rays;
use super::squares::Squares;
use crate::memory::{self, NoMemory, TryPush};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Walking a slide of up to this many repeats costs less than making a table for it.
const LONGEST_WALK: usize = 32;
/// The most entries that the obstacles may have for each square. That is about eight strides on a
/// board of nearly all holes, and far more on one with few. Slides that find no room are walked.
const OBSTACLES_A_SQUARE: usize = 8;
/// The most offsets that get [`Lines`]. That serves a queen and a nightrider together.
const MOST_LINES: usize = 8;

/// Each is `None` until it is made.
#[derive(Clone, Default)]
pub(super) struct SlideTables {
    /// In order of stride.
    obstacles: Option<Arc<Vec<Obstacles>>>,
    lines: Option<Arc<Vec<Lines>>>,
}

impl SlideTables {
    /// Makes tables for as many long slides as there is room for.
    pub fn make<E: From<NoMemory>>(
        &mut self,
        squares: &Squares,
        rays: &Rays,
        mut report: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        if !squares.is_plain() {
            let mut all = Vec::new();
            for &ray in rays.in_order.iter().filter(|ray| ray.reach > LONGEST_WALK) {
                if all.len() < MOST_LINES && !all.iter().any(|lines| runs_along(ray, lines)) {
                    report(squares.size.area())?;
                    all.push(Lines::new(squares, ray.offset)?);
                }
            }
            self.lines = Some(Arc::new(all));
        } else if squares.has_holes() && rays.in_order.iter().any(|ray| ray.reach > LONGEST_WALK) {
            let mut all = Vec::new();
            let holes = memory::collected(squares.holes().map(|hole| hole as u32))?;
            let long = rays.with_strides().filter(|(ray, _)| ray.reach > LONGEST_WALK);
            let mut strides = memory::collected(long.map(|(_, stride)| stride as u32))?;
            strides.sort_unstable();
            strides.dedup();
            let mut room = OBSTACLES_A_SQUARE * squares.size.area();
            for stride in strides.into_iter().map(|stride| stride as usize) {
                let Some(left) = room.checked_sub(stride + holes.len()) else { break };
                room = left;
                report(stride + holes.len())?;
                all.try_push(Obstacles::new(stride, &holes)?)?;
            }
            self.obstacles = Some(Arc::new(all));
        }
        Ok(())
    }

    /// Whether `ray` joins two different squares of a board with walls or joined edges.
    pub fn joins(&self, squares: &Squares, from: usize, to: usize, ray: Ray) -> bool {
        let goal = squares.square(to);
        let repeats = match self.lines(ray) {
            Some(lines) if lines.offset == ray.offset => lines.repeats(from, to),
            Some(opposite) => opposite.repeats(to, from),
            None => return squares.along(squares.square(from), ray).any(|at| at == goal),
        };
        repeats.is_some_and(|repeats| repeats <= ray.reach)
    }

    /// Whether a slide from `low` up to `high` on a plain board, by `stride`, meets no hole.
    pub fn is_clear(&self, squares: &Squares, low: usize, high: usize, stride: usize) -> bool {
        let walk = || (low..high).step_by(stride).all(|index| !squares.is_hole(index));
        !squares.has_holes()
            || self.obstacles(stride).map_or_else(walk, |all| all.is_clear(low, high))
    }

    /// Whether the test of a slide has to walk it.
    pub fn must_walk(&self, squares: &Squares, ray: Ray, stride: usize) -> bool {
        if squares.is_plain() {
            squares.has_holes() && self.obstacles(stride).is_none()
        } else {
            self.lines(ray).is_none()
        }
    }

    /// The lines of a ray or of its opposite.
    fn lines(&self, ray: Ray) -> Option<&Lines> {
        self.lines.as_ref()?.iter().find(|lines| runs_along(ray, lines))
    }

    fn obstacles(&self, stride: usize) -> Option<&Obstacles> {
        let all = self.obstacles.as_ref()?;
        Some(&all[all.binary_search_by_key(&stride, |one| one.stride).ok()?])
    }
}

fn runs_along(ray: Ray, lines: &Lines) -> bool {
    lines.offset == ray.offset || lines.offset == ray.opposite().offset
}
