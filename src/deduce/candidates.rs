//! The squares where each missing number may go: a player's pencil marks.

use crate::error::Limit;
use crate::groups::Groups;
use crate::memory;
use crate::run::{Budget, Receipt};
use alloc::vec::Vec;
use core::ops::Range;

/// About what a candidate takes here. The sheet's log pays for striking it.
pub(super) const BYTES_A_CANDIDATE: u64 = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub rank: u32,
    pub node: u32,
}

/// A candidate is known by its place in the list. One that is struck stays there.
pub(super) struct Candidates {
    list: Vec<Candidate>,
    is_struck: Vec<bool>,
    /// Rank `r` has the candidates from `bounds[r]` up to `bounds[r + 1]`.
    bounds: Vec<u32>,
    by_node: Groups,
    left_for_rank: Vec<u32>,
    left_on_node: Vec<u32>,
    _receipt: Receipt,
}

impl Candidates {
    /// `list` is in order of rank.
    pub fn new(list: Vec<Candidate>, squares: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let receipt = budget.pay(list.len() as u64 * BYTES_A_CANDIDATE)?;
        let first_of = |rank| list.partition_point(|other| (other.rank as usize) < rank) as u32;
        let bounds = budget.table(squares + 1, first_of)?;
        let by_node = Groups::new(
            squares,
            &memory::collected(list.iter().map(|candidate| candidate.node).zip(0..))?,
        )?;
        Ok(Self {
            is_struck: memory::zeroed(list.len())?,
            left_for_rank: budget.table(squares, |rank| bounds[rank + 1] - bounds[rank])?,
            left_on_node: budget.table(squares, |node| by_node.get(node).len() as u32)?,
            list,
            bounds,
            by_node,
            _receipt: receipt,
        })
    }

    #[inline]
    pub fn rank(&self, candidate: usize) -> usize {
        self.list[candidate].rank as usize
    }

    #[inline]
    pub fn node(&self, candidate: usize) -> usize {
        self.list[candidate].node as usize
    }

    /// Those of a number, struck or not.
    #[inline]
    pub fn all_of(&self, rank: usize) -> Range<usize> {
        self.bounds[rank] as usize..self.bounds[rank + 1] as usize
    }

    /// Those on a square, struck or not, in order of rank.
    #[inline]
    pub fn all_on(&self, node: usize) -> &[u32] {
        self.by_node.get(node)
    }

    #[inline]
    pub fn left_for(&self, rank: usize) -> usize {
        self.left_for_rank[rank] as usize
    }

    #[inline]
    pub fn left_on(&self, node: usize) -> usize {
        self.left_on_node[node] as usize
    }

    /// The squares that are left for a number.
    #[inline]
    pub fn nodes_for(&self, rank: usize) -> impl Iterator<Item = usize> {
        self.all_of(rank).filter(|&nth| !self.is_struck[nth]).map(|nth| self.node(nth))
    }

    /// The numbers that are left for a square.
    #[inline]
    pub fn ranks_on(&self, node: usize) -> impl Iterator<Item = usize> {
        let all = self.all_on(node).iter().map(|&nth| nth as usize);
        all.filter(|&nth| !self.is_struck[nth]).map(|nth| self.rank(nth))
    }

    /// The candidate for this number on this square, unless it is struck.
    #[inline]
    pub fn find(&self, rank: usize, node: usize) -> Option<usize> {
        let (all, of_rank) = (self.all_on(node), self.all_of(rank));
        let found = *all.get(all.partition_point(|&nth| (nth as usize) < of_rank.start))? as usize;
        (of_rank.contains(&found) && !self.is_struck[found]).then_some(found)
    }

    #[inline]
    pub fn is_struck(&self, candidate: usize) -> bool {
        self.is_struck[candidate]
    }

    #[inline]
    pub fn strike(&mut self, candidate: usize) {
        let Candidate { rank, node } = self.list[candidate];
        self.is_struck[candidate] = true;
        self.left_for_rank[rank as usize] -= 1;
        self.left_on_node[node as usize] -= 1;
    }

    #[inline]
    pub fn restore(&mut self, candidate: usize) {
        let Candidate { rank, node } = self.list[candidate];
        self.is_struck[candidate] = false;
        self.left_for_rank[rank as usize] += 1;
        self.left_on_node[node as usize] += 1;
    }
}
