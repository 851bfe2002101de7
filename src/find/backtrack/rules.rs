//! Whether one more move keeps the links and the order of the waypoints.
//!
//! A link is checked as the path leaves its first square and again as it comes to the second, so a
//! path that has broken a rule is never extended.

use super::path::Path;
use crate::problem::Problem;

/// Whether there is anything for [`allow`] to check.
pub(super) fn apply(problem: &Problem) -> bool {
    !problem.links().is_empty() || problem.waypoints().has_inner()
}

/// Whether the path may go on from its `head` to the free square `to`.
#[inline(never)]
pub(super) fn allow(path: &Path, head: usize, to: usize) -> bool {
    let problem = &path.problem;
    let is_early = problem.waypoints().previous(to).is_some_and(|before| path.is_free(before));
    // The closing move may keep one link, from the last square to the start.
    let may_leave_one = problem.is_closed() && path.len == 1;
    let closes = |partner| problem.is_closed() && path.free() == 1 && partner == path.start();
    let left = problem.links().partners(head).filter(|&at| at != to && path.is_free(at)).count();
    let mut passed = problem.links().partners(to).filter(|&at| at != head && !path.is_free(at));
    !is_early && left <= usize::from(may_leave_one) && passed.all(closes)
}
