//! What `Auto` can tell about a path without trying its moves. It never loses a tour.

use super::path::Path;
use crate::problem::Problem;

pub(super) enum Verdict {
    Dead,
    /// This square must come next.
    Forced(usize),
    Open,
}

/// Whether the colours let a tour start on a square.
pub(super) fn may_start(problem: &Problem, index: usize) -> bool {
    let Some(colours) = problem.colours else { return true };
    let dark = problem.is_dark(index);
    match problem.givens.first() {
        Some(given) => (dark == problem.is_dark(given.index)) == (given.rank % 2 == 0),
        None => colours.dark == colours.light || dark == Some(colours.dark > colours.light),
    }
}

pub(super) fn judge(problem: &Problem, path: &Path, head: usize) -> Verdict {
    if path.free() == 1 {
        return Verdict::Open;
    }
    let too_far = problem.next_given(path.len()).is_some_and(|given| {
        !problem.graph.may_reach(head, given.index, given.rank + 1 - path.len())
    });
    let no_way_back = problem.closed && path.entries(path.start()) == 0;
    let mut dead = too_far || no_way_back || path.cornered > 1 + path.cornered_exits as usize;
    let is_free = |index| path.place_if_free(index).is_some();
    let may_end =
        |index| path.allows(problem.end(), index) && problem.may_finish(path.start(), index);
    path.reversed.each_move(head, |from| {
        dead |= is_free(from) && path.exits(from) == 0 && !may_end(from);
    });
    let mut forced = None;
    problem.graph.each_move(head, |to| {
        let cornered = || path.exits(to) <= path.cornered_exits && !may_end(to);
        if is_free(to) && (path.entries(to) == 0 || cornered()) {
            dead |= forced.replace(to).is_some();
        }
    });
    if dead { Verdict::Dead } else { forced.map_or(Verdict::Open, Verdict::Forced) }
}
