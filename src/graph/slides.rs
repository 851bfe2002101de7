//! Tests whether a slide is clear. A short one is walked. A long one is looked up: among the
//! [`Obstacles`] on a plain board, and in the [`Lines`] among walls or joined edges.

use super::lines::Lines;
use super::obstacles::Obstacles;
use super::ray::Ray;
use super::squares::Squares;
use crate::memory::{self, TryPush};
use crate::run::Meter;
use crate::sort;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// The most entries that filed holes may have for each square. That is about eight strides on a
/// board of nearly all holes, and far more on one with few. Slides that find no room are walked.
const OBSTACLES_A_SQUARE: usize = 8;

/// The most offsets whose [`Lines`] are filed. That serves a queen and a nightrider together.
const MOST_LINES: usize = 8;

/// What has been filed for long slides. Each is `None` until it is.
#[derive(Clone, Debug, Default)]
pub(super) struct Filed {
    /// In order of stride.
    obstacles: Option<Arc<Vec<Obstacles>>>,
    lines: Option<Arc<Vec<Lines>>>,
}

impl Squares {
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
        self.filed.lines.as_ref()?.iter().find(|lines| runs_along(ray, lines))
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
        self.filed.lines = Some(Arc::new(filed));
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
        let filed = self.filed.obstacles.as_ref()?;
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
        sort::by_key(&mut filed, |filed| filed.stride);
        self.filed.obstacles = Some(Arc::new(filed));
        Ok(())
    }
}

fn runs_along(ray: Ray, lines: &Lines) -> bool {
    lines.offset == ray.offset || lines.offset == ray.opposite().offset
}
