//! Tries the quick methods, which may fail and then prove nothing.

use super::plan::{self, QuickPlan};
use crate::board::Tour;
use crate::find::cover::{self, Effort, Randomness};
use crate::find::{blocks, steer};
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Random};

pub(super) struct Quick<'a> {
    problem: &'a Problem,
    randomness: Randomness,
    /// `None` before the first attempt, and when there is nothing left to try.
    plan: Option<QuickPlan>,
    random: Random,
}

impl<'a> Quick<'a> {
    pub fn new(problem: &'a Problem, randomness: Randomness) -> Self {
        Self { problem, randomness, plan: None, random: Random::new(problem.seed) }
    }

    pub fn has_more_to_try(&self) -> bool {
        self.plan.is_some()
    }

    /// Attempts are counted from 0, and each tries harder than the last.
    pub fn attempt(
        &mut self,
        nth: u32,
        steering_turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Tour>, Halt> {
        let (problem, random) = (self.problem, &mut self.random);
        if nth == 0 {
            self.plan = plan::quick(problem, self.randomness, budget)?;
            if let Some(QuickPlan { ring, tries_blocks: true, .. }) = &self.plan
                && let Some(tour) = blocks::attempt(ring, random, budget)?
            {
                return Ok(Some(problem.adopt(tour)));
            }
            // This waits for blocks, which can tour a board in less time than it takes to check.
            if prove::connection(problem, budget)? > 1 {
                self.plan = None;
            }
        }
        let Some(plan @ QuickPlan { ring, .. }) = &self.plan else { return Ok(None) };
        let effort = Effort { round: nth, randomness: plan.randomness };
        let walk = match cover::cycle(ring, effort, random, budget) {
            Ok(Some(walk)) => walk,
            Ok(None) => return Ok(None),
            Err(Halt::Impossible(_)) if !plan.has_all_moves => {
                self.plan = None;
                return Ok(None);
            }
            Err(halt) => return Err(halt),
        };
        if plan.steers {
            let until = budget.steps().saturating_add(steering_turn);
            return Ok(steer::attempt(problem, ring, &walk, until, random, budget)?);
        }
        let which = random.below(ring.tours_per_cycle());
        Ok(Some(problem.adopt(ring.tour(&walk, which, budget)?)))
    }
}
