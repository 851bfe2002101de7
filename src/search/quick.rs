//! Tries the quick methods, which may fail and then prove nothing.

use crate::board::Tour;
use crate::error::Limit;
use crate::find::blocks;
use crate::find::cover::{self, Effort};
use crate::find::steer;
use crate::problem::{Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt, Random, unless_refuted};

pub(super) struct Quick<'a> {
    problem: &'a Problem,
    /// The question, less its one-way moves and the givens that a ring cannot hold.
    pub ring: Option<Ring>,
    /// Whether the ring has all the moves, so that what refutes it refutes the question.
    pub is_exact: bool,
    disorderly: bool,
    random: Random,
}

impl<'a> Quick<'a> {
    pub fn new(problem: &'a Problem, disorderly: bool) -> Self {
        let (is_exact, random) = (problem.reversible, Random::new(problem.seed));
        Self { problem, ring: None, is_exact, disorderly, random }
    }

    fn relaxed(&self, budget: &mut Budget) -> Result<Option<Ring>, Limit> {
        let problem = self.problem;
        let kept = problem.givens().iter().enumerate().filter(|&(nth, given)| {
            if problem.is_closed() && problem.is_numbered() {
                nth == 0
            } else {
                !problem.is_numbered() || [0, problem.len() - 1].contains(&given.rank)
            }
        });
        let mut relaxed = problem.with_givens(kept.map(|(_, &given)| given).collect());
        if !self.is_exact {
            relaxed.graph = problem.graph.two_way(usize::MAX, budget)?;
            relaxed.examine(budget)?;
            if unless_refuted(prove::arithmetic(&relaxed, budget))?.is_none() {
                return Ok(None);
            }
        }
        Ok(Ring::new(&relaxed))
    }

    /// Rounds are counted from 0, and each tries harder than the last.
    pub fn attempt(
        &mut self,
        round: u32,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Tour>, Halt> {
        let problem = self.problem;
        if round == 0 {
            self.ring = self.relaxed(budget)?;
            if let Some(ring) =
                self.ring.as_ref().filter(|_| !self.disorderly && !problem.is_numbered())
                && let Some(tour) = blocks::attempt(ring, &mut self.random, budget)?
            {
                return Ok(Some(problem.adopt(tour)));
            }
            prove::connection(problem, budget)?;
        }
        let Some(ring) = &self.ring else { return Ok(None) };
        let effort = Effort { round, disorderly: self.disorderly || problem.is_numbered() };
        let walk = match cover::cycle(ring, effort, &mut self.random, budget) {
            Ok(Some(walk)) => walk,
            Err(Halt::Impossible(_)) if !self.is_exact => {
                self.ring = None;
                return Ok(None);
            }
            failure => return failure.map(|_| None),
        };
        if problem.is_numbered() {
            let until = budget.steps().saturating_add(turn);
            return Ok(steer::attempt(problem, ring, &walk, until, &mut self.random, budget)?);
        }
        budget.poll()?;
        let which = self.random.below(ring.tours_per_cycle());
        Ok(Some(problem.adopt(ring.tour(&walk, which, budget)?)))
    }
}
