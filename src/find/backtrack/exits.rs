//! What Warnsdorff's rule goes by: how many free squares each square moves to.
//!
//! A square is first counted when the path could move to it, so a short search of a large board
//! reads only the moves that it needs.

use super::path::{Change, Path};
use crate::graph::Graph;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

const UNCOUNTED: u32 = u32::MAX;

pub(super) struct Exits {
    counts: Vec<u32>,
    backwards: Graph,
}

impl Exits {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let counts = budget.table(problem.graph.area(), |_| UNCOUNTED)?;
        Ok(Self { counts, backwards: problem.backwards()? })
    }

    pub fn of(&mut self, index: usize, path: &Path, budget: &mut Budget) -> Result<u32, Limit> {
        if self.counts[index] == UNCOUNTED {
            let moves = path.problem.graph.moves(index, budget)?;
            self.counts[index] = moves.iter().filter(|&&to| path.is_free(to)).count() as u32;
        }
        Ok(self.counts[index])
    }

    pub fn update(
        &mut self,
        index: usize,
        change: Change,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        self.backwards.each_move(index, budget, |from| {
            let count = &mut self.counts[from];
            if *count != UNCOUNTED {
                *count = count.wrapping_add_signed(change as i32);
            }
        })
    }
}
