//! The best line of rooms that leads on from each node.
//!
//! ```text
//!       D             From A to C, a path can only visit A, B and C.
//!       |             A walk also goes round D, and comes back to B.
//!   A - B - C
//! ```
//!
//! A route passes each door at most once for good, so its line is a path in the tree of a stage's
//! rooms, and then in that of a later stage. One pass up each tree finds the best line that goes
//! down from each node, and one pass down adds those that first go up.

use super::instance::{Instance, NO_ROUTE, Score};
use super::rooms::Rooms;
use crate::graph::Side;
use crate::memory;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// What it adds to a route's score to enter each stage, and to go through each room.
pub(super) struct Gains {
    pub of_stages: Vec<Score>,
    pub of_rooms: Vec<Score>,
}

#[derive(Clone, Copy)]
struct Line {
    score: Score,
    /// The last node that it has in this stage.
    exit: u32,
    /// What sets it apart from the other lines that it is compared with: its first room or node.
    by: u32,
}

/// The best two of some lines.
#[derive(Clone, Copy)]
pub(super) struct Choice([Line; 2]);

impl Choice {
    const NONE: Self = Self([Line { score: NO_ROUTE, exit: 0, by: u32::MAX }; 2]);

    fn add(&mut self, line: Line) {
        if line.score > self.0[0].score {
            self.0 = [line, self.0[0]];
        } else if line.score > self.0[1].score {
            self.0[1] = line;
        }
    }

    fn other_than(&self, by: u32) -> Line {
        self.0[usize::from(self.0[0].by == by)]
    }

    /// The best score of one of these and one of the `others`, by different ways.
    pub fn with_another(&self, others: &Self) -> Score {
        self.0
            .iter()
            .map(|line| line.score + others.other_than(line.by).score)
            .fold(NO_ROUTE, Score::max)
    }
}

pub(super) struct Lines {
    /// For each node, the best score of a route that begins there, and its exit from the stage.
    pub best: Vec<(Score, u32)>,
    /// The best that can be added by leaving the stage at a node, and the node that comes next.
    pub beyond: Vec<(Score, Option<u32>)>,
    /// For each room, the best lines that lead away from it, by different nodes.
    pub ways_out: Vec<Choice>,
}

impl Lines {
    /// With [`Side::Before`], every route is read from its end to its start.
    pub fn new(
        instance: &Instance,
        rooms: &Rooms,
        gains: &Gains,
        side: Side,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut best = memory::filled(instance.len(), (NO_ROUTE, 0))?;
        let mut beyond = memory::filled(instance.len(), (NO_ROUTE, None))?;
        let mut ways_out = budget.table(rooms.doors.len(), |_| Choice::NONE)?;
        let mut from_node = budget.table(instance.len(), |_| Choice::NONE)?;
        let count = rooms.stages.len();
        for stage in (0..count).map(|nth| if side == Side::After { nth } else { count - 1 - nth }) {
            let (nodes, own_rooms) =
                (rooms.nodes_of_stage.get(stage), rooms.stages[stage].rooms.clone());
            for &node in nodes {
                let may_stop = instance.ends[side as usize].is_none_or(|end| end == node);
                let stop = (if may_stop { 0 } else { NO_ROUTE }, None);
                // Only the nodes of the stages that come later have their scores yet.
                let onward =
                    instance.moves(node, side).iter().map(|&to| (best[to as usize].0, Some(to)));
                budget.pass(onward.len())?;
                beyond[node as usize] = onward.filter(|way| way.0 > 0).fold(stop, Ord::max);
                from_node[node as usize].add(Line {
                    score: beyond[node as usize].0,
                    exit: node,
                    by: u32::MAX,
                });
            }
            let through = |room: usize, line: Line| Line {
                score: line.score + gains.of_rooms[room],
                by: room as u32,
                ..line
            };
            for room in own_rooms.clone() {
                budget.pass(rooms.size(room))?;
                for &member in rooms.members.get(room) {
                    ways_out[room].add(Line { by: member, ..from_node[member as usize].0[0] });
                }
                from_node[rooms.doors[room] as usize].add(through(room, ways_out[room].0[0]));
            }
            for room in own_rooms.rev() {
                budget.pass(rooms.size(room))?;
                let door = rooms.doors[room];
                ways_out[room]
                    .add(Line { by: door, ..from_node[door as usize].other_than(room as u32) });
                for &member in rooms.members.get(room) {
                    from_node[member as usize]
                        .add(through(room, ways_out[room].other_than(member)));
                }
            }
            for &node in nodes {
                let Line { score, exit, .. } = from_node[node as usize].0[0];
                best[node as usize] = (score + gains.of_stages[stage], exit);
            }
        }
        Ok(Self { best, beyond, ways_out })
    }
}
