//! Which cycle of a cover each node is on, as the cover changes.
//!
//! One walk cuts the cycles into short segments. A change of links splits only the segments that
//! it touches, so the cycles can be traced again a segment at a time, and not a node at a time.
//! Between tracings, the segments are the sets of a union-find forest.

use crate::memory::{self, TryPush};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use crate::shared::matching::{FIXED, Matching};
use alloc::vec::Vec;
use core::ops::Range;

const UNSEEN: u32 = u32::MAX;

/// A segment is about the square root of the board, within these bounds. Long ones make for a quick
/// tracing and a slow split.
const SHORT_SEGMENT: usize = 8;
const LONG_SEGMENT: usize = 1024;

/// The nodes `order[begin..end]`, each of which is linked to the next.
#[derive(Clone, Copy)]
struct Segment {
    begin: u32,
    end: u32,
    parent: u32,
    /// At a root, the nodes on the cycle.
    length: u32,
}

pub(super) struct Cycles {
    order: Vec<u32>,
    segment_of: Vec<u32>,
    segments: Vec<Segment>,
    pub count: usize,
    /// The root of the longest cycle.
    pub longest: usize,
}

impl Cycles {
    /// Cuts the cycles into segments. The first [`update`](Self::update) traces them.
    pub fn new(ring: &Ring, cover: &Matching, budget: &mut Budget) -> Result<Self, Limit> {
        let longest = ring.nodes().isqrt().clamp(SHORT_SEGMENT, LONG_SEGMENT);
        let mut segment_of = budget.table(ring.nodes(), |_| UNSEEN)?;
        let mut order = memory::with_capacity(ring.nodes())?;
        let mut segments = Vec::new();
        for first in (0..ring.nodes()).filter(|&node| ring.need(node) > 0) {
            let mut node = first as u32;
            let mut previous = UNSEEN;
            while segment_of[node as usize] == UNSEEN {
                let begin = order.len();
                while segment_of[node as usize] == UNSEEN && order.len() < begin + longest {
                    segment_of[node as usize] = segments.len() as u32;
                    order.push(node);
                    (previous, node) = (node, onward(ring, cover, previous, node));
                }
                budget.spend(order.len() - begin)?;
                let (begin, end) = (begin as u32, order.len() as u32);
                segments.try_push(Segment { begin, end, parent: UNSEEN, length: 0 })?;
            }
        }
        Ok(Self { order, segment_of, segments, count: 0, longest: 0 })
    }

    /// Catches up with a cover in which only the `changed` pairs have been linked or unlinked.
    pub fn update(
        &mut self,
        ring: &Ring,
        cover: &Matching,
        changed: &[(u32, u32)],
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for &(one, other) in changed {
            budget.work(1)?;
            self.split(cover, one, other)?;
        }
        self.trace(ring, cover, budget)
    }

    /// Cuts a segment between two of its nodes, if it runs from one to the other with no link.
    fn split(&mut self, cover: &Matching, one: u32, other: u32) -> Result<(), Limit> {
        let old = self.segment_of[one as usize] as usize;
        if old != self.segment_of[other as usize] as usize || cover.linked(one as _, other as _) {
            return Ok(());
        }
        let is_the_pair = |pair: &[u32]| pair == [one, other] || pair == [other, one];
        if let Some(before) = self.order[self.places(old)].windows(2).position(is_the_pair) {
            let (segment, new) = (self.segments[old], self.segments.len());
            self.segments[old].end = segment.begin + before as u32 + 1;
            self.segments.try_push(Segment { begin: self.segments[old].end, ..segment })?;
            for place in self.places(new) {
                self.segment_of[self.order[place] as usize] = new as u32;
            }
        }
        Ok(())
    }

    fn trace(&mut self, ring: &Ring, cover: &Matching, budget: &mut Budget) -> Result<(), Limit> {
        self.segments.iter_mut().for_each(|segment| segment.parent = UNSEEN);
        (self.count, self.longest) = (0, 0);
        for root in 0..self.segments.len() {
            if self.segments[root].parent != UNSEEN {
                continue;
            }
            let mut length = 0;
            let mut node = self.order[self.places(root).start];
            let mut previous = UNSEEN;
            while let segment = &mut self.segments[self.segment_of[node as usize] as usize]
                && segment.parent == UNSEEN
            {
                budget.spend(1)?;
                segment.parent = root as u32;
                length += segment.end - segment.begin;
                // It comes in at one end of the segment, and leaves by the other.
                let (before, last) = match self.order[segment.begin as usize..segment.end as usize]
                {
                    [first, before, ..] if first != node => (before, first),
                    [.., before, last] => (before, last),
                    _ => (previous, node),
                };
                (previous, node) = (last, onward(ring, cover, before, last));
            }
            self.count += 1;
            self.lengthen(root, length);
        }
        Ok(())
    }

    fn lengthen(&mut self, root: usize, length: u32) {
        self.segments[root].length = length;
        if length > self.segments[self.longest].length {
            self.longest = root;
        }
    }

    /// The number of segments. The latest to be split come last.
    pub fn segments(&self) -> usize {
        self.segments.len()
    }

    pub fn places(&self, segment: usize) -> Range<usize> {
        self.segments[segment].begin as usize..self.segments[segment].end as usize
    }

    pub fn node(&self, place: usize) -> usize {
        self.order[place] as usize
    }

    /// The segment that stands for a node's cycle.
    pub fn root(&mut self, node: usize) -> usize {
        let mut at = self.segment_of[node] as usize;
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
    if one == previous { other } else { one }
}
