//! The lazy list of tours, or of cycles.

use super::direction;
use super::engine::Engine;
use super::finding::First;
use super::mixing;
use super::parts::{self, Part};
use crate::board::Tour;
use crate::error::Limit;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::run::{Budget, Halt};
use core::iter::FusedIterator;

/// Every tour, from [`Search::tours`](crate::Search::tours), or every cycle, from
/// [`Search::cycles`](crate::Search::cycles). A [`Limit`] is the last item.
#[derive(Debug)]
#[must_use]
pub struct Tours {
    problem: Problem,
    strategy: Strategy,
    budget: Budget,
    items: Items,
    /// Whether the first tour is mixed. The rest are met by the least changes to it.
    mixed: bool,
    /// The part asked for, and once it has begun, the squares that its tours may start on.
    part: Part,
    engine: Option<Engine>,
    /// The first tour, if the engine has yet to meet it. It guides the engine, which must skip it.
    given_out: Option<Tour>,
    finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Items {
    Tours,
    /// The question is closed and has a start, and of a cycle's two directions only one is given.
    Cycles,
}

impl Tours {
    pub(super) fn new(problem: Problem, part: Part, strategy: Strategy, budget: Budget) -> Self {
        let items = Items::Tours;
        Self {
            problem,
            strategy,
            budget,
            items,
            mixed: false,
            part,
            engine: None,
            given_out: None,
            finished: false,
        }
    }

    /// The question is closed, and its one given is a start.
    pub(super) fn of_cycles(
        problem: Problem,
        part: Part,
        strategy: Strategy,
        budget: Budget,
    ) -> Self {
        let finished = problem.len() < 3;
        Self { items: Items::Cycles, finished, ..Self::new(problem, part, strategy, budget) }
    }

    pub(super) fn mixed_if(self, mixed: bool) -> Self {
        Self { mixed, ..self }
    }

    /// Makes the engine or, under `Auto`, finds the first tour.
    fn begin(&mut self) -> Result<Option<Tour>, Halt> {
        let (problem, budget) = (&mut self.problem, &mut self.budget);
        self.part = match self.items {
            Items::Tours => parts::prepare(problem, self.part, self.strategy, budget)?,
            Items::Cycles => parts::prepare_for_cycles(problem, self.part, budget)?,
        };
        if self.strategy != Strategy::Auto {
            self.engine = Some(Engine::new(problem, self.strategy, None, budget)?);
            return Ok(None);
        }
        let First { mut tour, engine } = mixing::first(problem, self.mixed, budget)?;
        let is_twin = self.is_twin(&tour)?;
        if is_twin {
            tour = direction::turned(&self.problem, &tour, &mut self.budget)?;
        }
        // The search of edges goes on to the next cycle, and any other engine to the next tour.
        if engine.as_ref().is_none_or(|engine| is_twin && !matches!(engine, Engine::Edges(_))) {
            self.given_out = Some(tour.try_clone()?);
        }
        self.engine = engine;
        Ok(self.starts_well(&tour).then_some(tour))
    }

    #[inline]
    fn starts_well(&self, tour: &Tour) -> bool {
        self.part.is_whole() || self.part.squares(&self.problem).any(|at| at == tour.start_index())
    }

    /// Whether a tour only goes round another item the other way.
    #[inline]
    fn is_twin(&mut self, tour: &Tour) -> Result<bool, Limit> {
        Ok(self.has_twins() && !direction::is_forwards(&self.problem, tour, &mut self.budget)?)
    }

    #[inline]
    fn has_twins(&self) -> bool {
        self.items == Items::Cycles && self.problem.reversible
    }

    /// The engine's next tour that is no twin.
    #[inline]
    fn next_found(&mut self) -> Result<Option<Tour>, Limit> {
        let has_twins = self.has_twins();
        loop {
            let outcome = match &mut self.engine {
                Some(Engine::Edges(edges)) if has_twins => {
                    return edges.next_forwards(&mut self.budget);
                }
                Some(engine) => engine.run(&self.problem, &mut self.budget, u64::MAX)?,
                None => Outcome::Done,
            };
            let Outcome::Found(tour) = outcome else { return Ok(None) };
            if !self.is_twin(&tour)? {
                return Ok(Some(tour));
            }
        }
    }

    #[inline]
    fn advance(&mut self) -> Result<Option<Tour>, Halt> {
        let has_begun = self.engine.is_some() || self.given_out.is_some();
        if !has_begun && let Some(first) = self.begin()? {
            return Ok(Some(first));
        }
        if self.engine.is_none() {
            let guide = self.given_out.as_ref().map(Tour::try_clone).transpose()?;
            self.engine = Some(Engine::new(&self.problem, self.strategy, guide, &mut self.budget)?);
        }
        while let Some(tour) = self.next_found()? {
            let is_new = self.given_out.take_if(|first| *first == tour).is_none();
            if is_new && self.starts_well(&tour) {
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
