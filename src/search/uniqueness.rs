//! Whether a puzzle has exactly one solution.

use super::job::Job;
use super::tours::Listing;
use crate::board::Tour;
use crate::find::Strategy;
use crate::run::Halt;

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
    job.of_cycles = job.problem.has_any_start();
    if job.of_cycles {
        job.part.fix_start(&mut job.problem);
    }
    let mut listing = Listing::default();
    let first = listing.next(job)?.ok_or_else(|| job.budget.exhausted())?;
    Ok(match listing.next(job)? {
        Some(second) => Uniqueness::Ambiguous(first, second),
        None => Uniqueness::Unique(first),
    })
}
