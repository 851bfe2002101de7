//! Which moves can be undone, and the graphs that follow from that.

use super::ray::Ray;
use super::{Graph, Moves};
use crate::board::Size;
use crate::memory;
use crate::run::Meter;

impl Graph {
    /// Every move turned round.
    pub fn reversed<M: Meter>(&self, meter: &mut M) -> Result<Self, M::Stop> {
        let squares = self.squares.clone();
        match &self.moves {
            Moves::Lattice(lattice) => {
                Self::of_rays(squares, lattice.rays.iter().map(|ray| ray.opposite()), meter)
            }
            Moves::Lists(lists) => {
                Self::of_moves(squares, lists.all().map(|(from, to)| (to, from)), meter)
            }
        }
    }

    /// Only the moves that the opposite one undoes, with slides cut to `most` repeats.
    pub fn two_way<M: Meter>(&self, most: usize, meter: &mut M) -> Result<Self, M::Stop> {
        let squares = self.squares.clone();
        match &self.moves {
            Moves::Lattice(lattice) => {
                let reach = |ray: Ray| ray.reach.min(most).min(lattice.reach_back(ray));
                let rays = lattice.rays.iter().map(|&ray| Ray { reach: reach(ray), ..ray });
                Self::of_rays(squares, rays, meter)
            }
            Moves::Lists(lists) => {
                let moves = lists.all().filter(|&(from, to)| lists.is_move(to, from));
                Self::of_moves(squares, moves, meter)
            }
        }
    }

    /// Whether every move on this board can be undone.
    pub fn is_reversible<M: Meter>(&self, meter: &mut M) -> Result<bool, M::Stop> {
        let Moves::Lattice(lattice) = &self.moves else {
            return self.undoes(self, self.indices(), meter);
        };
        // A ray that has no opposite may still be undone by others, or be blocked wherever it fits.
        let unmatched =
            lattice.rays.iter().copied().filter(|&ray| lattice.reach_back(ray) < ray.reach);
        if unmatched.clone().next().is_none() {
            return Ok(true);
        }
        let doubtful = Self::of_rays(self.squares.clone(), unmatched, meter)?;
        if self.squares.has_holes() {
            return self.undoes(&doubtful, self.indices(), meter);
        }
        // With no holes a move is the same anywhere, and each fits from one of the corners.
        let Size { width, height } = self.size();
        let corners = [0, width - 1, (height - 1) * width, height * width - 1];
        self.undoes(&doubtful, corners.into_iter(), meter)
    }

    /// Whether this graph undoes each move that `other` has from these squares.
    fn undoes<M: Meter>(
        &self,
        other: &Self,
        squares: impl Iterator<Item = usize>,
        meter: &mut M,
    ) -> Result<bool, M::Stop> {
        let mut landings = memory::with_capacity(other.most_moves())?;
        for from in squares {
            other.each_move(from, meter, |to| landings.push(to))?;
            for to in landings.drain(..) {
                meter.look_at(self.test_cost())?;
                if !self.is_move(to, from) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
