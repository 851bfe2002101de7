//! Orders of the squares in which most moves join two that stand close together.

use super::Graph;
use super::reach::Reach;
use crate::board::Topology;
use crate::memory;
use crate::run::{Budget, Limit};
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
            Sweep::Rows => self.lattice.squares.topology.wraps_rows(),
            Sweep::Columns => self.lattice.squares.topology.wraps_cols(),
            Sweep::Outwards => false,
        }
    }

    /// If a sweep goes round a torus that is the same when slid along its lines: the squares in a
    /// line, and how many of the first lines may have a move across the seam. At least two
    /// lines are left after them.
    pub fn sliding_lines(&self, sweep: Sweep) -> Option<(usize, usize)> {
        let size =
            self.rectangle().filter(|_| self.lattice.squares.topology == Topology::Torus)?.size;
        let (length, lines, reach) = match sweep {
            Sweep::Rows => (size.width, size.height, self.profile.span.rows),
            Sweep::Columns => (size.height, size.width, self.profile.span.cols),
            Sweep::Outwards => return None,
        };
        (0 < reach && reach < lines - 1).then_some((length, reach))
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
                let furthest =
                    self.breadth_first(None, budget)?.last().map(|&index| index as usize);
                return self.breadth_first(furthest, budget);
            }
        }
        Ok(order)
    }

    /// Begins at `first`, and then at each square that has not been reached.
    fn breadth_first(&self, first: Option<usize>, budget: &mut Budget) -> Result<Vec<u32>, Limit> {
        let mut reach = Reach::new(self.area())?;
        for root in first.into_iter().chain(self.indices()) {
            self.flood(&mut reach, root, budget)?;
        }
        Ok(reach.nearest_first)
    }

    /// Adds to `reach` all the squares that moves lead to from `root`.
    pub fn flood(&self, reach: &mut Reach, root: usize, budget: &mut Budget) -> Result<(), Limit> {
        if !reach.has(root) {
            reach.also_start_at(root);
        }
        while let Some(from) = reach.next_within(usize::MAX) {
            if self.follows_rays(from) && self.lattice.each_simple_move(from, 1, |to| reach.add(to))
            {
                budget.survey(self.most_short_moves())?;
            } else {
                self.short_moves(from, budget)?.iter().for_each(|&to| reach.add(to));
            }
        }
        Ok(())
    }
}
