//! The squares where each number may go: a puzzle's pencil marks, and the variables of its clauses.

use crate::groups::Groups;
use crate::memory;
use crate::run::{Budget, Limit, Receipt};
use alloc::vec::Vec;
use core::ops::Range;

/// About what a candidate takes here, and in the list that they are made from.
pub(crate) const BYTES_A_CANDIDATE: u64 = 24;

/// A candidate is a rank on a node. They are numbered in order of rank.
pub(crate) struct Candidates {
    nodes_by_rank: Groups,
    ranks: Vec<u32>,
    by_node: Groups,
    _receipt: Receipt,
}

impl Candidates {
    /// Each of the `pairs` is a rank and a node, and both are below `bound`.
    pub fn new(
        mut pairs: Vec<(u32, u32)>,
        bound: usize,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let receipt = budget.pay(pairs.len() as u64 * BYTES_A_CANDIDATE)?;
        budget.pass(pairs.len() + bound)?;
        let nodes_by_rank = Groups::new(bound, &pairs)?;
        let mut ranks = memory::zeroed(pairs.len())?;
        for rank in 0..bound {
            for candidate in nodes_by_rank.span(rank) {
                ranks[candidate] = rank as u32;
                pairs[candidate] = (nodes_by_rank.members[candidate], candidate as u32);
            }
        }
        Ok(Self { nodes_by_rank, ranks, by_node: Groups::new(bound, &pairs)?, _receipt: receipt })
    }

    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    pub fn rank(&self, candidate: usize) -> usize {
        self.ranks[candidate] as usize
    }

    pub fn node(&self, candidate: usize) -> usize {
        self.nodes_by_rank.members[candidate] as usize
    }

    pub fn of(&self, rank: usize) -> Range<usize> {
        self.nodes_by_rank.span(rank)
    }

    /// Those on a node, in order of rank.
    pub fn on(&self, node: usize) -> &[u32] {
        self.by_node.get(node)
    }

    #[inline]
    pub fn find(&self, rank: usize, node: usize) -> Option<usize> {
        let (all, of_rank) = (self.on(node), self.of(rank));
        let found = *all.get(all.partition_point(|&nth| (nth as usize) < of_rank.start))? as usize;
        of_rank.contains(&found).then_some(found)
    }
}
