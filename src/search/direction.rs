//! The tours that go round one cycle, and which of its two directions stands for it.

use crate::board::Tour;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Limit};

/// Whether the second square of a closed tour comes before its last, in reading order.
pub(super) fn is_forwards(
    problem: &Problem,
    tour: &Tour,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let moves = problem.graph.moves(tour.start, budget)?;
    let with_rank = |rank| moves.iter().find(|&&to| tour.rank(to) == rank);
    Ok(with_rank(1) < with_rank(problem.len() - 1))
}

/// The same cycle from the same start, the other way round.
pub(super) fn turned(problem: &Problem, tour: &Tour, budget: &mut Budget) -> Result<Tour, Limit> {
    let path = problem.path(tour, budget)?;
    problem.tour(path[..1].iter().chain(path[1..].iter().rev()).copied(), budget)
}

/// The same cycle the same way round, with its square `index` given a new `rank`.
pub(super) fn rotated(
    problem: &Problem,
    tour: &Tour,
    Given { rank, index }: Given,
    budget: &mut Budget,
) -> Result<Tour, Limit> {
    let mut path = problem.path(tour, budget)?;
    path.rotate_left((tour.rank(index) + problem.len() - rank) % problem.len());
    problem.tour(path.into_iter(), budget)
}
