//! Which questions each method takes.
//!
//! Each has its say by taking [`Constraints`] apart with no `..`, so a new constraint stops the
//! build at each of them. `_` means that the method obeys that constraint whatever it holds.

use crate::board::Tour;
use crate::count::subsets;
use crate::find::Strategy;
use crate::find::learning::Learning;
use crate::pair_set::PairSet;
use crate::problem::{Action, Constraints, Given, Problem, Ring, Waypoints};
use crate::run::Limit;
use crate::shared::fragments::Fragments;

/// Past this many bytes, learning gives way to edges, which is leaner. A one-way piece then
/// backtracks, which stores no moves.
const LARGEST_TABLES: usize = i32::MAX as usize;

pub(super) fn is_an_end(problem: &Problem, given: &Given) -> bool {
    given.rank == 0 || given.rank == problem.len() - 1
}

/// Whether the givens do more than fix the ends, or how a closed tour is entered. A method that
/// makes links has no numbers until it has finished, so it cannot obey these.
fn has_inner_numbers(problem: &Problem, closed: bool, givens: &[Given]) -> bool {
    let is_an_entry = closed && (givens.len() == 1 || problem.second_of_an_entry().is_some());
    !is_an_entry && !givens.iter().all(|given| is_an_end(problem, given))
}

/// Blocks numbers the board outwards from an end, and can place no other number.
pub(super) fn blocks_takes(problem: &Problem) -> bool {
    let Constraints { closed: _, givens, links, waypoints } = &problem.constraints;
    givens.iter().all(|given| is_an_end(problem, given))
        && links.is_empty()
        && !waypoints.has_inner()
        && problem.graph.rectangle().is_some()
}

/// Whether each link is one edge of the ring. A one-way piece's is two if either move keeps it.
fn are_edges(problem: &Problem, links: &PairSet) -> bool {
    let is_move = |from, to| problem.graph.is_move(from, to);
    problem.reversible
        || !links.pairs().any(|(one, other)| is_move(one, other) && is_move(other, one))
}

/// A cover makes the links first, so it must know which way.
pub(super) fn cover_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links, waypoints } = &problem.constraints;
    !has_inner_numbers(problem, *closed, givens)
        && !waypoints.has_inner()
        && are_edges(problem, links)
}

/// Rerouting must know the order of all its clues, which numbers and waypoints together do not say.
pub(in crate::search) fn reroute_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links, waypoints } = &problem.constraints;
    has_inner_numbers(problem, *closed, givens) != waypoints.has_inner() && links.is_empty()
}

/// Whether the givens and the waypoints fix no more than the ends.
pub(super) fn has_no_inner_clues(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints } = &problem.constraints;
    !has_inner_numbers(problem, *closed, givens) && !waypoints.has_inner()
}

/// Clauses obey any givens, but without inner ones every number could stand on every square.
pub(super) fn clauses_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    has_inner_numbers(problem, *closed, givens)
}

/// Subsets fixes the first square and the last. It needs the first to tell a closed tour.
pub(in crate::search) fn subsets_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    givens.iter().all(|given| is_an_end(problem, given))
        && (!closed || problem.start().is_some())
        && problem.len() <= subsets::MOST_SQUARES
        && problem.weights.is_none()
}

/// The strategy for a question, when one is `asked` for. Only `Auto` takes a symmetry.
pub(in crate::search) fn strategy(problem: &Problem, asked: Strategy) -> Strategy {
    if problem.is_symmetric() { Strategy::Auto } else { asked }
}

/// A quotient has no numbers, and needs three orbits for a ring. Where a one-way piece's tour is
/// reversed, the quotient's path goes now with its moves and now against them. So the symmetries
/// must leave it only moves that can be undone.
pub(super) fn quotient_takes(problem: &Problem, action: &Action) -> bool {
    let (graph, symmetries) = (&problem.graph, problem.symmetries);
    let keeps_moves = !graph.has_bans() && symmetries.iter().all(|one| graph.keeps_rays(one));
    has_no_inner_clues(problem)
        && problem.len() > 2 * symmetries.order()
        && (problem.reversible || keeps_moves || *action == Action::Shifts)
}

/// A square that is given a number or a place in the order, which a cycle cannot have.
pub(in crate::search) fn numbered_square(problem: &Problem) -> Option<usize> {
    let Constraints { closed: _, givens, links: _, waypoints } = &problem.constraints;
    givens.first().map(|given| given.index).or(waypoints.in_order().first().copied())
}

/// A route obeys its ends and `closed`. This names any other clue, and its square.
pub(in crate::search) fn clue_against_routes(problem: &Problem) -> Option<(&'static str, usize)> {
    let Constraints { closed: _, givens: _, links, waypoints } = &problem.constraints;
    let link = links.pairs().next().map(|(index, _)| ("a link", index));
    link.or(waypoints.in_order().first().map(|&index| ("a waypoint", index)))
}

/// If the question is closed and would have the same cycles from any one start, the number of tours
/// that each tour from there stands for: one for each start, or the one that fits a lone given.
pub(in crate::search) fn rotations(problem: &Problem) -> Option<usize> {
    // The closing move can keep a link, and waypoints come with two givens.
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    match (closed, &givens[..]) {
        (true, []) => Some(problem.len()),
        (true, [given]) if given.rank > 0 => Some(1),
        _ => None,
    }
}

/// The ring whose cycles the edges would list. An edge is linked or not, so it cannot stand for a
/// link that either of two moves would keep.
pub(in crate::search) fn edges_ring(problem: &Problem) -> Result<Option<Ring>, Limit> {
    let Constraints { closed, givens, links, waypoints: _ } = &problem.constraints;
    let takes = !has_inner_numbers(problem, *closed, givens) && are_edges(problem, links);
    let ring = if takes { Ring::new(problem)? } else { None };
    Ok(ring.filter(|ring| !ring.is_one_way() || Fragments::fit(ring, LARGEST_TABLES)))
}

/// The ring in which learning would look for a cycle.
pub(in crate::search) fn learning_ring(problem: &Problem) -> Result<Option<Ring>, Limit> {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    let ring = if has_inner_numbers(problem, *closed, givens) { None } else { Ring::new(problem)? };
    Ok(ring.filter(|ring| Learning::fits(ring, LARGEST_TABLES)))
}

/// The ring whose cycles the frontier would count. A state does not say which waypoints each path
/// holds.
pub(in crate::search) fn frontier_ring(problem: &Problem) -> Result<Option<Ring>, Limit> {
    let Constraints { closed, givens, links: _, waypoints } = &problem.constraints;
    let takes = !has_inner_numbers(problem, *closed, givens) && !waypoints.has_inner();
    if takes { Ring::new(problem) } else { Ok(None) }
}

/// The question less its inner numbers and waypoints, if it has any.
pub(in crate::search) fn without_inner_clues(problem: &Problem) -> Problem {
    let mut free = problem.clone();
    if !has_no_inner_clues(problem) {
        free.constraints.givens.retain(|given| is_an_end(problem, given));
        free.constraints.waypoints = Waypoints::default();
    }
    free
}

/// The ring in which a `tour` would be mixed. Steering and rerouting, which place inner numbers and
/// waypoints, leave no pattern to take out.
pub(in crate::search) fn mixing_ring(
    problem: &Problem,
    tour: &Tour,
) -> Result<Option<Ring>, Limit> {
    let Constraints { closed, givens, links, waypoints } = &problem.constraints;
    if has_inner_numbers(problem, *closed, givens) || waypoints.has_inner() {
        return Ok(None);
    }
    // A one-way piece goes on making each link the way that it has.
    let mut problem = problem.clone();
    if !problem.reversible {
        let is_made =
            |&(from, to): &(_, _)| (tour.rank(from) + 1) % tour.square_count() == tour.rank(to);
        problem.graph.ban(links.iter().filter(|link| !is_made(link)))?;
    }
    Ring::new(&problem)
}
