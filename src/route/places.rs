//! Sets of nodes.

use super::instance::Instance;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

const OUTSIDE: u32 = u32::MAX;

/// Some nodes, numbered in the order that they were picked. It can be cleared and used again,
/// at the cost of only the nodes that it holds.
pub(super) struct Places {
    pub nodes: Vec<u32>,
    place_of: Vec<u32>,
}

impl Places {
    /// It has room for the hub too.
    pub fn new(instance: &Instance) -> Result<Self, NoMemory> {
        let len = instance.len() + 1;
        Ok(Self { nodes: memory::with_capacity(len)?, place_of: memory::filled(len, OUTSIDE)? })
    }

    pub fn of(&self, node: u32) -> Option<u32> {
        Some(self.place_of[node as usize]).filter(|&place| place != OUTSIDE)
    }

    /// Gives a node the next place, unless it has one.
    pub fn add(&mut self, node: u32) -> u32 {
        if self.of(node).is_none() {
            self.place_of[node as usize] = self.nodes.len() as u32;
            self.nodes.push(node);
        }
        self.place_of[node as usize]
    }

    /// Adds the nearest nodes that are `allowed`, by moves in either direction, up to about `most`
    /// in all. A corridor is taken whole, since a path can make no use of part of one.
    pub fn grow(
        &mut self,
        instance: &Instance,
        most: usize,
        allowed: &dyn Fn(u32) -> bool,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let is_new = |places: &Self, node: u32| allowed(node) && places.of(node).is_none();
        let mut read = 0;
        while read < self.nodes.len() && self.nodes.len() < most {
            let mut moves = 0;
            for next in instance.neighbours(self.nodes[read]) {
                let mut at =
                    Some(next).filter(|&next| self.nodes.len() < most && is_new(self, next));
                while let Some(node) = at {
                    self.add(node);
                    let goes_on =
                        instance.neighbours(node).count() == 2 && self.nodes.len() / 2 < most;
                    at = instance.neighbours(node).find(|&next| goes_on && is_new(self, next));
                }
                moves += 1;
            }
            budget.read(moves)?;
            read += 1;
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.nodes.drain(..).for_each(|node| self.place_of[node as usize] = OUTSIDE);
    }
}

/// Writes one value for each of some nodes, in a table by node.
pub(super) fn mark<T: Copy>(table: &mut [T], nodes: &[u32], value: T) {
    for &node in nodes {
        table[node as usize] = value;
    }
}
