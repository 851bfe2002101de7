//! The proof that a board has too many dead ends.
//!
//! A *door* is a square without which the board falls into parts, and the doors split it into
//! rooms. A tour passes each door once, so the rooms must come in a line, with an end in the first
//! and in the last. A room with only one door is a *dead end*.
//!
//! ```text
//! . . # . . # . .
//! . . . . . . . .     The king has three dead ends here, and so no tour.
//! # # # . # # # #
//! # # . . . # # #
//! ```
//!
//! One depth-first search finds a door, and one from there finds the dead ends (Hopcroft and
//! Tarjan). A move counts in either direction. The time is linear.

use crate::graph::Graph;
use crate::graph::depth_first::{self, DepthFirst, Visit};
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Reason};

use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// A longer slide can be made in hops of two, which step over any one square.
const LONGEST_SLIDE: usize = 2;

struct DeadEnd {
    door: usize,
    /// The first of its squares that the search met, and the places of them all in that order.
    square: usize,
    places: RangeInclusive<u32>,
}

/// Checks that the tour has an end for each dead end.
pub(crate) fn rooms(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let mut graphs = alloc::vec![problem.graph.without_bans().shortened(LONGEST_SLIDE)?];
    if !problem.reversible || problem.graph.longest_reach() > LONGEST_SLIDE {
        graphs.push(graphs[0].reversed()?);
    }
    let Some(anywhere) = problem.graph.indices().next() else { return Ok(()) };
    // The first square of a search always seems to be a door, and may not be one.
    let (first, _) = dead_ends(anywhere, &graphs, budget)?;
    let is_a_room = |room: &&DeadEnd| room.places.clone().count() < problem.len() - 1;
    let Some(room) = first.iter().find(is_a_room) else { return Ok(()) };
    let (all, order) = dead_ends(room.door, &graphs, budget)?;

    let given = [problem.start(), problem.end()].into_iter().flatten();
    let free_ends = if problem.is_closed() { 0 } else { 2 - given.clone().count() };
    let is_empty = |room: &&DeadEnd| !given.clone().any(|end| room.places.contains(&order[end]));
    let named = |room: &DeadEnd| (problem.square(room.square), problem.square(room.door));
    let rooms = memory::collected(all.iter().filter(is_empty).take(free_ends + 1).map(named))?;

    match rooms[..] {
        _ if rooms.len() <= free_ends => Ok(()),
        [(_, square)] => Err(Reason::Bottleneck { square, colouring: None }.into()),
        _ => Err(Reason::DeadEnds { rooms, free_ends }.into()),
    }
}

/// The dead ends that do not hold `root`, and each square's place in the order of the search.
fn dead_ends(
    root: usize,
    graphs: &[Graph],
    budget: &mut Budget,
) -> Result<(Vec<DeadEnd>, Vec<u32>), Limit> {
    let mut moves = depth_first::moves_of(graphs);
    let mut found = Vec::<DeadEnd>::new();
    let mut search = DepthFirst::new(graphs[0].area())?;
    search.enter(root);
    while let Some(visit) = search.advance(&mut moves, budget)? {
        let Visit::Left(square, Some(door)) = visit else { continue };
        let places = search.order[square]..=search.discovered;
        let is_behind_a_door = search.low[square] >= search.order[door];
        let leads_further = found.last().is_some_and(|room| places.contains(room.places.start()));
        if is_behind_a_door && !leads_further {
            found.try_push(DeadEnd { door, square, places })?;
        }
    }
    Ok((found, search.order))
}
