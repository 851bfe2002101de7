//! A tour that stands for others, from which to judge how many make a move.

use crate::board::Tour;
use crate::error::Limit;
use crate::problem::Problem;
use crate::run::{Budget, Receipt};

pub(super) struct Witness {
    pub tour: Tour,
    /// In proportion to the tours that it stands for.
    pub weight: f64,
    _receipt: Receipt,
}

impl Witness {
    pub fn new(tour: Tour, weight: f64, budget: &Budget) -> Result<Self, Limit> {
        let bytes = size_of::<Self>() + tour.width() * tour.height() * size_of::<i32>();
        Ok(Self { tour, weight, _receipt: budget.pay(bytes as u64)? })
    }

    /// If every move can be undone, either direction will do.
    pub fn makes(&self, problem: &Problem, from: usize, to: usize) -> bool {
        let follows = |one, other| {
            let (next, rank) = (self.tour.rank(one) + 1, self.tour.rank(other));
            next == rank || (problem.is_closed() && next == problem.len() && rank == 0)
        };
        follows(from, to) || (problem.reversible && follows(to, from))
    }
}

pub(super) fn weight<'a>(witnesses: impl IntoIterator<Item = &'a Witness>) -> f64 {
    witnesses.into_iter().map(|witness| witness.weight).sum()
}

/// How many of equal weight would tell as much. This is Kish's effective sample size.
pub(super) fn worth(witnesses: &[Witness]) -> f64 {
    let squares: f64 = witnesses.iter().map(|witness| witness.weight * witness.weight).sum();
    if witnesses.is_empty() { 0.0 } else { weight(witnesses) * weight(witnesses) / squares }
}
