//! The conflicts among the numbers, and between them and the waypoints.

use super::conflict::{Cause, Conflict, report};
use super::written::Written;
use crate::memory::NoMemory;
use crate::problem::Given;
use alloc::vec::Vec;

/// Consecutive numbers must be a move apart.
pub(super) fn moves(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let (problem, numbers) = (written.problem, &written.by_rank);
    for (from, to) in numbers.iter().zip(numbers.iter().cycle().skip(1)) {
        let [_, after] = problem.ranks_beside(from.rank);
        if after == Some(to.rank) && !problem.graph.is_move(from.index, to.index) {
            let cause =
                Cause::NotAMove { from: problem.number(from.rank), to: problem.number(to.rank) };
            report(found, problem, cause, [from.index, to.index])?;
        }
    }
    Ok(())
}

/// A fixed start or end must hold its own number, and no other square may.
pub(super) fn ends(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let problem = written.problem;
    for Given { rank, index } in written.ends() {
        let elsewhere = written.index_of(rank).filter(|&other| other != index);
        if elsewhere.is_some() || written.rank_on(index).is_some_and(|held| held != rank) {
            let cause = Cause::WrongEnd { number: problem.number(rank) };
            report(found, problem, cause, [index].into_iter().chain(elsewhere))?;
        }
    }
    Ok(())
}

/// The numbers on the waypoints must rise, and leave one for each empty waypoint in between.
pub(super) fn waypoints(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let (problem, in_order) = (written.problem, written.problem.waypoints().in_order());
    let written_below = |rank| written.by_rank.partition_point(|given| given.rank < rank);
    let mut before: Option<(usize, Given)> = None;
    for (later, &index) in (1..).zip(in_order) {
        if problem.graph.is_hole(index) {
            report(found, problem, Cause::WaypointOnHole, [index])?;
        }
        let rank = match later {
            1 => Some(0),
            _ if later == in_order.len() => Some(problem.len() - 1),
            _ => written.rank_on(index),
        };
        let Some(rank) = rank else { continue };
        if let Some((earlier, from)) = before.replace((later, Given { rank, index })) {
            let cause = if rank <= from.rank {
                Cause::OutOfOrder { earlier, later }
            } else {
                let taken = written_below(rank) - written_below(from.rank + 1);
                if rank - from.rank - taken >= later - earlier {
                    continue;
                }
                Cause::NoRoom { earlier, later }
            };
            report(found, problem, cause, [from.index, index])?;
        }
    }
    Ok(())
}
