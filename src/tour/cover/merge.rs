//! Joins the cycles of a cover into one.
//!
//! ```text
//! a - b      a   b
//!        ->  |   |     a swap: two cycles become one
//! c - d      c   d
//! ```
//!
//! A round makes every swap that it can, in linear time. Each cycle that is left is then linked to
//! a neighbour by force and the matching repairs the cover, which brings new swaps within reach.

use crate::error::Limit;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Budget, Network, Random, Ring};
use crate::tour::matching::{FIXED, Matching, OPEN};
use alloc::vec::Vec;

/// Whether it made one cycle before `patience` rounds in a row had brought no progress.
pub(super) fn into_one(
    ring: &Ring,
    cover: &mut Matching,
    patience: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let mut cycles = Cycles::new(ring)?;
    let (mut fewest, mut idle) = (usize::MAX, 0);
    while idle < patience {
        cycles.label(ring, cover, budget)?;
        cycles.swap_all(ring, cover, random, budget)?;
        if cycles.count == 1 {
            return Ok(true);
        }
        (fewest, idle) = if cycles.count < fewest { (cycles.count, 0) } else { (fewest, idle + 1) };
        let most = 256 << (2 * idle.min(10));
        for (one, other) in cycles.contacts()? {
            force(ring, cover, [one, other], most, random, budget)?;
        }
    }
    Ok(false)
}

/// Links two nodes, if the cover can be repaired within `most` nodes of search.
fn force(
    ring: &Ring,
    cover: &mut Matching,
    [one, other]: [usize; 2],
    most: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Limit> {
    if cover.linked(one, other) {
        return Ok(());
    }
    let pairs = [one, other].map(|node| {
        let slot = if ring.is_terminal(node) { 0 } else { random.below(2) };
        (node, cover.links[node][slot] as usize)
    });
    for (node, partner) in pairs {
        cover.unlink(node, partner);
        cover.replace(node, OPEN, FIXED);
    }
    let without_pair = Without { ring, pair: [one, other] };
    let repaired = cover.augment(&without_pair, [pairs[0].1, pairs[1].1], most, budget)?;
    for (node, partner) in pairs {
        cover.replace(node, FIXED, OPEN);
        if !repaired {
            cover.link(node, partner);
        }
    }
    if repaired {
        cover.link(one, other);
    }
    Ok(())
}

/// A ring less the edge that is being forced, which the repair must not use a second time.
struct Without<'a> {
    ring: &'a Ring,
    pair: [usize; 2],
}

impl Network for Without<'_> {
    fn nodes(&self) -> usize {
        self.ring.nodes()
    }

    fn need(&self, node: usize) -> usize {
        self.ring.need(node)
    }

    fn each_neighbour(&self, node: usize, mut visit: impl FnMut(usize)) {
        self.ring.each_neighbour(node, |other| {
            if !(self.pair.contains(&node) && self.pair.contains(&other)) {
                visit(other);
            }
        });
    }

    fn distance(&self, one: usize, other: usize) -> u32 {
        self.ring.distance(one, other)
    }
}

const UNLABELLED: u32 = u32::MAX;

/// A set of a union-find forest.
#[derive(Clone, Copy)]
struct Cycle {
    parent: u32,
    length: u32,
    /// An edge to another cycle, drawn evenly from the `contacts` that were seen.
    contact: (u32, u32),
    contacts: u32,
}

struct Cycles {
    /// For each node, the cycle that it was on when the round began.
    labels: Vec<u32>,
    cycles: Vec<Cycle>,
    count: usize,
    /// The root of the longest cycle. Every swap can be found from its shorter side.
    longest: usize,
    /// Scratch: one node's neighbours.
    neighbours: Vec<u32>,
}

impl Cycles {
    fn new(ring: &Ring) -> Result<Self, NoMemory> {
        let (labels, neighbours) =
            (memory::zeroed(ring.nodes())?, memory::with_capacity(ring.nodes())?);
        Ok(Self { labels, cycles: Vec::new(), count: 0, longest: 0, neighbours })
    }

    fn label(&mut self, ring: &Ring, cover: &Matching, budget: &mut Budget) -> Result<(), Limit> {
        self.labels.fill(UNLABELLED);
        self.cycles.clear();
        self.longest = 0;
        // The path between the terminals comes first, so that it is walked from one end.
        let first_terminal = ring.terminals().map(|[first, _]| first);
        for first in first_terminal.into_iter().chain(ring.graph().indices()) {
            if self.labels[first] != UNLABELLED {
                continue;
            }
            let label = self.cycles.len() as u32;
            let (mut previous, mut node, mut length) = (cover.links[first][1], first as u32, 0);
            while let Some(slot @ &mut UNLABELLED) = self.labels.get_mut(node as usize) {
                budget.spend(1)?;
                *slot = label;
                length += 1;
                let [one, other] = cover.links[node as usize];
                (previous, node) = (node, one ^ other ^ previous);
            }
            self.cycles.try_push(Cycle { parent: label, length, contact: (0, 0), contacts: 0 })?;
            if length > self.cycles[self.longest].length {
                self.longest = label as usize;
            }
        }
        self.count = self.cycles.len();
        Ok(())
    }

    #[inline]
    fn root(&mut self, node: usize) -> usize {
        let mut at = self.labels[node] as usize;
        while self.cycles[at].parent as usize != at {
            let grandparent = self.cycles[self.cycles[at].parent as usize].parent;
            self.cycles[at].parent = grandparent;
            at = grandparent as usize;
        }
        at
    }

    fn unite(&mut self, one: usize, other: usize) {
        let longer = self.cycles[one].length >= self.cycles[other].length;
        let (root, child) = if longer { (one, other) } else { (other, one) };
        self.cycles[child].parent = root as u32;
        self.cycles[root].length += self.cycles[child].length;
        if self.cycles[root].length > self.cycles[self.longest].length {
            self.longest = root;
        }
        self.count -= 1;
    }

    fn swap_all(
        &mut self,
        ring: &Ring,
        cover: &mut Matching,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for a in ring.graph().indices() {
            budget.work(1)?;
            if self.count == 1 {
                break;
            } else if self.root(a) == self.longest {
                continue;
            }
            self.neighbours.clear();
            ring.each_neighbour(a, |c| self.neighbours.push(c as u32));
            budget.spend(self.neighbours.len())?;
            for nth in 0..self.neighbours.len() {
                let c = self.neighbours[nth] as usize;
                let (here, there) = (self.root(a), self.root(c));
                if here == there {
                    continue;
                } else if swap(ring, cover, a, c) {
                    self.unite(here, there);
                    continue;
                }
                let cycle = &mut self.cycles[here];
                cycle.contacts = cycle.contacts.saturating_add(1);
                if random.below(cycle.contacts as usize) == 0 {
                    cycle.contact = (a as u32, c as u32);
                }
            }
        }
        Ok(())
    }

    /// For each cycle but the longest, an edge that leaves it.
    fn contacts(&mut self) -> Result<Vec<(usize, usize)>, NoMemory> {
        let mut contacts = Vec::new();
        for label in 0..self.cycles.len() {
            let Cycle { parent, contact: (one, other), .. } = self.cycles[label];
            let (one, other) = (one as usize, other as usize);
            let is_short_root = parent as usize == label && label != self.longest;
            if is_short_root && one != other && self.root(one) != self.root(other) {
                contacts.try_push((one, other))?;
            }
        }
        Ok(contacts)
    }
}

/// Makes a swap that links `a` to its neighbour `c` on another cycle, if there is one.
fn swap(ring: &Ring, cover: &mut Matching, a: usize, c: usize) -> bool {
    for b in cover.links[a] {
        for d in cover.links[c] {
            if b.max(d) < FIXED && ring.adjacent(b as usize, d as usize) {
                cover.unlink(a, b as usize);
                cover.unlink(c, d as usize);
                cover.link(a, c);
                cover.link(b as usize, d as usize);
                return true;
            }
        }
    }
    false
}
