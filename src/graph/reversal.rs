//! Which moves can be undone, and the graphs that follow from that.

use super::{Graph, listed};
use crate::board::Size;
use crate::lattice::Ray;
use crate::memory::NoMemory;
use crate::pair_set::PairSet;
use crate::run::{Budget, Limit};

impl Graph {
    /// Every move turned round.
    pub fn reversed(&self) -> Result<Self, NoMemory> {
        if let Some(listed) = &self.listed {
            return self.relisted(listed, &|from, to| Some((to, from)));
        }
        let bans = PairSet::new(&mut self.bans.iter().map(|(from, to)| (to, from)))?;
        self.with_rays(&Ray::opposite, bans)
    }

    /// Every slide cut to `most` repeats.
    pub fn shortened(&self, most: usize) -> Result<Self, NoMemory> {
        if self.is_listed() {
            return Ok(self.clone());
        }
        self.with_rays(&|ray| Ray { reach: ray.reach.min(most), ..ray }, self.bans.clone())
    }

    /// Only the moves that the opposite one undoes, with slides cut to `most` repeats.
    pub fn two_way(&self, most: usize) -> Result<Self, NoMemory> {
        if let Some(listed) = &self.listed {
            return self.relisted(listed, &|from, to| self.is_move(to, from).then_some((from, to)));
        }
        let reach = |ray: Ray| ray.reach.min(most).min(self.reach_back(ray));
        self.with_rays(&|ray| Ray { reach: reach(ray), ..ray }, self.bans.both_ways()?)
    }

    fn with_rays(&self, change: &dyn Fn(Ray) -> Ray, bans: PairSet) -> Result<Self, NoMemory> {
        let rays = &mut self.lattice.rays.in_order.iter().copied().map(change);
        Ok(Self { bans, ..Self::new(self.lattice.with_rays(rays)?) })
    }

    /// How many repeats of `ray` the opposite ray undoes.
    fn reach_back(&self, ray: Ray) -> usize {
        let back = self.lattice.squares.topology.shortest(self.size(), ray.opposite().offset);
        self.lattice.rays.reach_of(back)
    }

    fn is_two_way(&self, ray: Ray) -> bool {
        self.reach_back(ray) >= ray.reach
    }

    pub(super) fn has_only_two_way_rays(&self) -> bool {
        !self.is_listed() && self.lattice.rays.in_order.iter().all(|&ray| self.is_two_way(ray))
    }

    /// Whether every move on this board can be undone.
    pub fn is_reversible(&self, budget: &mut Budget) -> Result<bool, Limit> {
        if self.has_only_two_way_rays() {
            return Ok(true);
        } else if let Some(listed) = &self.listed {
            budget.pass(listed.members.len())?;
            return Ok(listed::pairs(listed).all(|(from, to)| self.is_move_on_the_board(to, from)));
        }
        // A ray that has no opposite may still be undone by others, or be blocked wherever it fits.
        let unless_undone = |ray| if self.is_two_way(ray) { Ray { reach: 0, ..ray } } else { ray };
        let doubtful = self.with_rays(&unless_undone, PairSet::default())?;
        // With no holes or walls a move is the same anywhere, and each fits from some corner.
        let Size { width, height } = self.size();
        let corners = [0, width - 1, (height - 1) * width, height * width - 1];
        let squares: &mut dyn Iterator<Item = usize> = match self.rectangle() {
            Some(_) => &mut corners.into_iter(),
            None => &mut self.indices(),
        };
        for from in squares {
            for nth in 0..doubtful.survey(from, budget)?.len() {
                budget.survey(self.test_cost)?;
                if !self.is_move(budget.list.moves[nth], from) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
