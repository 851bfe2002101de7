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
    listing: Listing,
    finished: bool,
}

/// How far the list of a prepared job has come.
#[derive(Default)]
pub(super) struct Listing {
    /// The first tour, which guides the method and must not come from it again.
    first: Option<Tour>,
    method: Option<Box<dyn Method>>,
}

impl Listing {
    fn is_new(&self) -> bool {
        self.first.is_none() && self.method.is_none()
    }

    pub fn next(&mut self, job: &mut Job) -> Result<Option<Tour>, Halt> {
        let has_twins = job.of_cycles && job.problem.reversible;
        if self.is_new() && job.strategy == Strategy::Auto {
            let First { mut tour, listing } = job.first()?;
            if has_twins && !direction::is_forwards(job, &tour)? {
                tour = direction::turned(job, &tour)?;
            }
            (self.first, self.method) = (Some(tour.try_clone()?), listing);
            if starts_well(job, &tour) {
                return Ok(Some(tour));
            }
        }
        let method = if let Some(method) = &mut self.method {
            method
        } else {
            let guide = self.first.as_ref().map(Tour::try_clone).transpose()?;
            self.method.insert(plan::list(&job.problem, job.strategy, guide, &mut job.budget)?)
        };
        let has_reversals = has_twins && !method.skip_reversals();
        while let Outcome::Found(tour) = method.run(&mut job.budget, u64::MAX)? {
            let is_a_reversal = has_reversals && !direction::is_forwards(job, &tour)?;
            if !is_a_reversal
                && self.first.take_if(|first| *first == tour).is_none()
                && starts_well(job, &tour)
            {
                return Ok(Some(tour));
            }
        }
        Ok(None)
    }
}

/// Whether a tour starts on a square of the job's part.
fn starts_well(&Job { part, ref problem, .. }: &Job, tour: &Tour) -> bool {
    part.is_whole() || part.squares(problem).any(|at| at == tour.start)
}

impl Tours {
    pub(super) fn new(job: Job) -> Self {
        let finished = job.of_cycles && job.problem.len() < 3;
        Self { job: job.for_finding(), listing: Listing::default(), finished }
    }
}

impl Iterator for Tours {
    type Item = Result<Tour, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let prepared = if self.listing.is_new() { self.job.prepare() } else { Ok(()) };
        let next = prepared.and_then(|()| self.listing.next(&mut self.job));
        let item = unless_refuted(next).map(Option::flatten).transpose();
        if !matches!(item, Some(Ok(_))) {
            (self.finished, self.listing) = (true, Listing::default());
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
