//! Finds a tour that shows no pattern.

use super::plan::{self, First};
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Random};

pub(super) fn find(problem: &Problem, budget: &mut Budget) -> Result<First, Halt> {
    // A symmetric tour is mixed in its quotient, as a part of the search for it.
    if problem.is_symmetric() {
        let first = plan::symmetric::first_within(problem, true, u64::MAX, budget)?;
        return Ok(first.ok_or(Limit::Steps)?);
    }
    let problem = &mut problem.clone();
    plan::reduce(problem, budget)?;
    let tour = plan::first(problem, budget)?.tour;
    // The seed has had its say in that tour, so this sequence must be another.
    let mut random = Random::new(!problem.seed);
    let tour = plan::mix(problem, &tour, false, &mut random, budget)?.unwrap_or(tour);
    Ok(First { tour, listing: None })
}
