//! Which of the two ways round a cycle stands for it, when every move can be undone.

use crate::board::Tour;
use crate::error::Limit;
use crate::problem::Problem;
use crate::run::Budget;

/// Whether the second square of a closed tour comes before its last, in reading order.
pub(super) fn is_forwards(
    problem: &Problem,
    tour: &Tour,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let (mut second, mut last) = (0, 0);
    problem.graph.each_move(tour.start_index(), budget, |to| match tour.rank(to) {
        1 => second = to,
        rank if rank == problem.len() - 1 => last = to,
        _ => {}
    })?;
    Ok(second < last)
}

/// The same cycle from the same start, the other way round.
pub(super) fn turned(problem: &Problem, tour: &Tour, budget: &mut Budget) -> Result<Tour, Limit> {
    let mut path = budget.table(problem.len(), |_| 0)?;
    for index in problem.graph.indices() {
        path[(problem.len() - tour.rank(index)) % problem.len()] = index as u32;
    }
    problem.tour(path.into_iter(), budget)
}
