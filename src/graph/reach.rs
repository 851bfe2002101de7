//! A breadth-first search: the nodes within some moves of one node.
//!
//! The caller supplies the moves, and so decides what may be crossed:
//!
//! ```text
//! reach.start_at(start);
//! while let Some(from) = reach.next_within(most) { /* reach.add(to) for each move */ }
//! ```

use crate::memory::{self, NoMemory};
use alloc::vec::Vec;
use core::ops::Range;

const FAR: u32 = u32::MAX;

/// Its tables are used again, so that a search costs only what it reaches.
pub(crate) struct Reach {
    moves_to: Vec<u32>,
    pub nearest_first: Vec<u32>,
    /// How many of those have been given out, and the moves to the last.
    read: usize,
    distance: u32,
}

impl Reach {
    pub fn new(nodes: usize) -> Result<Self, NoMemory> {
        let moves_to = memory::filled(nodes, FAR)?;
        let nearest_first = memory::with_capacity(nodes)?;
        Ok(Self { moves_to, nearest_first, read: 0, distance: 0 })
    }

    /// Forgets the last search, and begins another.
    pub fn start_at(&mut self, node: usize) {
        self.nearest_first.drain(..).for_each(|node| self.moves_to[node as usize] = FAR);
        self.read = 0;
        self.also_start_at(node);
    }

    /// Goes on from a node that has not been reached.
    pub fn also_start_at(&mut self, node: usize) {
        self.moves_to[node] = 0;
        self.nearest_first.push(node as u32);
    }

    /// The next node whose moves are wanted, if they would end within `most` of the start.
    pub fn next_within(&mut self, most: usize) -> Option<usize> {
        let node = *self.nearest_first.get(self.read)? as usize;
        (self.read, self.distance) = (self.read + 1, self.moves_to[node]);
        (self.moves_to(node) < most).then_some(node)
    }

    /// Takes in a move from the node that was given out last.
    #[inline]
    pub fn add(&mut self, to: usize) {
        if self.moves_to[to] == FAR {
            self.moves_to[to] = self.distance + 1;
            self.nearest_first.push(to as u32);
        }
    }

    /// For a node that has not been reached, it is more than any board has squares.
    pub fn moves_to(&self, node: usize) -> usize {
        self.moves_to[node] as usize
    }

    pub fn has(&self, node: usize) -> bool {
        self.moves_to[node] != FAR
    }
}

/// For a gap of `len` missing numbers: each node that is in reach, with the places in the gap that
/// it is near enough for. The searches began on the numbers `before` and `after`, if there are any.
pub(crate) fn in_a_gap(
    [before, after]: [Option<&Reach>; 2],
    len: usize,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let nodes = before.or(after).map_or(&[][..], |reach| &reach.nearest_first[1..]);
    nodes.iter().map(|&node| node as usize).map(move |node| {
        let [since, until] =
            [before, after].map(|reach| reach.map_or(1, |reach| reach.moves_to(node)));
        (node, since - 1..(len + 1).saturating_sub(until).min(len))
    })
}
