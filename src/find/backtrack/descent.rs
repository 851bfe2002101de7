//! One random way down the backtracking tree.

use super::path::Change;
use super::{Backtrack, Choice};
use crate::board::Tour;
use crate::error::Limit;
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Random};

impl Backtrack {
    /// Makes each choice at random, and never takes one back. Gives the odds against those
    /// choices, and the tour if they came to one. The path must be empty, and is left so.
    pub fn descend(
        &mut self,
        problem: &Problem,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(f64, Option<Tour>), Limit> {
        let first = self.next_start(problem, None);
        let starts = core::iter::successors(first, |&tried| self.next_start(problem, Some(tried)));
        let starts = memory::collected(starts)?;
        let (mut next, mut odds, mut found) = (random.pick(&starts), starts.len() as f64, None);
        while let Some(head) = next {
            budget.spend(1)?;
            self.path.visit(head);
            self.update(head, Change::Taken, problem, budget)?;
            if self.path.free() == 0 {
                if problem.may_finish(self.path.start(), head) {
                    found = Some(self.path.tour(problem, budget)?);
                }
                break;
            }
            self.list_choices(problem, head, budget)?;
            next = random.pick(&self.choices).map(|Choice { to, .. }| to as usize);
            odds *= self.choices.len().max(1) as f64;
        }
        while let Some(index) = self.path.leave() {
            self.update(index, Change::Freed, problem, budget)?;
        }
        Ok((odds, found))
    }
}
