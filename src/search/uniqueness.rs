//! Whether a puzzle has exactly one solution.

use super::direction;
use super::job::Job;
use super::plan::{self, First};
use crate::board::Tour;
use crate::find::Strategy;
use crate::run::{Halt, Outcome};

/// The solutions of a puzzle that has any, from [`Search::uniqueness`](crate::Search::uniqueness).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uniqueness {
    /// This is the only solution.
    Unique(Tour),
    /// These are two solutions, and there may be more.
    Ambiguous(Tour, Tour),
}

pub(super) fn settle(job: &mut Job) -> Result<Uniqueness, Halt> {
    job.strategy = Strategy::Auto;
    job.prepare()?;
    let is_a_loop = job.problem.has_any_start();
    if is_a_loop {
        job.part.fix_start(&mut job.problem);
    }
    let First { tour, listing } = job.first()?;
    let twin =
        (is_a_loop && job.problem.reversible).then(|| direction::turned(job, &tour)).transpose()?;
    let mut listing = match listing {
        Some(listing) => listing,
        None => plan::list(&job.problem, job.strategy, Some(tour.try_clone()?), &mut job.budget)?,
    };
    while let Outcome::Found(other) = listing.run(&mut job.budget, u64::MAX)? {
        if other != tour && twin.as_ref() != Some(&other) {
            return Ok(Uniqueness::Ambiguous(tour, other));
        }
    }
    // The only solution does not depend on the seed, so nor may its direction.
    Ok(Uniqueness::Unique(match twin {
        Some(twin) if !direction::is_forwards(job, &tour)? => twin,
        _ => tour,
    }))
}
