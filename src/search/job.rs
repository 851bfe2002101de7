//! A checked question, with how it is to be answered and the budget for that.

use super::mixing;
use super::parts::{self, Part};
use super::plan::{self, First, takes};
use crate::find::Strategy;
use crate::problem::Problem;
use crate::run::{Budget, Halt};

pub(super) struct Job {
    pub problem: Problem,
    pub budget: Budget,
    pub strategy: Strategy,
    pub mixed: bool,
    /// The part asked for. Once the job is prepared, it is the part of the
    /// [squares](Part::squares) that its tours may start on, of which there is at least one.
    pub part: Part,
    /// If so, the question is closed and has a start, and a cycle counts in only one direction.
    pub of_cycles: bool,
}

impl Job {
    /// Does what must be done before any method has the question, and narrows it to its part.
    pub fn prepare(&mut self) -> Result<(), Halt> {
        // Under every strategy, a cycle's direction counts only if some move cannot be undone.
        let examines = self.strategy == Strategy::Auto || self.of_cycles || !self.part.is_whole();
        plan::prepare(&mut self.problem, examines, &mut self.budget)?;
        if examines {
            plan::reduce(&mut self.problem, &mut self.budget)?;
        }
        if !self.part.is_whole() {
            self.part = parts::narrow(&mut self.problem, self.part, &mut self.budget)?;
        }
        Ok(())
    }

    /// Goes on to another question, with what is left of the budget.
    pub fn set_problem(&mut self, problem: Problem) {
        self.strategy = takes::strategy(&problem, self.strategy);
        self.budget.progress.total = problem.len();
        self.problem = problem;
    }

    /// Only `Auto` can mix a tour.
    pub fn for_finding(self) -> Self {
        Self { strategy: if self.mixed { Strategy::Auto } else { self.strategy }, ..self }
    }

    /// The tour that `Auto` begins with.
    pub fn first(&mut self) -> Result<First, Halt> {
        if self.mixed {
            return mixing::find(&self.problem, &mut self.budget);
        }
        plan::first(&self.problem, &mut self.budget)
    }
}
