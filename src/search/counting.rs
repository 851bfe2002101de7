//! Counts tours by the methods that the plan picks.

use super::job::Job;
use super::plan::counting::{self, Counted, Purpose};
use super::plan::takes;
use crate::count::Count;
use crate::find::Strategy;
use crate::prove;
use crate::run::{Halt, Limit, unless_refuted};
use num_bigint::BigUint;

/// A proof that there is no tour counts as 0.
pub(super) fn count(job: &mut Job) -> Result<Count, Limit> {
    if job.of_cycles && job.problem.len() < 3 {
        return Ok(Count(BigUint::ZERO));
    }
    let tours = match unless_refuted(with_rotations(job, Purpose::Total))? {
        Some((counted, rotations)) => counted.tours * rotations.unwrap_or(1),
        None => BigUint::ZERO,
    };
    finish(job, tours)
}

/// The answer to a job whose question has so many `tours`.
pub(super) fn finish(job: &mut Job, tours: BigUint) -> Result<Count, Limit> {
    job.budget.progress.swept = job.problem.len();
    job.budget.poll()?;
    Ok(Count(if job.of_cycles && job.problem.reversible { tours / 2u8 } else { tours }))
}

/// A closed question may be counted from any one start. The number that then comes with the count
/// is how many of the question's tours each of those stands for.
pub(super) fn with_rotations(
    job: &mut Job,
    purpose: Purpose,
) -> Result<(Counted, Option<usize>), Halt> {
    job.prepare()?;
    let Job { ref problem, ref mut budget, strategy, part, .. } = *job;
    if strategy != Strategy::Auto && part.is_whole() {
        return Ok((counting::list_all(problem, strategy, budget)?, None));
    }
    prove::all(problem, budget)?;
    let rotations = takes::rotations(problem).map(|all| (part.index..all).step_by(part.of).len());
    let from_one_start = rotations.map(|_| problem.with_any_start());
    Ok((counting::count(from_one_start.as_ref().unwrap_or(problem), purpose, budget)?, rotations))
}
