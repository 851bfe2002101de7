//! The lazy list of tours, or of cycles.

use super::direction;
use super::job::Job;
use super::plan::{self, First};
use crate::board::Tour;
use crate::find::{Method, Strategy};
use crate::run::{Halt, Limit, Outcome, unless_refuted};
use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

/// Every tour, from [`Search::tours`](crate::Search::tours), or every cycle, from
/// [`Search::cycles`](crate::Search::cycles). A [`Limit`] is the last item.
#[must_use]
pub struct Tours {
    job: Job,
    /// The first tour, which guides the listing and must not come from it again.
    first: Option<Tour>,
    listing: Option<Box<dyn Method>>,
    finished: bool,
}

impl Tours {
    pub(super) fn new(job: Job) -> Self {
        let finished = job.of_cycles && job.problem.len() < 3;
        Self { job: job.for_finding(), first: None, listing: None, finished }
    }

    /// Whether a tour starts on a square of the job's part.
    fn starts_well(&Job { part, ref problem, .. }: &Job, tour: &Tour) -> bool {
        part.is_whole() || part.squares(problem).any(|at| at == tour.start)
    }

    fn advance(&mut self) -> Result<Option<Tour>, Halt> {
        let job = &mut self.job;
        if self.first.is_none() && self.listing.is_none() {
            job.prepare()?;
            if job.strategy == Strategy::Auto {
                let First { mut tour, listing } = job.first()?;
                if job.of_cycles && job.problem.reversible && !direction::is_forwards(job, &tour)? {
                    tour = direction::turned(job, &tour)?;
                }
                (self.first, self.listing) = (Some(tour.try_clone()?), listing);
                if Self::starts_well(job, &tour) {
                    return Ok(Some(tour));
                }
            }
        }
        let listing = if let Some(listing) = &mut self.listing {
            listing
        } else {
            let guide = self.first.as_ref().map(Tour::try_clone).transpose()?;
            self.listing.insert(plan::list(&job.problem, job.strategy, guide, &mut job.budget)?)
        };
        let has_reversals = job.of_cycles && job.problem.reversible && !listing.skip_reversals();
        while let Outcome::Found(tour) = listing.run(&mut job.budget, u64::MAX)? {
            let is_a_reversal = has_reversals && !direction::is_forwards(job, &tour)?;
            if !is_a_reversal
                && self.first.take_if(|first| *first == tour).is_none()
                && Self::starts_well(job, &tour)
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
        f.debug_struct("Tours").field("steps", &self.job.budget.steps()).finish_non_exhaustive()
    }
}
