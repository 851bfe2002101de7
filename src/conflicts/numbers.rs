//! The conflicts among the numbers, and between them and the waypoints.

use super::conflict::{Checked, Found};
use super::conflict_kind::ConflictKind as Kind;
use super::written::Written;
use crate::problem::Given;
use alloc::format;

/// Consecutive numbers must be a move apart.
pub(super) fn moves(written: &Written, found: &mut Found) -> Checked {
    let (problem, numbers) = (written.problem, &written.by_rank);
    for (from, to) in numbers.iter().zip(numbers.iter().cycle().skip(1)) {
        let [_, after] = problem.ranks_beside(from.rank);
        if after == Some(to.rank) && !problem.graph.is_move(from.index, to.index) {
            let ((here, number), (there, next)) = (problem.named(from), problem.named(to));
            let words = format!("{next} at {there:?} is not a move from {number} at {here:?}");
            found.add(Kind::NotAMove, &[from.index, to.index], &words)?;
        }
    }
    Ok(())
}

/// A fixed start or end must hold its own number, and no other square may.
pub(super) fn ends(written: &Written, found: &mut Found) -> Checked {
    let problem = written.problem;
    for Given { rank, index } in written.ends() {
        let (square, number) = (problem.square(index), problem.number(rank));
        if let Some(other) = written.index_of(rank).filter(|&other| other != index) {
            let words = format!("{number} belongs on {square:?}, not {:?}", problem.square(other));
            found.add(Kind::WrongEnd, &[index, other], &words)?;
        } else if written.rank_on(index).is_some_and(|held| held != rank) {
            found.add(Kind::WrongEnd, &[index], &format!("{square:?} must hold {number}"))?;
        }
    }
    Ok(())
}

/// The numbers on the waypoints must rise, and leave one for each empty waypoint in between.
pub(super) fn waypoints(written: &Written, found: &mut Found) -> Checked {
    let (problem, in_order) = (written.problem, written.problem.waypoints().in_order());
    let written_below = |rank| written.by_rank.partition_point(|given| given.rank < rank);
    let mut before: Option<(usize, Given)> = None;
    for (later, &index) in (1..).zip(in_order) {
        if problem.graph.is_hole(index) {
            let words = format!("the waypoint {:?} is a hole", problem.square(index));
            found.add(Kind::WaypointOnHole, &[index], &words)?;
        }
        let rank = match later {
            1 => Some(0),
            _ if later == in_order.len() => Some(problem.len() - 1),
            _ => written.rank_on(index),
        };
        let Some(rank) = rank else { continue };
        let Some((earlier, from)) = before.replace((later, Given { rank, index })) else {
            continue;
        };
        let name = |nth, index| format!("waypoint {nth} at {:?}", problem.square(index));
        let taken = || written_below(rank) - written_below(from.rank + 1);
        if rank <= from.rank {
            let words =
                format!("{} comes before {}", name(later, index), name(earlier, from.index));
            found.add(Kind::OutOfOrder, &[from.index, index], &words)?;
        } else if rank - from.rank - taken() < later - earlier {
            let both = format!("{} and {}", name(earlier, from.index), name(later, index));
            let words = format!("too few numbers are left for the waypoints between {both}");
            found.add(Kind::NoRoom, &[from.index, index], &words)?;
        }
    }
    Ok(())
}
