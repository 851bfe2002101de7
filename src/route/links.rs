//! The most links that each room can hold, if no square has more than two.
//!
//! A path or a cycle is such a set of links. So is a walk, if only the moves that go from one first
//! visit straight to the next are counted. A maximum matching gives the most: each node is split in
//! an exit and an entrance, and a move joins the one to the other. A move that can be undone counts
//! as half a link each way, which spares the matching its blossoms.
//!
//! An exit that finds no entrance never will. So each failure lowers the bound for good, and the
//! bound holds before the matching is finished.

use super::instance::{Goal, Instance};
use super::rooms::{NO_ROOM, Rooms};
use crate::graph::Side;
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::problem::Network;
use crate::run::{Budget, Limit};
use crate::shared::matching::Matching;
use alloc::vec::Vec;

/// Each round of searches may look at this many times the nodes of the last.
const FURTHER: usize = 8;

/// The exits, and then the entrances. A door has a further pair for each room that hangs from it.
struct Split {
    needs: Vec<u8>,
    moves: Groups,
}

impl Network for Split {
    fn nodes(&self) -> usize {
        2 * self.needs.len()
    }

    fn need(&self, node: usize) -> usize {
        self.needs[node % self.needs.len()].into()
    }

    fn adjacent_to<'b>(&self, node: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        budget.lend(self.moves.get(node).iter().map(|&to| to as usize))
    }
}

/// The bound for each room from its size and its colours alone.
pub(super) fn by_colours(instance: &Instance, rooms: &Rooms) -> Result<Vec<usize>, Limit> {
    let most = |room: usize| {
        let mut totals = [0; 2];
        let members = rooms.members.get(room).iter().map(|&node| (node, false));
        for (node, is_door) in members.chain([(rooms.doors[room], true)]) {
            let is_dark = instance.colours.as_ref().is_some_and(|dark| dark[node as usize]);
            totals[usize::from(is_dark)] += usize::from(links_at(instance, rooms, node, is_door));
        }
        if instance.colours.is_some() { totals[0].min(totals[1]) } else { totals[0] / 2 }
    };
    Ok(memory::collected((0..rooms.doors.len()).map(most))?)
}

/// A path has one link at a given end. It also has one at each door, if the root is such an end.
fn links_at(instance: &Instance, rooms: &Rooms, node: u32, is_door: bool) -> u8 {
    let root = rooms.stages[rooms.stage_of[node as usize] as usize].root;
    let is_an_end = instance.ends.contains(&Some(if is_door { root } else { node }));
    if is_an_end && instance.goal == Goal::Longest && !instance.closed { 1 } else { 2 }
}

/// Lowers the bounds in `most`. False if it stopped at `until`, with only what it had proved.
pub(super) fn by_matching(
    instance: &Instance,
    rooms: &Rooms,
    most: &mut [usize],
    until: u64,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let split = split(instance, rooms, budget)?;
    let mut matching = Matching::new(&split, budget)?;
    let room_of = |exit: usize| {
        exit.checked_sub(instance.len()).unwrap_or_else(|| rooms.room_of[exit] as usize)
    };
    let mut halves: Vec<usize> = memory::zeroed(most.len())?;
    let mut exits =
        memory::collected((0..split.needs.len()).filter(|&exit| split.needs[exit] > 0))?;
    for &exit in &exits {
        halves[room_of(exit)] += split.need(exit);
    }
    // Short searches come first, since they leave the long ones less to do.
    let mut reach = 1;
    while !exits.is_empty() && budget.steps() < until {
        let mut unsettled = Vec::new();
        for &exit in &exits {
            while matching.wanting(exit) > 0
                && matching.augment(&split, [exit; 2], reach, budget)?
            {}
            if matching.wanting(exit) > 0 {
                if matching.set_aside_if_exhausted(reach) {
                    halves[room_of(exit)] -= matching.wanting(exit);
                } else {
                    unsettled.try_push(exit)?;
                }
            }
            if budget.steps() >= until {
                break;
            }
        }
        (exits, reach) = (unsettled, reach.saturating_mul(FURTHER));
    }
    for (most, halves) in most.iter_mut().zip(halves) {
        *most = (*most).min(if instance.reversible { halves / 2 } else { halves });
    }
    Ok(budget.steps() < until)
}

fn split(instance: &Instance, rooms: &Rooms, budget: &mut Budget) -> Result<Split, Limit> {
    let len = instance.len();
    let needs = budget.table(len + rooms.doors.len(), |exit| match exit.checked_sub(len) {
        None if rooms.room_of[exit] == NO_ROOM => 0,
        _ if !instance.reversible => 1,
        None => links_at(instance, rooms, exit as u32, false),
        Some(room) => links_at(instance, rooms, rooms.doors[room], true),
    })?;
    let mut moves = Vec::new();
    for from in 0..len as u32 {
        budget.pass(instance.moves(from, Side::After).len())?;
        for &to in instance.moves(from, Side::After) {
            let Some(room) = rooms.of_move(from, to) else { continue };
            let within = |node| if rooms.doors[room] == node { (len + room) as u32 } else { node };
            moves.try_push((within(from), within(to) + needs.len() as u32))?;
        }
    }
    Ok(Split { moves: Groups::new(needs.len(), &moves)?, needs })
}
