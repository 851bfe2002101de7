//! Gathers the witnesses for each split.
//!
//! A listing and [`descents`](super::descents) take turns, until the one has every tour or the
//! other has enough. If neither gets there, the rest are mixed from one another, which is slower
//! and less fair. After a split, those on the side that is taken serve again.

use super::descents::Descents;
use super::witness::{self, Witness};
use crate::board::Tour;
use crate::error::Limit;
use crate::find::{Outcome, Strategy};
use crate::memory::TryPush;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Random};
use crate::search::engine::Engine;
use crate::search::plan::Witnessing;
use crate::search::{finding, mixing};
use alloc::vec::Vec;

/// The first tours of a listing are much alike, and so count for next to nothing. But they do
/// differ, which the others might not.
const FIRST_FEW: usize = 4;
const WEIGHT_OF_THE_FIRST: f64 = 0.01;

pub(super) struct Panel {
    pub witnesses: Vec<Witness>,
    /// Whether they are all the tours.
    is_complete: bool,
    plan: Witnessing,
    random: Random,
}

impl Panel {
    pub fn new(plan: Witnessing) -> Self {
        Self { witnesses: Vec::new(), is_complete: false, plan, random: Random::new(0) }
    }

    /// Adds to the witnesses until there are enough, or proves that there is no tour.
    pub fn fill(&mut self, problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
        if self.is_complete {
            return Ok(());
        }
        let first = match self.witnesses.first() {
            Some(witness) => witness.tour.try_clone()?,
            None => finding::first(problem, budget)?.tour,
        };
        let mut engine = Engine::new(problem, Strategy::Auto, Some(first.try_clone()?), budget)?;
        let (mut listed, mut descents) = (Vec::new(), Descents::new(problem, &first, budget)?);
        let wanted = self.plan.worth as f64 - witness::worth(&self.witnesses);
        for turn in self.plan.turns(problem) {
            let until = budget.steps().saturating_add(turn.listing);
            if self.list(&mut engine, problem, until, &mut listed, budget)? {
                (self.witnesses, self.is_complete) = (listed, true);
                return Ok(());
            }
            if descents.go_on(problem, wanted, turn.descents, &mut self.random, budget)? {
                break;
            }
        }
        let descended = descents.witnesses();
        let missing = wanted - witness::weight(&descended);
        listed.truncate(FIRST_FEW);
        for witness in &mut listed {
            witness.weight = WEIGHT_OF_THE_FIRST;
        }
        for witness in descended.into_iter().chain(listed) {
            self.witnesses.try_push(witness)?;
        }
        self.mix(problem, first, missing as usize, budget)
    }

    /// Goes on with a listing. True if it has ended.
    fn list(
        &self,
        engine: &mut Engine,
        problem: &Problem,
        until: u64,
        listed: &mut Vec<Witness>,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        while listed.len() < self.plan.most_listed {
            match engine.run(problem, budget, until)? {
                Outcome::Found(tour) => listed.try_push(Witness::new(tour, 1.0, budget)?)?,
                Outcome::Done => return Ok(true),
                Outcome::Paused => break,
            }
        }
        Ok(false)
    }

    /// Adds so many tours, each mixed from the last or else found with another seed.
    fn mix(
        &mut self,
        problem: &Problem,
        mut last: Tour,
        count: usize,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let until = budget.steps().saturating_add(Witnessing::FINDING_STEPS);
        for _ in 0..count {
            last = match mixing::mix(problem, &last, &mut self.random, budget)? {
                Some(mixed) => mixed,
                None if budget.steps() > until => break,
                None => {
                    let reseeded = Problem { seed: self.random.word(), ..problem.clone() };
                    finding::first(&reseeded, budget)?.tour
                }
            };
            self.witnesses.try_push(Witness::new(last.try_clone()?, 1.0, budget)?)?;
        }
        Ok(())
    }
}
