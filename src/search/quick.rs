//! Tries the quick methods, which may fail and then prove nothing.

use super::plan::{self, QuickPlan};
use crate::board::Tour;
use crate::error::Limit;
use crate::find::blocks::bands;
use crate::find::cover::{self, Effort};
use crate::find::reroute::Reroute;
use crate::find::{blocks, steer};
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Random};

pub(super) struct Quick<'a> {
    problem: &'a Problem,
    /// It is made at the first attempt, and loses each ring that proves useless.
    plan: QuickPlan,
    reroute: Option<Reroute>,
    random: Random,
}

impl<'a> Quick<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let random = Random::new(problem.seed);
        Self { problem, plan: QuickPlan::default(), reroute: None, random }
    }

    pub fn has_a_cover_to_try(&self) -> bool {
        self.plan.two_way.is_some() || self.plan.one_way.is_some()
    }

    /// Attempts are counted from 0, and each tries harder than the last. The first also makes the
    /// proofs that take a pass over the board, each after the methods that take less.
    pub fn attempt(
        &mut self,
        nth: u32,
        bending_turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Tour>, Halt> {
        let problem = self.problem;
        if nth == 0 {
            self.plan = plan::quick(problem, budget)?;
        }
        if let Some(tour) = self.stamp(nth, budget)? {
            return Ok(Some(problem.adopt(tour)));
        }
        // A cover's loops can hardly be joined across a line of stages.
        if nth == 0 && prove::connection(problem, budget)? > 1 {
            (self.plan.two_way, self.plan.one_way) = (None, None);
        }
        if let Some(nth) = nth.checked_sub(self.plan.cover_attempt)
            && let Some(tour) = self.cover(nth, bending_turn, budget)?
        {
            return Ok(Some(tour));
        }
        if nth == 0 && self.plan.proves_rooms {
            prove::rooms(problem, budget)?;
        }
        if nth == 0 && self.plan.reroutes {
            self.reroute = Some(Reroute::new(problem, budget)?);
        }
        let Some(reroute) = &mut self.reroute else { return Ok(None) };
        let until = budget.steps().saturating_add(bending_turn);
        Ok(reroute.run(problem, until, &mut self.random, budget)?)
    }

    /// Those that are soonest done, or soonest fail, come first.
    fn stamp(&mut self, nth: u32, budget: &mut Budget) -> Result<Option<Tour>, Limit> {
        let plan = &self.plan;
        for (ring, has_bands) in [(&plan.two_way, true), (&plan.one_way, false)] {
            if let Some(ring) = ring.as_ref().filter(|_| plan.blocks_attempt == Some(nth))
                && let Some(tour) = blocks::attempt(ring, &mut self.random, budget)?
            {
                return Ok(Some(tour));
            }
            if has_bands
                && plan.bands_attempt == Some(nth)
                && let Some(tour) = bands::attempt(self.problem, budget)?
            {
                return Ok(Some(tour));
            }
        }
        Ok(None)
    }

    fn cover(
        &mut self,
        nth: u32,
        bending_turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Tour>, Halt> {
        let (problem, random, steers) = (self.problem, &mut self.random, self.plan.steers);
        for slot in [&mut self.plan.two_way, &mut self.plan.one_way] {
            let Some(ring) = slot else { continue };
            let has_all_moves = problem.reversible || ring.is_one_way();
            let walk = match cover::cycle(ring, Effort { round: nth }, random, budget) {
                Ok(Some(walk)) => walk,
                Ok(None) => continue,
                Err(Halt::Impossible(_)) if !has_all_moves => {
                    *slot = None;
                    continue;
                }
                Err(halt) => return Err(halt),
            };
            if steers {
                // A regular tour offers steering few changes to make.
                let walk = cover::mix(ring, &walk, random, budget)?;
                let until = budget.steps().saturating_add(bending_turn);
                return Ok(steer::attempt(problem, ring, &walk, until, random, budget)?);
            }
            let which = random.below(ring.tours_per_cycle());
            return Ok(Some(problem.adopt(ring.tour(&walk, which, budget)?)));
        }
        Ok(None)
    }
}
