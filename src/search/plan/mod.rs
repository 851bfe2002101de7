//! Which method takes which question under `Auto`, in what order, and for how long.
//!
//! ```text
//! question               quick, and may fail      first tour   the rest   counted by
//! a uniform rectangle    blocks or bands, cover   learning     edges      frontier or subsets
//! any other shape        cover                    learning     edges      frontier or subsets
//! inner waypoints        cover, then steer        edges        edges      listing or subsets
//! inner numbers          reroute, or as above     clauses      clauses    listing
//! ```
//!
//! Backtracking takes what a complete search refuses, and all of `Plain` and `Warnsdorff`. The
//! files beside this folder carry the plan out, and decide nothing.

#![allow(clippy::large_enum_variant, reason = "there is one plan at a time")]

mod batches;
mod quick;
mod rounds;
mod tables;
mod takes;
mod witnessing;

use crate::find::Strategy;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt};
pub(super) use batches::Batches;
pub(super) use quick::{QuickPlan, quick};
pub(super) use rounds::{Complete, Round, complete};
pub(super) use tables::{CountPlan, Listing, Table, count, listing_turn, proving_turn};
pub(super) use takes::{edges_ring, learning_ring, mixing_ring, numbered_square, rotations};
#[cfg(test)]
pub(super) use takes::{frontier_ring, reroute_takes, steer_takes, subsets_takes};
pub(super) use witnessing::Witnessing;

/// What must be done to a question before any method has it.
///
/// Rules that contradict each other are refuted under every strategy. But the textbook ones need to
/// know nothing of the graph, and their steps are promised, so they are spared the look at it.
pub(super) fn prepare(
    problem: &mut Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<(), Halt> {
    if strategy == Strategy::Auto {
        problem.examine(budget)?;
    }
    prove::ends(problem)?;
    prove::waypoints(problem)?;
    problem.give_waypoint_ends()?;
    prove::links(problem, budget)
}
