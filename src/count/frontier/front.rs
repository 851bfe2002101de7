//! The squares that a key has digits for: the one being swept, and each later one that has a move
//! to or from a square no later than that.
//!
//! Where a sweep comes round a joined edge, its last squares are on the front from the outset.

use crate::graph::Graph;
use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) struct Front<'a> {
    graph: &'a Graph,
    /// The moves turned round, for a one-way piece.
    pub backwards: Option<&'a Graph>,
    /// Their places in the sweep, in order.
    places: Vec<u32>,
}

impl<'a> Front<'a> {
    pub fn new(ring: &'a Ring) -> Self {
        Self { graph: ring.graph(), backwards: ring.backwards(), places: Vec::new() }
    }

    pub fn places(&self) -> &[u32] {
        &self.places
    }

    /// Moves on to the `square` at place `swept`. `place_of` has each square's place.
    pub fn advance(
        &mut self,
        swept: usize,
        square: usize,
        place_of: &[u32],
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for graph in core::iter::once(self.graph).chain(self.backwards) {
            self.places.try_reserve(graph.most_moves() + 1).map_err(NoMemory::from)?;
            self.places.extend(graph.moves(square, budget)?.iter().map(|&to| place_of[to]));
        }
        self.places.push(swept as u32);
        self.places.retain(|&place| place as usize >= swept);
        self.places.sort_unstable();
        self.places.dedup();
        Ok(())
    }
}
