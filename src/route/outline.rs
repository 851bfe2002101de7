//! Bounds a route by the rooms that it can go through, in linear time.
//!
//! A cycle stays in one room, and a closed walk goes round every room of one stage. An open route
//! takes the best of the [lines](super::lines) of rooms.

use super::instance::{Goal, Instance, NO_ROUTE, Score};
use super::lines::{Gains, Lines};
use super::places::mark;
use super::rooms::Rooms;
use crate::graph::Side;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) struct Outline {
    /// For each node, a score that no route through it beats.
    pub ceilings: Vec<Score>,
    /// Where a route that may meet the highest ceiling enters each of its stages, and where it
    /// leaves. Empty if there is no route.
    pub legs: Vec<[u32; 2]>,
}

/// The moves that a route makes in a room: at most for a path, and at least for a walk.
#[derive(Clone, Copy)]
struct Moves {
    /// From one node to another.
    through: usize,
    /// Back to where it came in.
    round: usize,
}

impl Moves {
    /// For a room of `size` nodes that holds at most so many `links`. Where a walk has no link from
    /// one first visit to the next, it takes two moves or more.
    fn new(instance: &Instance, size: usize, links: usize) -> Self {
        // A cycle of two squares makes its one link twice.
        let (through, round) = (links.min(size - 1), links.max(2));
        let odd_move = usize::from(instance.colours.is_some() && round % 2 == 1);
        match instance.goal {
            Goal::Longest => Self { through, round: round - odd_move },
            Goal::Walk => {
                Self { through: 2 * (size - 1) - through, round: 2 * size - round + odd_move }
            }
        }
    }
}

impl Outline {
    /// No room holds more `links` than are given for it.
    pub fn new(
        instance: &Instance,
        rooms: &Rooms,
        links: &[usize],
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let moves = budget
            .table(links.len(), |room| Moves::new(instance, rooms.size(room), links[room]))?;
        let is_a_walk = instance.goal == Goal::Walk;
        // A walk goes round each room, and saves some moves in those that it goes through.
        let of_stages = budget.table(rooms.stages.len(), |stage| {
            let rounds = moves[rooms.stages[stage].rooms.clone()].iter().map(|moves| moves.round);
            let visits = usize::from(!instance.closed) + if is_a_walk { rounds.sum() } else { 0 };
            instance.goal.score(rooms.nodes_of_stage.get(stage).len(), visits)
        })?;
        let of_rooms =
            budget.table(moves.len(), |room| match (is_a_walk, instance.closed, moves[room]) {
                (false, false, Moves { through, .. }) => through as Score,
                (false, true, Moves { round, .. }) => round as Score,
                (true, false, Moves { through, round }) => (round - through) as Score,
                (true, true, _) => 0,
            })?;
        let gains = Gains { of_stages, of_rooms };
        let mut outline = if instance.closed {
            Self::closed(instance, rooms, &gains)?
        } else {
            Self::open(instance, rooms, &gains, budget)?
        };
        for nodes in (0..rooms.stages.len())
            .filter(|_| is_a_walk)
            .map(|stage| rooms.nodes_of_stage.get(stage))
        {
            let highest = nodes
                .iter()
                .map(|&node| outline.ceilings[node as usize])
                .fold(NO_ROUTE, Score::max);
            mark(&mut outline.ceilings, nodes, highest);
        }
        Ok(outline)
    }

    /// A given start is a root, and so is the door of each room that holds it.
    fn closed(instance: &Instance, rooms: &Rooms, gains: &Gains) -> Result<Self, Limit> {
        let mut outline =
            Self { ceilings: memory::filled(instance.len(), NO_ROUTE)?, legs: Vec::new() };
        let mut best = None;
        for (room, &door) in rooms.doors.iter().enumerate() {
            if instance.ends[0].is_none_or(|start| start == door) {
                let score =
                    gains.of_stages[rooms.stage_of[door as usize] as usize] + gains.of_rooms[room];
                outline.raise(rooms, room, score);
                best = best.max(Some((score, room, door)));
            }
        }
        // The route begins just after the door, and ends there.
        outline.legs.extend(best.and_then(|(_, room, door)| {
            let mut onward = instance.moves(door, Side::After).iter();
            onward.find(|&&to| rooms.of_move(door, to) == Some(room)).map(|&to| [to, door])
        }));
        Ok(outline)
    }

    fn open(
        instance: &Instance,
        rooms: &Rooms,
        gains: &Gains,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let before = Lines::new(instance, rooms, gains, Side::Before, budget)?;
        let after = Lines::new(instance, rooms, gains, Side::After, budget)?;
        let of_stage = |node: usize| gains.of_stages[rooms.stage_of[node] as usize];
        let alone = |node: usize| before.beyond[node].0 + of_stage(node) + after.beyond[node].0;
        let mut outline = Self { ceilings: budget.table(instance.len(), alone)?, legs: Vec::new() };
        for (room, &door) in rooms.doors.iter().enumerate() {
            let outside = before.ways_out[room].with_another(&after.ways_out[room]);
            outline.raise(rooms, room, of_stage(door as usize) + gains.of_rooms[room] + outside);
        }
        let starts =
            (0..instance.hub()).filter(|&node| instance.ends[0].is_none_or(|start| start == node));
        let first = starts.max_by_key(|&node| after.best[node as usize].0);
        let mut entry = first.filter(|&node| after.best[node as usize].0 > 0);
        while let Some(node) = entry {
            let exit = after.best[node as usize].1;
            outline.legs.try_push([node, exit])?;
            entry = after.beyond[exit as usize].1;
        }
        Ok(outline)
    }

    fn raise(&mut self, rooms: &Rooms, room: usize, score: Score) {
        for &node in rooms.members.get(room).iter().chain([&rooms.doors[room]]) {
            self.ceilings[node as usize] = self.ceilings[node as usize].max(score);
        }
    }
}
