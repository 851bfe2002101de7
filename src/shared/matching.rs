//! Gives every node of a network the links that it needs, or proves that it cannot be done.
//!
//! A node that is short of a link takes one from a neighbour, whose old partner takes one in turn,
//! until the chain ends at another node that was short (Berge's augmenting path). The search heads
//! for a target, so on a board it costs the distance rather than the area.
//!
//! Blossoms are not handled, so a failed search is no proof by itself. It is one when the nodes
//! that it reached need more links than their neighbours have to give (Hall's condition), and
//! [`Matching::shortage`] counts that afresh.

use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Network;
use crate::run::{Budget, Limit};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A link that has yet to be made.
pub(crate) const OPEN: u32 = u32::MAX;
/// A link that the node does not need, or that must not be touched.
pub(crate) const FIXED: u32 = u32::MAX - 1;

/// A node that is short of a link if the search's entry `parent` takes its partner `via`.
#[derive(Clone, Copy)]
struct Reached {
    node: u32,
    via: u32,
    parent: u32,
}

/// Nodes that need more links than can be had.
pub(crate) struct Shortage {
    pub nodes: Vec<usize>,
    pub needed: usize,
    pub available: usize,
}

pub(crate) struct Matching {
    pub links: Vec<[u32; 2]>,
    /// An edge that a search must leave out, with its lower node first.
    pub barred: Option<[usize; 2]>,
    /// The last search, which stays for `shortage` to read. `seen` marks its nodes.
    reached: Vec<Reached>,
    seen: Vec<bool>,
    /// Entries of `reached` to expand, each below its distance to the target in one word.
    queue: BinaryHeap<Reverse<u64>>,
    /// The pairs that the last chain changed.
    changed: Vec<(u32, u32)>,
}

impl Matching {
    pub fn new(network: &impl Network, budget: &mut Budget) -> Result<Self, Limit> {
        let wants = |node| {
            let need = network.need(node);
            [0, 1].map(|slot| if slot < need { OPEN } else { FIXED })
        };
        Ok(Self::with_links(budget.table(network.nodes(), wants)?)?)
    }

    /// Each link is at both of its nodes.
    pub fn with_links(links: Vec<[u32; 2]>) -> Result<Self, NoMemory> {
        Ok(Self {
            seen: memory::zeroed(links.len())?,
            links,
            reached: Vec::new(),
            queue: BinaryHeap::new(),
            barred: None,
            changed: Vec::new(),
        })
    }

    /// How many links a node is short of.
    pub fn wanting(&self, node: usize) -> usize {
        let [one, other] = self.links[node];
        usize::from(one == OPEN) + usize::from(other == OPEN)
    }

    pub fn linked(&self, node: usize, other: usize) -> bool {
        let links = self.links[node];
        (links[0] == other as u32) | (links[1] == other as u32)
    }

    /// Changes one of a node's links, without telling the other end.
    pub fn replace(&mut self, node: usize, old: u32, new: u32) {
        let links = &mut self.links[node];
        links[usize::from(links[0] != old)] = new;
    }

    pub fn link(&mut self, one: usize, other: usize) {
        self.replace(one, OPEN, other as u32);
        self.replace(other, OPEN, one as u32);
    }

    pub fn unlink(&mut self, one: usize, other: usize) {
        self.replace(one, other as u32, OPEN);
        self.replace(other, one as u32, OPEN);
    }

    /// Links two nodes, or unlinks them if they are linked.
    pub fn toggle(&mut self, (one, other): (u32, u32)) {
        let (one, other) = (one as usize, other as usize);
        if self.linked(one, other) { self.unlink(one, other) } else { self.link(one, other) }
    }

    /// Gives a node all the links that it wants, if it can.
    pub fn fill(
        &mut self,
        network: &impl Network,
        node: usize,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        while self.wanting(node) > 0 && self.augment(network, [node, node], usize::MAX, budget)? {}
        Ok(self.wanting(node) == 0)
    }

    /// Finds `root` one more link, looking first towards `target` and at no more than `most` nodes.
    pub fn augment(
        &mut self,
        network: &impl Network,
        [root, target]: [usize; 2],
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        self.reached.drain(..).for_each(|entry| self.seen[entry.node as usize] = false);
        self.queue.clear();
        self.reach(Reached { node: root as u32, via: OPEN, parent: OPEN }, 0)?;
        while self.reached.len() <= most
            && let Some(Reverse(nearest)) = self.queue.pop()
        {
            let parent = nearest as u32;
            let node = self.reached[parent as usize].node as usize;
            let count = network.adjacent_to(node, budget)?.len();
            budget.spend(count)?;
            for via in budget.list.moves.iter().map(|&via| via as u32) {
                let pair = [node.min(via as usize), node.max(via as usize)];
                if self.linked(node, via as usize) || self.barred == Some(pair) {
                    continue;
                }
                // The chain itself gives the root one link, so only a second would be spare.
                let spare = self.wanting(via as usize) > usize::from(via as usize == root);
                if spare && self.flip(parent, via)? {
                    return Ok(true);
                }
                for node in self.links[via as usize] {
                    if node < FIXED
                        && !self.seen[node as usize]
                        && !network.is_required(via as usize, node as usize)
                    {
                        let distance = network.distance(node as usize, target);
                        self.reach(Reached { node, via, parent }, distance)?;
                    }
                }
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn reach(&mut self, entry: Reached, distance: u32) -> Result<(), NoMemory> {
        self.seen[entry.node as usize] = true;
        self.queue.try_reserve(1)?;
        self.queue.push(Reverse(u64::from(distance) << 32 | self.reached.len() as u64));
        self.reached.try_push(entry)
    }

    /// Applies the chain that ends by linking entry `last` to `spare`, unless it uses a pair twice.
    fn flip(&mut self, last: u32, spare: u32) -> Result<bool, NoMemory> {
        // Pairs to link and pairs to unlink, by turns.
        let changed = &mut self.changed;
        changed.clear();
        let (mut at, mut partner) = (last, spare);
        while let Some(&Reached { node, via, parent }) = self.reached.get(at as usize) {
            changed.try_push((node.min(partner), node.max(partner)))?;
            if via != OPEN {
                changed.try_push((node.min(via), node.max(via)))?;
            }
            (at, partner) = (parent, via);
        }
        let distinct = changed.len() == 1 || {
            let mut sorted = memory::copied(changed)?;
            sorted.sort_unstable();
            sorted.windows(2).all(|pair| pair[0] != pair[1])
        };
        if distinct {
            for nth in unlinked_first(self.changed.len()) {
                self.toggle(self.changed[nth]);
            }
        }
        Ok(distinct)
    }

    /// After a failed [`augment`](Self::augment), whether it had looked at all that it could within
    /// `most` nodes. In a bipartite network, no later search can then gain by going there.
    pub fn set_aside_if_exhausted(&mut self, most: usize) -> bool {
        let is_exhausted = self.reached.len() <= most;
        if is_exhausted {
            self.reached.clear();
        }
        is_exhausted
    }

    /// After a chain has been found, the pairs unlinked and then those linked.
    pub fn last_chain(&self) -> impl Iterator<Item = (u32, u32)> {
        unlinked_first(self.changed.len()).map(|nth| self.changed[nth])
    }

    /// After a failed [`augment`](Self::augment), the proof that no matching is whole, if it is
    /// one.
    pub fn shortage(
        &self,
        network: &impl Network,
        budget: &mut Budget,
    ) -> Result<Option<Shortage>, Limit> {
        let nodes = memory::collected(self.reached.iter().map(|entry| entry.node as usize))?;
        let mut shared: Vec<u8> = memory::zeroed(network.nodes())?;
        let (mut needed, mut available) = (0, 0);
        for &node in &nodes {
            needed += network.need(node);
            for &other in network.adjacent_to(node, budget)? {
                let gives = usize::from(shared[other]) < network.need(other);
                shared[other] += u8::from(gives);
                available += usize::from(gives);
            }
        }
        Ok((needed > available).then_some(Shortage { nodes, needed, available }))
    }
}

/// The places in a chain of the pairs to unlink, and then of those to link.
fn unlinked_first(len: usize) -> impl Iterator<Item = usize> {
    (1..len).step_by(2).chain((0..len).step_by(2))
}
