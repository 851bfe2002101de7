//! The parts of a board that a one-way piece can leave and never come back to.
//!
//! Within a *stage*, every square leads to every other. A tour must finish each stage before it
//! goes on, so the stages have to come in a line, with the start in the first and the end in the
//! last. The time is linear.

use crate::graph::depth_first;
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Reason};
use alloc::vec::Vec;

pub(crate) struct Stages {
    /// For each square, how many stages come after its own.
    to_come: Vec<u32>,
    pub count: usize,
}

impl Stages {
    /// Fails with two squares that no tour can put in order.
    pub fn of(problem: &Problem, budget: &mut Budget) -> Result<Self, Halt> {
        let graphs = [problem.graph.without_bans().shortened(1)?];
        let graph = &graphs[0];
        let moves = &mut depth_first::moves_of(&graphs);
        let to_come = depth_first::components(graph.area(), graph.indices(), moves, budget)?;
        let count = to_come.iter().max().map_or(1, |&most| most as usize + 1);
        let stages = Self { to_come, count };
        if let Some((from, to)) = stages.gap(problem, budget)? {
            let (square, from) = (problem.square(to), problem.square(from));
            return Err(Reason::CutOff { square, from }.into());
        }
        Ok(stages)
    }

    /// A square, and one that it needs to lead to and does not.
    fn gap(&self, problem: &Problem, budget: &mut Budget) -> Result<Option<(usize, usize)>, Halt> {
        if self.count == 1 {
            return Ok(None);
        }
        let graph = &problem.graph;
        let square_of = |stage| graph.indices().find(|&at| self.to_come[at] as usize == stage);
        let (first, last) = (square_of(self.count - 1), square_of(0));
        if problem.is_closed() {
            return Ok(last.zip(first));
        } else if let Some(start) = problem.start().filter(|&start| !self.may_start(start)) {
            return Ok(Some(start).zip(first));
        } else if let Some(end) = problem.end().filter(|&end| !self.may_end(end)) {
            return Ok(last.zip(Some(end)));
        }
        let mut leads_on: Vec<bool> = memory::zeroed(self.count)?;
        for from in graph.indices() {
            let stage = self.to_come[from];
            for &to in graph.short_moves(from, budget)? {
                leads_on[stage as usize] |= self.to_come[to] + 1 == stage;
            }
        }
        let stranded = (1..self.count).find(|&stage| !leads_on[stage]);
        Ok(stranded.and_then(|stage| square_of(stage).zip(square_of(stage - 1))))
    }

    pub fn may_start(&self, index: usize) -> bool {
        self.to_come[index] as usize == self.count - 1
    }

    pub fn may_end(&self, index: usize) -> bool {
        self.to_come[index] == 0
    }

    /// False if the move would skip a stage.
    pub fn may_move(&self, from: usize, to: usize) -> bool {
        self.to_come[from] <= self.to_come[to] + 1
    }
}
