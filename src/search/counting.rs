//! Counts tours by the methods that the plan picks.

use super::Search;
use super::parts::{self, Part};
use super::plan::counting::{self, Counter};
use super::plan::takes;
use crate::count::Count;
use crate::find::Strategy;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Limit, unless_refuted};
use num_bigint::BigUint;

/// A proof that there is no tour counts as 0. For `cycles`, the question is closed and its one given
/// is a start.
pub(super) fn count(
    search: &Search,
    (mut problem, mut budget): (Problem, Budget),
    cycles: bool,
) -> Result<Count, Limit> {
    if cycles && problem.len() < 3 {
        return Ok(Count(BigUint::ZERO));
    }
    // Under every strategy, a cycle's direction counts only if some move cannot be undone.
    let (strategy, budget) = (search.strategy, &mut budget);
    let starts = parts::prepare(
        &mut problem,
        search.part,
        if cycles { Strategy::Auto } else { strategy },
        budget,
    );
    let counted =
        unless_refuted(starts.and_then(|starts| census(&problem, starts, strategy, budget)))?;
    let count =
        counted.map_or(BigUint::ZERO, |counted| counted.tours * counted.rotations.unwrap_or(1));
    budget.progress.swept = problem.len();
    budget.poll()?;
    Ok(Count(if cycles && problem.reversible { count / 2u8 } else { count }))
}

/// A count, and how it was made.
pub(super) struct Census {
    pub tours: BigUint,
    pub counter: Counter,
    /// If the question was counted [from any one start](Problem::with_any_start), the number of
    /// its tours that each of those stands for.
    pub rotations: Option<usize>,
}

/// The question has been [prepared](parts::prepare), which left it these `starts`.
pub(super) fn census(
    problem: &Problem,
    starts: Part,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Census, Halt> {
    if strategy != Strategy::Auto && starts.is_whole() {
        let (tours, counter) = counting::list_all(problem, strategy, budget)?;
        return Ok(Census { tours, counter, rotations: None });
    }
    prove::all(problem, budget)?;
    let rotations =
        takes::rotations(problem).map(|all| (starts.index..all).step_by(starts.of).len());
    let (tours, counter) = match rotations {
        Some(_) => counting::count(&problem.with_any_start(), budget)?,
        None => counting::count(problem, budget)?,
    };
    Ok(Census { tours, counter, rotations })
}
