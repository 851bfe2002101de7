//! The conflicts of the links: one at a time, at a square, and along a line of them.

use super::conflict::{Checked, Found};
use super::conflict_kind::ConflictKind as Kind;
use super::written::Written;
use crate::memory::{self, NoMemory};
use alloc::format;

const NO_MOVE: &str = "no move joins them";
const APART: &str = "their numbers are not consecutive";
const HEMMED_IN: &str = "the numbers next to its own are elsewhere";

/// A link must be a move, between squares that can hold consecutive numbers.
pub(super) fn each_link(written: &Written, found: &mut Found) -> Checked {
    let problem = written.problem;
    for (one, other) in problem.links().pairs() {
        let is_hemmed_in = |rank| {
            let mut neighbours = problem.ranks_beside(rank).into_iter().flatten();
            neighbours.all(|neighbour| written.index_of(neighbour).is_some())
        };
        let (kind, [one, other], fault) = match (written.rank_on(one), written.rank_on(other)) {
            _ if !problem.graph.joins(one, other) => (Kind::UnplayableLink, [one, other], NO_MOVE),
            (Some(rank), next @ Some(_)) if !problem.ranks_beside(rank).contains(&next) => {
                (Kind::BrokenLink, [one, other], APART)
            }
            (Some(rank), None) if is_hemmed_in(rank) => (Kind::BrokenLink, [one, other], HEMMED_IN),
            (None, Some(rank)) if is_hemmed_in(rank) => (Kind::BrokenLink, [other, one], HEMMED_IN),
            _ => continue,
        };
        let (here, there) = (problem.square(one), problem.square(other));
        let words = match fault {
            HEMMED_IN => format!("{here:?} is linked to {there:?}, but {fault}"),
            _ => format!("{here:?} and {there:?} are linked, but {fault}"),
        };
        found.add(kind, &[one, other], &words)?;
    }
    Ok(())
}

/// A square has at most two links, and an end of an open tour has one.
pub(super) fn each_square(written: &Written, found: &mut Found) -> Checked {
    let problem = written.problem;
    for index in problem.links().squares() {
        let is_an_end = written.ends().any(|end| end.index == index)
            || written.rank_on(index).is_some_and(|rank| rank == 0 || rank == problem.len() - 1);
        let most = if is_an_end && !problem.is_closed() { 1 } else { 2 };
        let partners = problem.links().partners(index);
        if partners.clone().count() > most {
            let words =
                format!("{:?} has more links than the line can take", problem.square(index));
            let squares = memory::collected([index].into_iter().chain(partners))?;
            found.add(Kind::TooManyLinks, &squares, &words)?;
        }
    }
    Ok(())
}

/// A line of links must not close or end too soon, and must meet its waypoints in turn.
pub(super) fn each_line(written: &Written, found: &mut Found) -> Checked {
    let (problem, links) = (written.problem, written.problem.links());
    links.each_line(problem.graph.area(), &mut |line| {
        let [first, .., last] = *line else { return Ok(()) };
        let from = problem.square(first);
        let to = problem.square(last);
        let is_whole = line.len() == problem.len();
        let is_an_end = |at| written.ends().any(|end| end.index == at);
        if line.len() > 2 && links.contains(first, last) && !(is_whole && problem.is_closed()) {
            let words = format!("the links through {from:?} close a loop too soon");
            found.add(Kind::Loop, line, &words)?;
        } else if !waypoints_along(line, found)?
            && is_an_end(first)
            && is_an_end(last)
            && !is_whole
            && !(problem.is_closed() && line.len() == 2)
        {
            let words = format!("the line runs from {from:?} to {to:?}, and leaves squares out");
            found.add(Kind::EndsEarly, &[first, last], &words)?;
        }
        Ok(())
    })
}

/// Reports each two waypoints that a line wrongly joins, and says whether there were any.
fn waypoints_along(line: &[usize], found: &mut Found) -> Result<bool, NoMemory> {
    let problem = found.problem;
    let waypoints = found.problem.waypoints();
    let known = found.all.len();
    let met = line.iter().filter_map(|&index| Some((waypoints.place(index)? + 1, index)));
    for (one, other) in met.clone().zip(met.skip(1)) {
        let ((earlier, from), (later, to)) = (one.min(other), one.max(other));
        let is_the_closing_move = problem.is_closed()
            && later - earlier + 1 == waypoints.in_order().len()
            && problem.links().contains(from, to);
        if later - earlier > 1 && !is_the_closing_move {
            let here = problem.square(from);
            let there = problem.square(to);
            let missed = earlier + 1;
            let both = format!("waypoint {earlier} at {here:?} to waypoint {later} at {there:?}");
            let words = format!("the line joins {both}, and misses waypoint {missed}");
            found.add(Kind::OutOfOrder, &[from, to], &words)?;
        }
    }
    Ok(found.all.len() > known)
}
