//! Which method takes which question under `Auto`, in what order, and for how long.
//!
//! [`takes`] says what each method can obey, [`schedule`] when each runs in the search for a first
//! tour, and [`counting`] how tours are counted. Each hands a question with a symmetry to
//! [`symmetric`]. The files beside this folder decide nothing.

mod batches;
pub(super) mod counting;
pub(super) mod heights;
pub(super) mod methods;
#[cfg(feature = "routes")]
pub(super) mod routes;
mod schedule;
pub(super) mod symmetric;
pub(super) mod takes;

use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, unless_refuted};
pub(super) use batches::Batches;
pub(super) use methods::{list, mix};
pub(super) use schedule::{First, first};

/// What must be done to a question before any method has it.
///
/// Rules that contradict each other are refuted under every strategy. But the textbook ones need to
/// know nothing of the graph, and their steps are promised, so only `Auto` always `examines` it.
pub(super) fn prepare(
    problem: &mut Problem,
    examines: bool,
    budget: &mut Budget,
) -> Result<(), Halt> {
    if examines {
        problem.examine(budget)?;
    }
    prove::ends(problem)?;
    prove::waypoints(problem)?;
    problem.give_waypoint_ends()?;
    prove::links(problem, budget)
}

/// Restates a prepared question's opening as links, if that leaves it no inner numbers.
pub(super) fn reduce(problem: &mut Problem, budget: &mut Budget) -> Result<(), Halt> {
    let Some(kept) = problem.givens_besides_runs() else { return Ok(()) };
    prove::arithmetic(problem, budget)?;
    problem.link_runs(kept, budget)?;
    // The reason would name links that the board does not have.
    unless_refuted(prove::links(problem, budget))?.ok_or_else(|| budget.exhausted())
}
