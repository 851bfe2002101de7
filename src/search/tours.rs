//! The lazy list of tours, or of cycles.

use super::Search;
use super::direction;
use super::mixing;
use super::parts::{self, Part};
use super::plan::{self, First};
use crate::board::Tour;
use crate::find::{Method, Strategy};
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome, unless_refuted};
use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

/// Every tour, from [`Search::tours`](crate::Search::tours), or every cycle, from
/// [`Search::cycles`](crate::Search::cycles). A [`Limit`] is the last item.
#[must_use]
pub struct Tours {
    problem: Problem,
    strategy: Strategy,
    budget: Budget,
    /// Whether the first tour is mixed. The rest are met by the least changes to it.
    mixed: bool,
    /// If so, the question is closed and has a start, and of a cycle's two directions only one is
    /// given.
    of_cycles: bool,
    /// The part asked for, and once it has begun, the squares that its tours may start on.
    part: Part,
    /// The first tour, which guides the listing and must not come from it again.
    first: Option<Tour>,
    listing: Option<Box<dyn Method>>,
    finished: bool,
}

impl Tours {
    pub(super) fn new(
        search: &Search,
        (problem, budget): (Problem, Budget),
        of_cycles: bool,
    ) -> Self {
        let (strategy, mixed, part) = (search.finding_strategy(), search.mixed, search.part);
        let finished = of_cycles && problem.len() < 3;
        Self {
            problem,
            strategy,
            budget,
            mixed,
            of_cycles,
            part,
            first: None,
            listing: None,
            finished,
        }
    }

    fn advance(&mut self) -> Result<Option<Tour>, Halt> {
        let (problem, budget) = (&mut self.problem, &mut self.budget);
        let starts_well = |part: Part, problem: &Problem, tour: &Tour| {
            part.is_whole() || part.squares(problem).any(|at| at == tour.start)
        };
        if self.first.is_none() && self.listing.is_none() {
            // Under every strategy, a cycle's direction counts only if some move cannot be undone.
            let strategy = if self.of_cycles { Strategy::Auto } else { self.strategy };
            self.part = parts::prepare(problem, self.part, strategy, budget)?;
            if self.strategy == Strategy::Auto {
                let First { mut tour, listing } = mixing::first(problem, self.mixed, budget)?;
                if self.of_cycles
                    && problem.reversible
                    && !direction::is_forwards(problem, &tour, budget)?
                {
                    tour = direction::turned(problem, &tour, budget)?;
                }
                (self.first, self.listing) = (Some(tour.try_clone()?), listing);
                if starts_well(self.part, problem, &tour) {
                    return Ok(Some(tour));
                }
            }
        }
        let listing = if let Some(listing) = &mut self.listing {
            listing
        } else {
            let guide = self.first.as_ref().map(Tour::try_clone).transpose()?;
            self.listing.insert(plan::list(problem, self.strategy, guide, budget)?)
        };
        let has_reversals = self.of_cycles && problem.reversible && !listing.skip_reversals();
        while let Outcome::Found(tour) = listing.run(budget, u64::MAX)? {
            let is_a_reversal = has_reversals && !direction::is_forwards(problem, &tour, budget)?;
            if !is_a_reversal
                && self.first.take_if(|first| *first == tour).is_none()
                && starts_well(self.part, problem, &tour)
            {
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
        let item = unless_refuted(self.advance()).map(Option::flatten).transpose();
        if !matches!(item, Some(Ok(_))) {
            (self.finished, self.listing) = (true, None);
        }
        item
    }
}

impl FusedIterator for Tours {}

impl fmt::Debug for Tours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tours").field("steps", &self.budget.steps()).finish_non_exhaustive()
    }
}
