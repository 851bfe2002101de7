//! Proofs that need no search. Those that come from a matching are with the engines that build one.

mod arithmetic;
mod connection;
mod crossing;
mod rooms;
mod rules;
mod symmetry;

use crate::problem::Problem;
use crate::run::{Budget, Halt};
pub(crate) use arithmetic::arithmetic;
#[cfg(feature = "routes")]
pub(crate) use arithmetic::closing_move;
pub(crate) use connection::{connection, stages};
pub(crate) use crossing::crossing;
pub(crate) use rooms::rooms;
pub(crate) use rules::{ends, links, waypoints};
pub(crate) use symmetry::symmetry;

/// The proofs from the numbers, the colours and the shape of the board, the cheapest first.
pub(crate) fn all(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    arithmetic(problem, budget)?;
    crossing(problem, budget)?;
    connection(problem, budget)?;
    // A plain rectangle has no rooms to speak of, and may be very large.
    if problem.graph.rectangle().is_none() {
        rooms(problem, budget)?;
    }
    Ok(())
}
