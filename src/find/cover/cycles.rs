//! Which cycle of a cover each node is on, as the cover changes.
//!
//! One walk lists the nodes along their cycles. A change of links only cuts that list into more
//! segments, so the cycles can be traced again a segment at a time, and not a node at a time.
//! Between tracings, the segments are the sets of a union-find forest.

use crate::bits::members;
use crate::memory::{self, TryPush};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use crate::shared::matching::{FIXED, Matching};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

const UNSEEN: u32 = u32::MAX;
const WORD: usize = u64::BITS as usize;

/// The nodes of `order` from `begin` up to the next segment's, each of which is linked to the next.
#[derive(Clone, Copy)]
struct Segment {
    begin: u32,
    /// The ends that its first node and its last are linked to. The ends of segment `s` are `2 * s`
    /// and `2 * s + 1`.
    beyond: [u32; 2],
    parent: u32,
    /// At a root, the nodes on the cycle.
    length: u32,
}

/// A bit for each of some places that begins a segment, and how many segments come before these.
#[derive(Clone, Copy, Default)]
struct Cuts {
    bits: u64,
    earlier: u32,
}

pub(super) struct Cycles {
    order: Vec<u32>,
    place_of: Vec<u32>,
    cuts: Vec<Cuts>,
    segments: Vec<Segment>,
    pub count: usize,
    /// The root of the longest cycle.
    pub longest: usize,
}

impl Cycles {
    /// Lists the nodes. The first [`update`](Self::update) traces the cycles.
    pub fn new(ring: &Ring, cover: &Matching, budget: &mut Budget) -> Result<Self, Limit> {
        let nodes = ring.nodes();
        let mut order = memory::with_capacity(nodes)?;
        let mut other_way = memory::with_capacity(nodes / 2 + 1)?;
        let mut cuts = memory::filled(nodes.div_ceil(WORD), Cuts::default())?;
        // A hole needs no place.
        let mut place_of =
            budget.table(nodes, |node| if cover.links[node][0] == FIXED { 0 } else { UNSEEN })?;
        for first in 0..nodes as u32 {
            if place_of[first as usize] != UNSEEN {
                continue;
            }
            cuts[order.len() / WORD].bits |= 1 << (order.len() % WORD);
            // A node is known only after the one before it, so going both ways takes less time.
            let last = onward(ring, cover, cover.links[first as usize][0], first);
            let [mut ahead, mut behind] = [(last, first), (first, last)];
            let step = |(previous, node)| (node, onward(ring, cover, previous, node));
            loop {
                budget.spend(2)?;
                place_of[ahead.1 as usize] = order.len() as u32;
                order.push(ahead.1);
                if ahead.1 == behind.1 {
                    break;
                }
                other_way.push(behind.1);
                (ahead, behind) = (step(ahead), step(behind));
                if ahead.1 == behind.0 {
                    break;
                }
            }
            for node in other_way.drain(..).rev() {
                place_of[node as usize] = order.len() as u32;
                order.push(node);
            }
        }
        Ok(Self { order, place_of, cuts, segments: Vec::new(), count: 0, longest: 0 })
    }

    /// Catches up with a cover in which only the `changed` pairs have been linked or unlinked.
    pub fn update(
        &mut self,
        ring: &Ring,
        cover: &Matching,
        changed: &[(u32, u32)],
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        self.cut_all(ring, cover, changed, budget)?;
        (self.count, self.longest) = (0, 0);
        for root in 0..self.segments.len() {
            if self.segments[root].parent != UNSEEN {
                continue;
            }
            let (mut length, mut end) = (0, 2 * root);
            while self.segments[end / 2].parent == UNSEEN {
                budget.spend(1)?;
                self.segments[end / 2].parent = root as u32;
                length += self.places(end / 2).len() as u32;
                end = self.next_end(end);
            }
            self.count += 1;
            self.lengthen(root, length);
        }
        Ok(())
    }

    /// The squares of a cover that the `changed` pairs have made one cycle, as [`Ring::walk`] gives
    /// them. It copies whole segments, which is far quicker than following the links.
    pub fn walk(
        mut self,
        ring: &Ring,
        cover: &Matching,
        changed: &[(u32, u32)],
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Limit> {
        let squares = || ring.walk(|node| cover.links[node]);
        let first_two = squares().next().zip(squares().nth(1));
        let Some((first, second)) = first_two.filter(|_| !ring.is_one_way()) else {
            budget.work(ring.problem.len())?;
            return Ok(memory::collected(squares())?);
        };
        let last = onward(ring, cover, second, first);
        self.cut(last, first);
        self.cut_all(ring, cover, changed, budget)?;
        let mut end = self.end_at(cover, last, first) as usize;
        let mut walk = core::mem::take(&mut self.place_of);
        walk.clear();
        for _ in 0..self.segments.len() {
            let places = self.places(end / 2);
            budget.pass(places.len())?;
            if end % 2 == 1 {
                walk.extend(self.order[places].iter().rev());
            } else {
                walk.extend_from_slice(&self.order[places]);
            }
            end = self.next_end(end);
        }
        // Any terminals have come last.
        walk.truncate(ring.problem.len());
        Ok(walk)
    }

    /// Where a cycle that enters a segment at `end` enters the next.
    fn next_end(&self, end: usize) -> usize {
        self.segments[end / 2].beyond[1 - end % 2] as usize
    }

    /// The end of a segment that a link from `previous` leads to. A lone node has one for each
    /// link.
    fn end_at(&self, cover: &Matching, previous: u32, node: u32) -> u32 {
        let segment = self.segment_of(node as usize);
        let places = self.places(segment);
        let is_last = if places.len() == 1 {
            cover.links[node as usize][0] != previous
        } else {
            self.place_of[node as usize] as usize != places.start
        };
        2 * segment as u32 + u32::from(is_last)
    }

    /// Cuts the list wherever one of the `changed` pairs has no link, and makes the segments anew.
    fn cut_all(
        &mut self,
        ring: &Ring,
        cover: &Matching,
        changed: &[(u32, u32)],
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        budget.work(changed.len() + self.cuts.len())?;
        for &(one, other) in changed {
            if !cover.linked(one as usize, other as usize) {
                self.cut(one, other);
            }
        }
        self.segments.clear();
        for (nth, cuts) in self.cuts.iter_mut().enumerate() {
            cuts.earlier = self.segments.len() as u32;
            for begin in members(cuts.bits).map(|bit| (nth * WORD + bit) as u32) {
                self.segments.try_push(Segment {
                    begin,
                    beyond: [0; 2],
                    parent: UNSEEN,
                    length: 0,
                })?;
            }
        }
        for segment in 0..self.segments.len() {
            budget.work(1)?;
            let nodes = &self.order[self.places(segment)];
            // Each end's node, and the neighbour that it does not leave by.
            let ends = match (nodes, nodes) {
                (&[first, second, ..], &[.., before, last]) => [(second, first), (before, last)],
                _ => [(UNSEEN, nodes[0]), (cover.links[nodes[0] as usize][0], nodes[0])],
            };
            self.segments[segment].beyond = ends
                .map(|(inner, node)| self.end_at(cover, node, onward(ring, cover, inner, node)));
        }
        Ok(())
    }

    /// Cuts the list between two nodes, if one follows the other there.
    fn cut(&mut self, one: u32, other: u32) {
        let [one, other] = [one, other].map(|node| self.place_of[node as usize] as usize);
        if one.abs_diff(other) == 1 {
            self.cuts[one.max(other) / WORD].bits |= 1 << (one.max(other) % WORD);
        }
    }

    fn segment_of(&self, node: usize) -> usize {
        let place = self.place_of[node] as usize;
        let Cuts { bits, earlier } = self.cuts[place / WORD];
        (earlier + (bits << (WORD - 1 - place % WORD)).count_ones()) as usize - 1
    }

    fn lengthen(&mut self, root: usize, length: u32) {
        self.segments[root].length = length;
        if length > self.segments[self.longest].length {
            self.longest = root;
        }
    }

    /// The number of segments.
    pub fn segments(&self) -> usize {
        self.segments.len()
    }

    pub fn places(&self, segment: usize) -> Range<usize> {
        let end =
            self.segments.get(segment + 1).map_or(self.order.len(), |next| next.begin as usize);
        self.segments[segment].begin as usize..end
    }

    pub fn node(&self, place: usize) -> usize {
        self.order[place] as usize
    }

    /// The segment that stands for a node's cycle.
    pub fn root(&mut self, node: usize) -> usize {
        self.root_of(self.segment_of(node))
    }

    /// The same for a segment.
    pub fn root_of(&mut self, mut at: usize) -> usize {
        while self.segments[at].parent as usize != at {
            let grandparent = self.segments[self.segments[at].parent as usize].parent;
            self.segments[at].parent = grandparent;
            at = grandparent as usize;
        }
        at
    }

    /// Notes that the cycles with these roots have become one.
    pub fn unite(&mut self, one: usize, other: usize) {
        let lengths = [one, other].map(|root| self.segments[root].length);
        let (root, child) = if lengths[0] >= lengths[1] { (one, other) } else { (other, one) };
        self.segments[child].parent = root as u32;
        self.lengthen(root, lengths[0] + lengths[1]);
        self.count -= 1;
    }
}

/// The node after `previous` and `node` on their cycle. The link between twins is not stored.
fn onward(ring: &Ring, cover: &Matching, previous: u32, node: u32) -> u32 {
    let [one, other] = cover.links[node as usize];
    let other = if other == FIXED { ring.twin(node as usize) as u32 } else { other };
    select_unpredictable(one == previous, other, one)
}
