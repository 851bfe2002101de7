//! The lazy list of tours.

use super::engine::Engine;
use super::finding::{self, First};
use super::plan;
use crate::board::Tour;
use crate::error::Limit;
use crate::find::cover::Randomness;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::run::{Budget, Halt};
use core::iter::FusedIterator;

/// Every tour, from [`Search::tours`](crate::Search::tours). A [`Limit`] is the last item.
#[derive(Debug)]
#[must_use]
pub struct Tours {
    problem: Problem,
    strategy: Strategy,
    budget: Budget,
    engine: Option<Engine>,
    /// The first tour, if a quick method found it. It guides the engine, which must then skip it.
    given_out: Option<Tour>,
    finished: bool,
}

impl Tours {
    pub(super) fn new(problem: Problem, strategy: Strategy, budget: Budget) -> Self {
        Self { problem, strategy, budget, engine: None, given_out: None, finished: false }
    }

    #[inline]
    fn advance(&mut self) -> Result<Option<Tour>, Halt> {
        let (problem, budget) = (&mut self.problem, &mut self.budget);
        let engine = match &mut self.engine {
            Some(engine) => engine,
            None if self.given_out.is_some() => {
                let guide = self.given_out.as_ref().map(Tour::try_clone).transpose()?;
                self.engine.insert(Engine::new(problem, self.strategy, guide, budget)?)
            }
            None if self.strategy == Strategy::Auto => {
                plan::prepare(problem, self.strategy, budget)?;
                let First { tour, engine } = finding::first(problem, Randomness::Sparse, budget)?;
                match engine {
                    Some(engine) => self.engine = Some(engine),
                    None => self.given_out = Some(tour.try_clone()?),
                }
                return Ok(Some(tour));
            }
            None => {
                plan::prepare(problem, self.strategy, budget)?;
                self.engine.insert(Engine::new(problem, self.strategy, None, budget)?)
            }
        };
        while let Outcome::Found(tour) = engine.run(problem, budget, u64::MAX)? {
            if self.given_out.take_if(|first| *first == tour).is_none() {
                return Ok(Some(tour));
            }
        }
        Ok(None)
    }
}

impl Iterator for Tours {
    type Item = Result<Tour, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let item = match self.advance() {
            Ok(Some(tour)) => return Some(Ok(tour)),
            Err(Halt::Limit(limit)) => Some(Err(limit)),
            Ok(None) | Err(Halt::Impossible(_)) => None,
        };
        (self.finished, self.engine) = (true, None);
        item
    }
}

impl FusedIterator for Tours {}
