//! Splits the board into stages, and each stage into rooms, in linear time.
//!
//! A route goes through the stages in order, and never comes back to one. Within a stage the rooms
//! make a tree, which has a given end as its root if there is one. A room hangs from its *door*,
//! and its other nodes are its *members*.

use super::instance::Instance;
use crate::graph::Side;
use crate::graph::depth_first::{self, DepthFirst, Visit};
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::ops::Range;

/// The room of a root, which is a member of none.
pub(super) const NO_ROOM: u32 = u32::MAX;

pub(super) struct Rooms {
    /// No move leads to a higher stage.
    pub stage_of: Vec<u32>,
    pub stages: Vec<Stage>,
    pub nodes_of_stage: Groups,
    pub room_of: Vec<u32>,
    /// A room comes after all those that hang below it.
    pub doors: Vec<u32>,
    pub members: Groups,
}

pub(super) struct Stage {
    pub root: u32,
    pub rooms: Range<usize>,
}

impl Rooms {
    pub fn new(instance: &Instance, budget: &mut Budget) -> Result<Self, Limit> {
        let len = instance.len();
        let mut arcs = |node: usize, nth: usize, budget: &mut Budget| {
            budget.work(usize::from(nth.is_multiple_of(8)))?;
            Ok(instance.moves(node as u32, Side::After).get(nth).map(|&to| to as usize))
        };
        let stage_of = depth_first::components(len, 0..len, &mut arcs, budget)?;
        let count = stage_of.iter().max().map_or(0, |&most| most as usize + 1);
        let nodes_of_stage = group(count, &stage_of)?;

        // A move counts in either direction, and one that leaves its stage counts as a loop.
        let mut edges = |node: usize, nth: usize, budget: &mut Budget| {
            budget.work(usize::from(nth.is_multiple_of(8)))?;
            let to = instance.neighbours(node as u32).nth(nth).map(|to| to as usize);
            Ok(to.map(|to| if stage_of[to] == stage_of[node] { to } else { node }))
        };
        let mut search = DepthFirst::new(len)?;
        let (mut room_of, mut doors) = (memory::filled(len, NO_ROOM)?, Vec::new());
        let (mut stages, mut unplaced) =
            (memory::with_capacity(count)?, memory::with_capacity(len)?);
        for stage in 0..count {
            let mut ends = instance.ends.into_iter().flatten();
            let given = ends.find(|&end| stage_of[end as usize] as usize == stage);
            let (root, first_room) = (given.unwrap_or(nodes_of_stage.get(stage)[0]), doors.len());
            search.enter(root as usize);
            while let Some(visit) = search.advance(&mut edges, budget)? {
                match visit {
                    Visit::Entered(node) => unplaced.push(node),
                    Visit::Left(node, Some(door)) if search.low[node] >= search.order[door] => {
                        let is_below =
                            |other: &mut usize| search.order[*other] >= search.order[node];
                        while let Some(member) = unplaced.pop_if(is_below) {
                            room_of[member] = doors.len() as u32;
                        }
                        doors.try_push(door as u32)?;
                    }
                    Visit::Left(..) => {}
                }
            }
            stages.push(Stage { root, rooms: first_room..doors.len() });
        }
        let members = group(doors.len(), &room_of)?;
        Ok(Self { stage_of, stages, nodes_of_stage, room_of, doors, members })
    }

    /// The room that holds a move, unless the move leaves its stage.
    pub fn of_move(&self, from: u32, to: u32) -> Option<usize> {
        let holds = |room: u32, node: u32| {
            room != NO_ROOM
                && (self.room_of[node as usize] == room || self.doors[room as usize] == node)
        };
        let rooms = [(self.room_of[from as usize], to), (self.room_of[to as usize], from)];
        rooms.into_iter().find(|&(room, other)| holds(room, other)).map(|(room, _)| room as usize)
    }

    /// The nodes of a room, with its door.
    pub fn size(&self, room: usize) -> usize {
        self.members.get(room).len() + 1
    }
}

/// The nodes that have each key. A key past the `count` is left out.
fn group(count: usize, keys: &[u32]) -> Result<Groups, Limit> {
    let pairs = keys.iter().copied().zip(0..).filter(|&(key, _)| (key as usize) < count);
    Ok(Groups::new(count, &memory::collected(pairs)?)?)
}
