//! The tours that go round one cycle, and which of its two directions stands for it.

use super::job::Job;
use crate::board::Tour;
use crate::problem::Given;
use crate::run::Limit;

/// Whether the second square of a closed tour comes before its last, in reading order.
pub(super) fn is_forwards(job: &mut Job, tour: &Tour) -> Result<bool, Limit> {
    let moves = job.problem.graph.moves(tour.start, &mut job.budget)?;
    Ok(moves.iter().any(|&to| tour.rank(to) == 1 && to < tour.end))
}

/// The same cycle from the same start, the other way round.
pub(super) fn turned(job: &mut Job, tour: &Tour) -> Result<Tour, Limit> {
    let mut path = job.problem.path(tour, &mut job.budget)?;
    path[1..].reverse();
    job.problem.tour(path.into_iter(), &mut job.budget)
}

/// The same cycle the same way round, with one square given a new rank.
pub(super) fn rotated(job: &mut Job, tour: &Tour, entry: Given) -> Result<Tour, Limit> {
    let mut path = job.problem.path(tour, &mut job.budget)?;
    let len = job.problem.len();
    path.rotate_left((tour.rank(entry.index) + len - entry.rank) % len);
    job.problem.tour(path.into_iter(), &mut job.budget)
}
