//! Which moves can be undone, and the graphs that follow from that.

use super::Graph;
use super::bans::Bans;
use super::ray::Ray;
use crate::board::Size;
use crate::memory;
use crate::run::Meter;

impl Graph {
    /// Every move turned round.
    pub fn reversed<M: Meter>(&self, meter: &mut M) -> Result<Self, M::Stop> {
        let rays = self.lattice.rays.iter().map(|ray| ray.opposite());
        self.with_rays(rays, self.bans.reversed()?, meter)
    }

    /// Every slide cut to `most` repeats.
    pub fn shortened<M: Meter>(&self, most: usize, meter: &mut M) -> Result<Self, M::Stop> {
        let rays = self.lattice.rays.iter().map(|&ray| Ray { reach: ray.reach.min(most), ..ray });
        self.with_rays(rays, self.bans.clone(), meter)
    }

    /// Only the moves that the opposite one undoes, with slides cut to `most` repeats.
    pub fn two_way<M: Meter>(&self, most: usize, meter: &mut M) -> Result<Self, M::Stop> {
        let reach = |ray: Ray| ray.reach.min(most).min(self.lattice.reach_back(&self.squares, ray));
        let rays = self.lattice.rays.iter().map(|&ray| Ray { reach: reach(ray), ..ray });
        self.with_rays(rays, self.bans.both_ways()?, meter)
    }

    fn with_rays<M: Meter>(
        &self,
        rays: impl Iterator<Item = Ray>,
        bans: Bans,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        Ok(Self { bans, ..Self::of_rays(self.squares.clone(), rays, meter)? })
    }

    /// Whether every move on this board can be undone.
    pub fn is_reversible<M: Meter>(&self, meter: &mut M) -> Result<bool, M::Stop> {
        let lattice = &self.lattice;
        // A ray that has no opposite may still be undone by others, or be blocked wherever it fits.
        let unmatched = lattice
            .rays
            .iter()
            .copied()
            .filter(|&ray| lattice.reach_back(&self.squares, ray) < ray.reach);
        if unmatched.clone().next().is_none() {
            return Ok(true);
        }
        let doubtful = Self::of_rays(self.squares.clone(), unmatched, meter)?;
        if self.rectangle().is_none() {
            return self.undoes(&doubtful, self.indices(), meter);
        }
        // With no holes or walls a move is the same anywhere, and each fits from one of the
        // corners.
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
