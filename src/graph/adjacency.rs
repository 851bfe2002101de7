//! The moves of a graph as adjacency lists, for a method that reads them again and again.

use super::Graph;
use crate::groups::Groups;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// One of the two neighbours of a square along a tour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Before, Self::After];

    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

pub(crate) struct Adjacency {
    after: Groups,
    /// `None` if they are the same.
    before: Option<Groups>,
}

impl Adjacency {
    /// `node_of` gives each square a number below `nodes`, by which the lists know it.
    pub fn new(
        graph: &Graph,
        nodes: usize,
        node_of: &dyn Fn(usize) -> u32,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut moves = Vec::new();
        for from in graph.indices() {
            let node = node_of(from);
            let onward = graph.survey(from, budget)?;
            moves.try_reserve(onward.len()).map_err(NoMemory::from)?;
            moves.extend(onward.iter().map(|&to| (node, node_of(to))));
        }
        let after = Groups::new(nodes, &moves)?;
        budget.pass(moves.len())?;
        if graph.has_only_two_way_rays() && graph.bans.is_empty() {
            return Ok(Self { after, before: None });
        }
        for pair in &mut moves {
            *pair = (pair.1, pair.0);
        }
        Ok(Self { after, before: Some(Groups::new(nodes, &moves)?) })
    }

    /// The nodes that can come just before this one, or just after.
    pub fn of(&self, node: usize, side: Side) -> &[u32] {
        self.before.as_ref().filter(|_| side == Side::Before).unwrap_or(&self.after).get(node)
    }

    /// Each two nodes that a move joins in either direction, once, with the lower first.
    pub fn edges(&self) -> Result<Vec<(u32, u32)>, NoMemory> {
        let nodes = self.after.keys();
        let mut edges = Vec::new();
        let mut last_met_from = memory::filled(nodes, u32::MAX)?;
        for low in 0..nodes as u32 {
            for side in [Side::After, Side::Before] {
                for &high in self.of(low as usize, side).iter().filter(|&&high| high > low) {
                    if core::mem::replace(&mut last_met_from[high as usize], low) != low {
                        edges.try_push((low, high))?;
                    }
                }
            }
        }
        Ok(edges)
    }
}
