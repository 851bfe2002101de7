//! The squares within some moves of one square, whatever numbers stand in between.

use super::map::Map;
use crate::error::Limit;
use crate::graph::Side;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, ITEMS_A_STEP};
use alloc::vec::Vec;

const FAR: u32 = u32::MAX;

/// A breadth-first search, whose tables are used again so that it costs only what it reaches.
pub(super) struct Reach {
    moves_to: Vec<u32>,
    nearest_first: Vec<u32>,
}

impl Reach {
    pub fn new(map: &Map) -> Result<Self, NoMemory> {
        let moves_to = memory::filled(map.len(), FAR)?;
        Ok(Self { moves_to, nearest_first: memory::with_capacity(map.len())? })
    }

    /// Measures up to `most` moves onwards from a square, or backwards to it.
    pub fn measure(
        &mut self,
        map: &Map,
        from: usize,
        side: Side,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for node in self.nearest_first.drain(..) {
            self.moves_to[node as usize] = FAR;
        }
        self.moves_to[from] = 0;
        self.nearest_first.push(from as u32);
        let (mut nth, mut looked_at) = (0, 0);
        while let Some(&node) = self.nearest_first.get(nth)
            && let moves = self.moves_to[node as usize]
            && (moves as usize) < most
        {
            for to in map.moves(node as usize, side) {
                if self.moves_to[to] == FAR {
                    self.moves_to[to] = moves + 1;
                    self.nearest_first.push(to as u32);
                }
            }
            looked_at += map.moves(node as usize, side).len();
            nth += 1;
        }
        budget.spend(looked_at / ITEMS_A_STEP)
    }

    #[inline]
    pub fn is_within(&self, node: usize, moves: usize) -> bool {
        self.moves_to[node] as usize <= moves
    }

    pub fn within(&self, moves: usize) -> &[u32] {
        let count =
            self.nearest_first.partition_point(|&node| self.is_within(node as usize, moves));
        &self.nearest_first[..count]
    }
}
