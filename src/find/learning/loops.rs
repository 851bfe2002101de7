//! Finds a loop of the cover that is not the whole cycle, and the best edge to leave it by.

use super::blossom::Blossom;
use super::open_edges::{OpenEdges, linked};
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit, Random};
use crate::sat::{Literal, Propagated, Sat};
use alloc::vec::Vec;

/// Walking over this many nodes costs about as much as deciding one edge.
const NODES_A_STEP: usize = 4;

pub(super) struct Loops {
    /// False only if the cover is known to be one cycle.
    pub may_be_several: bool,
    /// The length and a node of each loop when they were last listed, the shortest last. The cover
    /// has changed since, so each is walked again before it is used.
    listed: Vec<(usize, u32)>,
    /// The nodes that have been walked, and whether each node is among them.
    walked: Vec<u32>,
    is_walked: Vec<bool>,
    random: Random,
}

impl Loops {
    pub fn new(edges: &OpenEdges, random: Random) -> Result<Self, NoMemory> {
        let walked = memory::with_capacity(edges.nodes())?;
        let is_walked = memory::zeroed(edges.nodes())?;
        Ok(Self { may_be_several: true, listed: Vec::new(), walked, is_walked, random })
    }

    /// Leaves that loop as the nodes walked. False if the cover is one cycle.
    pub fn find_short(&mut self, cover: &Blossom, budget: &mut Budget) -> Result<bool, Limit> {
        while self.may_be_several {
            let Some(&(length, node)) = self.listed.last() else {
                self.list(cover, budget)?;
                continue;
            };
            self.forget_the_walk();
            let is_still_short = self.walk(node, length, cover);
            budget.spend(1 + self.walked.len() / NODES_A_STEP)?;
            if is_still_short {
                return Ok(true);
            }
            self.listed.pop();
        }
        Ok(false)
    }

    /// Lists all the loops but the longest.
    fn list(&mut self, cover: &Blossom, budget: &mut Budget) -> Result<(), Limit> {
        budget.spend(cover.edges.nodes() / NODES_A_STEP)?;
        self.forget_the_walk();
        for node in (0..cover.edges.nodes() as u32).filter(|&node| cover.edges.need(node) > 0) {
            if !self.is_walked[node as usize] {
                let before = self.walked.len();
                self.walk(node, usize::MAX, cover);
                self.listed.try_push((self.walked.len() - before, node))?;
            }
        }
        memory::sort_by_key(&mut self.listed, |&(length, node)| (!length as u64, node))?;
        self.listed.drain(..self.listed.len().min(1));
        self.may_be_several = !self.listed.is_empty();
        Ok(())
    }

    fn forget_the_walk(&mut self) {
        self.walked.drain(..).for_each(|node| self.is_walked[node as usize] = false);
    }

    /// Follows the cover from `first`. True if it comes back before it has walked more than `most`.
    fn walk(&mut self, first: u32, most: usize, cover: &Blossom) -> bool {
        let (mut node, mut entered) = (first, None);
        loop {
            let twin = cover.edges.twin(node);
            for node in [node, twin] {
                if !self.is_walked[node as usize] {
                    self.is_walked[node as usize] = true;
                    self.walked.push(node);
                }
            }
            let onward = cover.links(twin).find(|&half| Some(half) != entered);
            let Some(half) = onward.filter(|_| self.walked.len() <= most) else { return false };
            (node, entered) = (cover.edges.beyond(half), Some(half ^ 1));
            if node == first {
                return true;
            }
        }
    }

    /// Some edge must leave the loop that was found. The best allows a swap, which is sure to join
    /// two loops, and of those it has been in the most conflicts lately.
    pub fn way_out(
        &mut self,
        cover: &Blossom,
        sat: &mut Sat,
        budget: &mut Budget,
    ) -> Propagated<Literal> {
        let halves = self.walked.iter().flat_map(|&node| cover.edges.halves(node)).copied();
        let ways_out = halves.filter(|&half| !self.is_walked[cover.edges.beyond(half) as usize]);
        let mut best = None;
        for half in ways_out.clone().filter(|&half| sat.value(linked(half)) == 0) {
            budget.heavy_step(cover.edges.forced.most_moves)?;
            let activity = sat.activity.scores[linked(half).variable()];
            let merit = (allows_a_swap(half, cover, sat), activity, self.random.word());
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, half));
            }
        }
        let Some((_, half)) = best else { return Err(sat.explain(ways_out.map(linked))?.into()) };
        Ok(linked(half))
    }
}

/// Whether each node of an edge can give up a partner, and those two be linked.
fn allows_a_swap(half: u32, cover: &Blossom, sat: &Sat) -> bool {
    let is_open = |half| sat.value(linked(half)) == 0;
    let partners =
        |node| cover.links(node).filter(|&link| is_open(link)).map(|link| cover.edges.beyond(link));
    partners(cover.edges.owner(half)).any(|one| {
        partners(cover.edges.beyond(half))
            .any(|other| cover.edges.half(one, other).is_some_and(is_open))
    })
}
