//! Which candidates a player has struck out, and how many are left for each number and square.

use crate::memory;
use crate::run::{Budget, Limit};
use crate::shared::candidates::Candidates;
use alloc::vec::Vec;

pub(super) struct PencilMarks {
    /// One that is struck stays here.
    pub all: Candidates,
    pub is_struck: Vec<bool>,
    pub left_for_rank: Vec<u32>,
    pub left_on_node: Vec<u32>,
}

impl PencilMarks {
    /// Each of the `pairs` is a rank and a node.
    pub fn new(pairs: Vec<(u32, u32)>, squares: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let all = Candidates::new(pairs, squares, budget)?;
        Ok(Self {
            is_struck: memory::zeroed(all.len())?,
            left_for_rank: budget.table(squares, |rank| all.of(rank).len() as u32)?,
            left_on_node: budget.table(squares, |node| all.on(node).len() as u32)?,
            all,
        })
    }

    /// The squares that are left for a number.
    pub fn nodes_for(&self, rank: usize) -> impl Iterator<Item = usize> {
        self.all.of(rank).filter(|&nth| !self.is_struck[nth]).map(|nth| self.all.node(nth))
    }

    /// The numbers that are left for a square.
    pub fn ranks_on(&self, node: usize) -> impl Iterator<Item = usize> {
        let all = self.all.on(node).iter().map(|&nth| nth as usize);
        all.filter(|&nth| !self.is_struck[nth]).map(|nth| self.all.rank(nth))
    }

    /// The candidate for this number on this square, unless it is struck.
    pub fn find(&self, rank: usize, node: usize) -> Option<usize> {
        self.all.find(rank, node).filter(|&found| !self.is_struck[found])
    }

    /// Strikes a candidate, or restores one.
    #[inline]
    pub fn set_struck(&mut self, candidate: usize, is_struck: bool) {
        self.is_struck[candidate] = is_struck;
        for left in [
            &mut self.left_for_rank[self.all.rank(candidate)],
            &mut self.left_on_node[self.all.node(candidate)],
        ] {
            *left = if is_struck { *left - 1 } else { *left + 1 };
        }
    }
}
