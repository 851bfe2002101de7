//! Orders of the squares in which most moves join two that stand close together.

use super::Graph;
use crate::error::Limit;
use crate::memory;
use crate::run::Budget;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(crate) enum Sweep {
    Rows,
    Columns,
    /// Breadth first, from the square that a first such search finds last. It suits a bent
    /// corridor.
    Outwards,
}

impl Graph {
    /// Whether the last squares of a sweep lie next to its first, across a joined edge.
    pub fn comes_round(&self, sweep: Sweep) -> bool {
        match sweep {
            Sweep::Rows => self.squares.topology.wraps_rows(),
            Sweep::Columns => self.squares.topology.wraps_cols(),
            Sweep::Outwards => false,
        }
    }

    /// Whether the board is known to have a clear stretch of more than `side` squares each way.
    pub fn is_broad(&self, side: usize) -> bool {
        self.rectangle().is_some_and(|board| board.size.width.min(board.size.height) > side)
    }

    /// Each square once.
    pub fn sweep(&self, sweep: Sweep, budget: &mut Budget) -> Result<Vec<u32>, Limit> {
        let (size, mut order) = (self.size(), memory::with_capacity(self.len())?);
        match sweep {
            Sweep::Rows => order.extend(self.indices().map(|index| index as u32)),
            Sweep::Columns => {
                for col in 0..size.width {
                    budget.pass(size.height)?;
                    let column = (0..size.height).map(|row| size.index((row, col)));
                    order.extend(column.filter(|&at| !self.is_hole(at)).map(|at| at as u32));
                }
            }
            Sweep::Outwards => {
                self.breadth_first(None, &mut order, budget)?;
                let furthest = order.last().map(|&index| index as usize);
                self.breadth_first(furthest, &mut order, budget)?;
            }
        }
        Ok(order)
    }

    /// Begins at `first`, and then at each square that has not been reached.
    fn breadth_first(
        &self,
        first: Option<usize>,
        order: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut reached: Vec<bool> = memory::zeroed(self.area())?;
        order.clear();
        for root in first.into_iter().chain(self.indices()) {
            if reached[root] {
                continue;
            }
            let mut done = order.len();
            reached[root] = true;
            order.push(root as u32);
            while let Some(&from) = order.get(done) {
                done += 1;
                self.each_short_move(from as usize, &mut budget.survey(), |to| {
                    if !reached[to] {
                        reached[to] = true;
                        order.push(to as u32);
                    }
                })?;
            }
        }
        Ok(())
    }
}
