//! Joins the cycles of a cover into one.
//!
//! ```text
//! a - b      a   b
//!        ->  |   |     a swap: two cycles become one
//! c - d      c   d
//! ```
//!
//! A round makes every swap that it can. Cycles that are left are then linked to a neighbour by
//! force and the matching repairs the cover, which brings new swaps within reach. A round that ends
//! with more cycles than it began with is undone, and the next forces fewer links.

use super::cycles::Cycles;
use super::draft::{Draft, may_unlink};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::{FIXED, Matching, OPEN};
use alloc::vec::Vec;

/// The nodes that the repair after a forced link may search, doubled for every second idle round. A
/// short repair disturbs little, and a long one is more often found.
const REPAIR_NODES: usize = 256;
const MOST_REPAIR_DOUBLINGS: usize = 20;

/// A long cycle offers many swaps, so a first pass looks at only one node in so many.
const SAMPLE_STRIDE: usize = 23;

/// An edge that leaves a cycle, drawn evenly from the `seen` that offered no swap.
#[derive(Clone, Copy, Default)]
struct Contact {
    nodes: [u32; 2],
    seen: u32,
}

/// The order in which a node's neighbours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Preference {
    /// The piece's own, which leaves more links in some directions than in others.
    InOrder,
    AtRandom,
}

struct Merger<'a> {
    ring: &'a Ring,
    order: Preference,
    cover: &'a mut Matching,
    cycles: Cycles,
    /// The pairs that have been linked or unlinked, in order, and how many `cycles` has been told.
    journal: Vec<(u32, u32)>,
    told: usize,
    /// Scratch: one node's neighbours.
    neighbours: Vec<u32>,
    random: &'a mut Random,
    budget: &'a mut Budget,
}

/// The squares of the one cycle, as [`Ring::walk`] gives them, if it could be made. With more
/// `effort`, it allows more rounds that bring no progress.
pub(super) fn into_one(
    draft: &mut Draft,
    effort: usize,
    order: Preference,
) -> Result<Option<Vec<u32>>, Limit> {
    let Draft { ring, cover, random, budget } = draft;
    // A larger board gets more rounds, since the complete search that comes next costs more there.
    let patience = effort.saturating_mul(ring.graph().len().ilog2() as usize);
    let (cycles, neighbours) = (Cycles::new(ring, cover, budget)?, Vec::new());
    let journal = Vec::new();
    let told = 0;
    let mut merger =
        Merger { ring, order, cover, cycles, journal, told, neighbours, random, budget };
    let (mut fewest, mut batch, mut idle) = (usize::MAX, usize::MAX, 0);
    // Where the journal stood before the last links were forced.
    let mut unforced = 0;
    while idle < patience {
        let mut contacts = merger.swap_all()?;
        let count = merger.cycles.count;
        if count == 1 {
            return merger
                .cycles
                .walk(ring, merger.cover, &merger.journal[merger.told..], merger.budget)
                .map(Some);
        } else if contacts.is_empty() && merger.told == merger.journal.len() {
            break;
        }
        idle = if count < fewest { 0 } else { idle + 1 };
        if count > fewest {
            merger.undo(unforced)?;
            batch = batch.div_ceil(2);
            continue;
        }
        if idle == 0 {
            batch = batch.saturating_mul(2);
        }
        (fewest, batch) = (count, batch.min(count));
        merger.journal.drain(..merger.told);
        merger.told = 0;
        unforced = merger.journal.len();
        merger.random.shuffle(&mut contacts);
        for &pair in contacts.iter().take(batch) {
            merger.force(pair, REPAIR_NODES << (idle / 2).min(MOST_REPAIR_DOUBLINGS))?;
        }
    }
    Ok(None)
}

impl Merger<'_> {
    /// Makes every swap, and gives an edge that leaves each cycle that is not yet the longest.
    fn swap_all(&mut self) -> Result<Vec<[usize; 2]>, Limit> {
        self.cycles.update(self.ring, self.cover, &self.journal[self.told..], self.budget)?;
        self.told = self.journal.len();
        let mut contacts = memory::filled(self.cycles.segments(), Contact::default())?;
        for stride in [SAMPLE_STRIDE, 1] {
            for segment in (0..self.cycles.segments()).rev() {
                self.budget.work(1)?;
                // With the first node last, a mixed tour's turns are nearer an even draw's.
                let places = self.cycles.places(segment);
                for place in places.clone().skip(1).step_by(stride).chain([places.start]) {
                    // Every swap can be found from its shorter side.
                    if self.cycles.root_of(segment) == self.cycles.longest {
                        break;
                    }
                    self.swap_at(self.cycles.node(place), &mut contacts)?;
                }
            }
        }
        let pairs = contacts.iter().map(|contact| contact.nodes.map(|node| node as usize));
        let cycles = &mut self.cycles;
        let leaves = |&(root, [one, other]): &(usize, [usize; 2])| {
            one != other
                && cycles.root(one) == root
                && cycles.root(other) != root
                && root != cycles.longest
        };
        Ok(memory::collected(pairs.enumerate().filter(leaves).map(|(_, pair)| pair))?)
    }

    fn swap_at(&mut self, a: usize, contacts: &mut [Contact]) -> Result<(), Limit> {
        self.neighbours.clear();
        let adjacent = self.ring.adjacent_to(a, self.budget)?;
        self.neighbours.try_reserve(adjacent.len()).map_err(NoMemory::from)?;
        self.neighbours.extend(adjacent.iter().map(|&c| c as u32));
        self.budget.spend(self.neighbours.len())?;
        if self.order == Preference::AtRandom {
            self.random.shuffle(&mut self.neighbours);
        }
        let mut here = self.cycles.root(a);
        for nth in 0..self.neighbours.len() {
            let c = self.neighbours[nth] as usize;
            let there = self.cycles.root(c);
            if here == there {
                continue;
            }
            self.budget.pass(self.ring.graph().test_cost)?;
            let ([b0, b1], [d0, d1]) = (self.cover.links[a], self.cover.links[c]);
            let partners = [(b0, d0), (b0, d1), (b1, d0), (b1, d1)].into_iter();
            let mut partners = partners
                .filter(|&(b, d)| may_unlink(self.ring, a, b) && may_unlink(self.ring, c, d));
            if let Some((b, d)) = partners.find(|&(b, d)| self.ring.adjacent(b as _, d as _)) {
                let (a, c) = (a as u32, c as u32);
                for pair in [(a, b), (c, d), (a, c), (b, d)] {
                    self.toggle(pair)?;
                }
                self.cycles.unite(here, there);
                here = self.cycles.root(a as usize);
            } else {
                let contact = &mut contacts[here];
                contact.seen = contact.seen.saturating_add(1);
                if self.random.below(contact.seen as usize) == 0 {
                    contact.nodes = [a as u32, c as u32];
                }
            }
        }
        Ok(())
    }

    /// Links two nodes, if the cover can be repaired within `most` nodes of search.
    fn force(&mut self, pair @ [one, other]: [usize; 2], most: usize) -> Result<(), Limit> {
        let can_yield =
            |node: usize| self.cover.links[node].iter().any(|&to| may_unlink(self.ring, node, to));
        if self.cover.linked(one, other) || !can_yield(one) || !can_yield(other) {
            return Ok(());
        }
        let before = self.journal.len();
        let mut partners = [0; 2];
        for (node, partner) in pair.into_iter().zip(&mut partners) {
            let slot = if self.ring.need(node) == 1 { 0 } else { self.random.below(2) };
            let [drawn, spare] = [slot, 1 - slot].map(|slot| self.cover.links[node][slot]);
            *partner = if may_unlink(self.ring, node, drawn) { drawn } else { spare } as usize;
            self.toggle((node as u32, *partner as u32))?;
            self.cover.replace(node, OPEN, FIXED);
        }
        // The repair must not use the edge that is being forced a second time.
        self.cover.barred = Some([one.min(other), one.max(other)]);
        let repaired = self.cover.augment(self.ring, partners, most, self.budget)?;
        self.cover.barred = None;
        self.cover.replace(one, FIXED, OPEN);
        self.cover.replace(other, FIXED, OPEN);
        if !repaired {
            return self.undo(before);
        }
        self.cover.last_chain().try_for_each(|pair| self.journal.try_push(pair))?;
        self.toggle((one as u32, other as u32))
    }

    fn toggle(&mut self, pair: (u32, u32)) -> Result<(), Limit> {
        self.cover.toggle(pair);
        Ok(self.journal.try_push(pair)?)
    }

    /// Puts the cover back as it was when the journal had `length` entries.
    fn undo(&mut self, length: usize) -> Result<(), Limit> {
        (length..self.journal.len()).rev().try_for_each(|nth| self.toggle(self.journal[nth]))
    }
}
