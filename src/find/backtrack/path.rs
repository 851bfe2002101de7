//! The path so far, and what it leaves free.

use crate::board::Tour;
use crate::error::Limit;
use crate::graph::Graph;
use crate::memory::{self, NoMemory};
use crate::problem::Problem;
use crate::run::Budget;
use alloc::vec::Vec;

#[derive(Debug)]
pub(super) struct Path {
    /// Every square: first the path, in order, and then the free ones.
    order: Vec<u32>,
    /// Each square's place in `order`. A hole's is `HOLE`.
    place: Vec<u32>,
    len: usize,
    /// The squares that are kept for a given number.
    reserved: Vec<bool>,
    /// For each square, how many free squares it moves to. Empty if moves are not counted.
    exits: Vec<u32>,
    /// How many free squares move to it. Empty for a reversible piece, where it equals `exits`.
    entries: Vec<u32>,
    /// The free squares that could only be an end of the rest of the tour.
    pub cornered: usize,
    /// The most exits that a cornered square has.
    pub cornered_exits: u32,
    pub reversed: Graph,
}

const HOLE: u32 = u32::MAX;

impl Path {
    pub fn new(problem: &Problem, count_moves: bool, budget: &mut Budget) -> Result<Self, Limit> {
        let (graph, area) = (&problem.graph, problem.graph.area());
        let mut path = Self {
            order: memory::with_capacity(problem.len())?,
            place: budget.table(area, |_| HOLE)?,
            len: 0,
            reserved: memory::zeroed(area)?,
            exits: memory::zeroed(if count_moves { area } else { 0 })?,
            entries: memory::zeroed(if count_moves && !problem.reversible { area } else { 0 })?,
            cornered: 0,
            cornered_exits: problem.reversible.into(),
            reversed: graph.reversed(),
        };
        for given in &problem.givens {
            path.reserved[given.index] = true;
        }
        let work = if count_moves { 1 + graph.most_moves() / 8 } else { 1 };
        for index in graph.indices() {
            budget.work(work)?;
            path.place[index] = path.order.len() as u32;
            path.order.push(index as u32);
            if count_moves {
                graph.each_move(index, |to| {
                    path.exits[index] += 1;
                    if let Some(entries) = path.entries.get_mut(to) {
                        *entries += 1;
                    }
                });
                path.cornered += usize::from(path.exits[index] <= path.cornered_exits);
            }
        }
        Ok(path)
    }

    pub fn len(&self) -> usize {
        self.len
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
    #[inline]
    pub fn place_if_free(&self, index: usize) -> Option<usize> {
        let place = (self.place[index] as usize).wrapping_sub(self.len);
        (place < self.free()).then_some(place)
    }

    /// Whether a square may take a rank, which may be `given` to one square.
    #[inline]
    pub fn allows(&self, given: Option<usize>, index: usize) -> bool {
        self.place_if_free(index).is_some() && given.map_or(!self.reserved[index], |at| at == index)
    }

    pub fn exits(&self, index: usize) -> u32 {
        self.exits[index]
    }

    pub fn entries(&self, index: usize) -> u32 {
        *self.entries.get(index).unwrap_or(&self.exits[index])
    }

    pub fn visit(&mut self, problem: &Problem, index: usize) {
        let (place, displaced) = (self.place[index] as usize, self.order[self.len] as usize);
        self.order.swap(self.len, place);
        self.place.swap(index, displaced);
        self.len += 1;
        self.recount(problem, index, -1);
    }

    pub fn leave(&mut self, problem: &Problem) -> Option<usize> {
        let index = self.head()?;
        self.len -= 1;
        self.recount(problem, index, 1);
        Some(index)
    }

    /// Brings the counts up to date after a square has been taken (-1) or freed (1).
    fn recount(&mut self, problem: &Problem, index: usize, change: i32) {
        if self.exits.is_empty() {
            return;
        }
        let mut cornered = change * i32::from(self.exits[index] <= self.cornered_exits);
        self.reversed.each_move(index, |from| {
            let before = self.exits[from];
            self.exits[from] = before.wrapping_add_signed(change);
            let crossed = before.min(self.exits[from]) == self.cornered_exits;
            cornered -= change * i32::from(crossed && self.place[from] as usize >= self.len);
        });
        self.cornered = self.cornered.wrapping_add_signed(cornered as isize);
        if !self.entries.is_empty() {
            problem.graph.each_move(index, |to| {
                self.entries[to] = self.entries[to].wrapping_add_signed(change);
            });
        }
    }

    pub fn tour(&self, problem: &Problem, steps: u64) -> Result<Tour, NoMemory> {
        problem.tour(self.order.iter().copied(), steps)
    }
}
