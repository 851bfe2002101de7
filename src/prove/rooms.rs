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

/// The rooms of a board that has doors.
pub(crate) struct Rooms {
    /// Each square's place in the order of the search.
    order: Vec<u32>,
    dead_ends: Vec<DeadEnd>,
}

/// `None` if there are no doors.
pub(crate) fn rooms(problem: &Problem, budget: &mut Budget) -> Result<Option<Rooms>, Halt> {
    let mut graphs = alloc::vec![problem.graph.with_short_slides(LONGEST_SLIDE)?];
    if !problem.reversible || problem.graph.longest_reach() > LONGEST_SLIDE {
        graphs.push(graphs[0].reversed()?);
    }
    let Some(anywhere) = problem.graph.indices().next() else { return Ok(None) };
    // The first square of a search always seems to be a door, and may not be one.
    let first = Rooms::behind(anywhere, &graphs, budget)?;
    let is_everything_else = |room: &&DeadEnd| room.places.clone().count() == problem.len() - 1;
    let Some(room) = first.dead_ends.iter().find(|room| !is_everything_else(room)) else {
        return Ok(None);
    };
    let rooms = Rooms::behind(room.door, &graphs, budget)?;
    rooms.find_each_an_end(problem)?;
    Ok(Some(rooms))
}

impl Rooms {
    /// The dead ends that do not hold `root`.
    fn behind(root: usize, graphs: &[Graph], budget: &mut Budget) -> Result<Self, Limit> {
        let (mut moves, mut search) =
            (depth_first::moves_of(graphs), DepthFirst::new(graphs[0].area())?);
        let mut dead_ends: Vec<DeadEnd> = Vec::new();
        search.enter(root);
        while let Some(visit) = search.advance(&mut moves, budget)? {
            let Visit::Left(square, Some(door)) = visit else { continue };
            let places = search.order[square]..=search.discovered;
            let is_behind_a_door = search.low[square] >= search.order[door];
            let leads_further =
                dead_ends.last().is_some_and(|room| places.contains(room.places.start()));
            if is_behind_a_door && !leads_further {
                dead_ends.try_push(DeadEnd { door, square, places })?;
            }
        }
        Ok(Self { order: search.order, dead_ends })
    }

    fn holds(&self, room: &DeadEnd, index: usize) -> bool {
        room.places.contains(&self.order[index])
    }

    fn find_each_an_end(&self, problem: &Problem) -> Result<(), Halt> {
        let given = [problem.start(), problem.end()];
        let free_ends =
            if problem.is_closed() { 0 } else { given.iter().filter(|end| end.is_none()).count() };
        let is_empty = |room: &&DeadEnd| !given.iter().flatten().any(|&end| self.holds(room, end));
        let empty = self.dead_ends.iter().filter(is_empty).take(free_ends + 1);
        let named = |room: &DeadEnd| (problem.square(room.square), problem.square(room.door));
        let rooms = memory::collected(empty.map(named))?;
        match rooms[..] {
            _ if rooms.len() <= free_ends => Ok(()),
            [(_, square)] => Err(problem.refuted(Reason::Bottleneck { square, colouring: None })),
            _ => Err(problem.refuted(Reason::DeadEnds { rooms, free_ends })),
        }
    }

    /// Which of the two dead ends a square is in, if either.
    pub fn dead_end_of(&self, index: usize) -> Option<usize> {
        self.dead_ends.iter().position(|room| self.holds(room, index))
    }
}
