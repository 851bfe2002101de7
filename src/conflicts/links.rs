//! The conflicts of the links: one at a time, at a square, and along a line of them.

use super::conflict::{Cause, Conflict, report};
use super::written::Written;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use alloc::vec::Vec;

/// A link must be a move, between squares that can hold consecutive numbers.
pub(super) fn each_link(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let problem = written.problem;
    for (one, other) in problem.links().pairs() {
        let is_hemmed_in = |rank| {
            let mut neighbours = problem.ranks_beside(rank).into_iter().flatten();
            neighbours.all(|neighbour| written.index_of(neighbour).is_some())
        };
        match (written.rank_on(one), written.rank_on(other)) {
            _ if !problem.graph.joins(one, other) => {
                report(found, problem, Cause::UnplayableLink, [one, other])?;
            }
            (Some(rank), next @ Some(_)) if !problem.ranks_beside(rank).contains(&next) => {
                report(found, problem, Cause::NotConsecutive, [one, other])?;
            }
            (Some(rank), None) if is_hemmed_in(rank) => {
                report(found, problem, Cause::NoNumberForLink, [one, other])?;
            }
            (None, Some(rank)) if is_hemmed_in(rank) => {
                report(found, problem, Cause::NoNumberForLink, [other, one])?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// A square has at most two links, and an end of an open tour has one.
pub(super) fn each_square(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let problem = written.problem;
    for index in problem.links().squares() {
        let is_an_end = written.ends().any(|end| end.index == index)
            || written.rank_on(index).is_some_and(|rank| rank == 0 || rank == problem.len() - 1);
        let most = if is_an_end && !problem.is_closed() { 1 } else { 2 };
        let partners = problem.links().partners(index);
        if partners.clone().count() > most {
            report(found, problem, Cause::TooManyLinks, [index].into_iter().chain(partners))?;
        }
    }
    Ok(())
}

/// A line of links must not close or end too soon, and must meet its waypoints in turn.
pub(super) fn each_line(written: &Written, found: &mut Vec<Conflict>) -> Result<(), NoMemory> {
    let (problem, links) = (written.problem, written.problem.links());
    if links.is_empty() {
        return Ok(());
    }
    let mut places = memory::collected(problem.waypoints().in_order().iter().copied().zip(1..))?;
    memory::sort_by_key(&mut places, |&(index, _)| (0, index as u32))?;
    let degree = |index| links.partners(index).take(3).count();
    let (mut walked, mut line) = (memory::zeroed::<bool>(problem.graph.area())?, Vec::new());
    // Lines are walked from a tip, so that only loops and the stretches between forks are left.
    let tips = links.squares().filter(|&index| degree(index) == 1);
    for first in tips.chain(links.squares()) {
        line.clear();
        let is_on_a_line = |index: &usize, walked: &[bool]| !walked[*index] && degree(*index) <= 2;
        let mut next = Some(first).filter(|index| is_on_a_line(index, &walked));
        while let Some(at) = next {
            walked[at] = true;
            line.try_push(at)?;
            next = links.partners(at).find(|index| is_on_a_line(index, &walked));
        }
        let [first, .., last] = line[..] else { continue };
        let (is_whole, is_an_end) =
            (line.len() == problem.len(), |at| written.ends().any(|end| end.index == at));
        if line.len() > 2 && links.contains(first, last) && !(is_whole && problem.is_closed()) {
            report(found, problem, Cause::Loop, line.iter().copied())?;
        } else if !waypoints_along(problem, &line, &places, found)?
            && is_an_end(first)
            && is_an_end(last)
            && !is_whole
            && !(problem.is_closed() && line.len() == 2)
        {
            report(found, problem, Cause::EndsEarly, [first, last])?;
        }
    }
    Ok(())
}

/// Reports each two waypoints that a line wrongly joins, and says whether there were any. `places`
/// is each waypoint with its place in the order, sorted.
fn waypoints_along(
    problem: &Problem,
    line: &[usize],
    places: &[(usize, usize)],
    found: &mut Vec<Conflict>,
) -> Result<bool, NoMemory> {
    let place = |index| Some(places[places.binary_search_by_key(index, |entry| entry.0).ok()?]);
    let (met, known) = (line.iter().filter_map(place), found.len());
    for (one, other) in met.clone().zip(met.skip(1)) {
        let [(from, earlier), (to, later)] =
            if one.1 < other.1 { [one, other] } else { [other, one] };
        let is_the_closing_move = problem.is_closed()
            && later - earlier + 1 == places.len()
            && problem.links().contains(from, to);
        if later - earlier > 1 && !is_the_closing_move {
            report(found, problem, Cause::Skips { earlier, later }, [from, to])?;
        }
    }
    Ok(found.len() > known)
}
