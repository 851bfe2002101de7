//! Finds a tour that shows no pattern.

use super::plan;
use crate::board::Tour;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Random};

pub(super) fn find(problem: &Problem, budget: &mut Budget) -> Result<Tour, Halt> {
    let problem = &mut problem.clone();
    plan::reduce(problem, budget)?;
    let tour = plan::first(problem, budget)?.tour;
    // The seed has had its say in that tour, so this sequence must be another.
    let mut random = Random::new(!problem.seed);
    Ok(plan::mix(problem, &tour, false, &mut random, budget)?.unwrap_or(tour))
}
