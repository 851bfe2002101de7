//! The moves of a graph one at a time, as a depth-first search reads them.

use crate::graph::Graph;
use crate::memory::{self, NoMemory};
use crate::run::Unlimited;
use alloc::vec::Vec;

/// It lists one square's moves at a time. A search comes back to a square once for each child, so
/// it reads every move about twice.
pub(super) struct Neighbours<'a> {
    graphs: &'a [Graph],
    square: Option<usize>,
    list: Vec<u32>,
    /// A search that has read the moves proves nothing unless this is `Ok`.
    pub outcome: Result<(), NoMemory>,
}

impl<'a> Neighbours<'a> {
    /// The moves of all these graphs together.
    pub fn new(graphs: &'a [Graph]) -> Result<Self, NoMemory> {
        let list = memory::with_capacity(graphs.iter().map(Graph::most_moves).sum())?;
        Ok(Self { graphs, square: None, list, outcome: Ok(()) })
    }

    /// What one [`nth`](Self::nth) may cost, for the caller to report.
    pub fn cost(&self) -> usize {
        self.graphs.iter().map(Graph::most_moves).sum()
    }

    #[inline]
    pub fn nth(&mut self, square: usize, nth: usize) -> Option<usize> {
        if self.square.replace(square) != Some(square) {
            self.list.clear();
            for graph in self.graphs {
                let read = graph.each_move(square, &mut Unlimited, |to| self.list.push(to as u32));
                self.outcome = self.outcome.and(read);
            }
        }
        self.list.get(nth).map(|&to| to as usize)
    }
}
