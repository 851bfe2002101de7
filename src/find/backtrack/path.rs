//! The path so far, and what it leaves free.

use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) struct Path {
    pub problem: Problem,
    /// Every square: first the path, in order, and then the free ones.
    order: Vec<u32>,
    /// Each square's place in `order`. A hole's is `HOLE`.
    place: Vec<u32>,
    pub len: usize,
    /// The squares that are kept for a given number.
    reserved: Vec<bool>,
}

const HOLE: u32 = u32::MAX;

impl Path {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let area = problem.graph.area();
        let mut path = Self {
            problem: problem.clone(),
            order: memory::with_capacity(problem.len())?,
            place: budget.table(area, |_| HOLE)?,
            len: 0,
            reserved: memory::zeroed(area)?,
        };
        for given in problem.givens() {
            path.reserved[given.index] = true;
        }
        for index in problem.graph.indices() {
            budget.work(1)?;
            path.place[index] = path.order.len() as u32;
            path.order.push(index as u32);
        }
        Ok(path)
    }

    pub fn free(&self) -> usize {
        self.order.len() - self.len
    }

    pub fn start(&self) -> usize {
        self.order[0] as usize
    }

    pub fn head(&self) -> Option<usize> {
        self.order[..self.len].last().map(|&index| index as usize)
    }

    /// The visited squares in order, and the free ones in no order.
    pub fn split(&self) -> (&[u32], &[u32]) {
        self.order.split_at(self.len)
    }

    /// Where a square stands among the free ones, if it is free.
    pub fn place_if_free(&self, index: usize) -> Option<usize> {
        let place = (self.place[index] as usize).wrapping_sub(self.len);
        (place < self.free()).then_some(place)
    }

    pub fn is_free(&self, index: usize) -> bool {
        self.place_if_free(index).is_some()
    }

    /// Whether a square may take a rank, which may be `given` to one square.
    pub fn allows(&self, given: Option<usize>, index: usize) -> bool {
        self.is_free(index) && given.map_or(!self.reserved[index], |at| at == index)
    }

    pub fn visit(&mut self, index: usize) {
        let (place, displaced) = (self.place[index] as usize, self.order[self.len] as usize);
        self.order.swap(self.len, place);
        self.place.swap(index, displaced);
        self.len += 1;
    }

    pub fn leave(&mut self) -> Option<usize> {
        let index = self.head()?;
        self.len -= 1;
        Some(index)
    }
}

/// What has just happened to a square, as the change in its neighbours' counts of free squares.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Taken = -1,
    Freed = 1,
}
