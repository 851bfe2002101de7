//! Which moves can be undone, and the graphs that follow from that.

use super::Graph;
use super::ray::Ray;
use crate::board::Size;
use crate::memory;
use crate::run::Meter;

impl Graph {
    /// Every move turned round.
    pub fn reversed<M: Meter>(&self, meter: &mut M) -> Result<Self, M::Stop> {
        self.with_rays(self.lattice.rays.iter().map(|ray| ray.opposite()), meter)
    }

    /// Only the moves that the opposite offset undoes, with slides cut to `most` repeats.
    pub fn two_way<M: Meter>(&self, most: usize, meter: &mut M) -> Result<Self, M::Stop> {
        let lattice = &self.lattice;
        let cut =
            |&ray: &Ray| Ray { reach: ray.reach.min(most).min(lattice.reach_back(ray)), ..ray };
        self.with_rays(lattice.rays.iter().map(cut), meter)
    }

    /// Whether every move on this board can be undone.
    pub fn is_reversible<M: Meter>(&self, meter: &mut M) -> Result<bool, M::Stop> {
        // A ray that has no opposite may still be undone by others, or be blocked wherever it fits.
        let lattice = &self.lattice;
        let unmatched =
            lattice.rays.iter().copied().filter(|&ray| lattice.reach_back(ray) < ray.reach);
        if unmatched.clone().next().is_none() {
            return Ok(true);
        }
        let doubtful = self.with_rays(unmatched, meter)?;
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
