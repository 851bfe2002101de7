//! Finds a tour that shows no pattern.

use super::plan::{self, takes};
use crate::board::Tour;
use crate::find::cover;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Random};

pub(super) fn find(problem: &Problem, budget: &mut Budget) -> Result<Tour, Halt> {
    let problem = &mut problem.clone();
    plan::reduce(problem, budget)?;
    let tour = plan::first(problem, budget)?.tour;
    // The seed has had its say in that tour, so this sequence must be another.
    let mut random = Random::new(!problem.seed);
    Ok(mix(problem, &tour, false, &mut random, budget)?.unwrap_or(tour))
}

/// Another tour of the question. `None` if the plan has no ring to mix it in.
pub(super) fn mix(
    problem: &Problem,
    tour: &Tour,
    is_brief: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let Some(ring) = takes::mixing_ring(problem, tour)? else { return Ok(None) };
    let walk = cover::mix(&ring, &problem.path(tour, budget)?, is_brief, random, budget)?;
    let which = random.below(ring.tours_per_cycle());
    Ok(Some(ring.tour(&walk, which, budget)?))
}
