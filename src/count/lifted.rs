//! Draws symmetric tours from the counts of their quotients.
//!
//! A quotient's table gives each of its tours as many ranks as it has lifts, but does not say which
//! lift a rank means. So that is drawn here, and the tours are still all equally likely.

use super::replay::{Unrank, split};
use crate::board::Tour;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Quotient;
use crate::run::{Budget, Limit, Random};
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use num_bigint::BigUint;

/// A quotient, the symmetric tours that it stands for, and its own table.
pub(crate) type Share = (Arc<Quotient>, BigUint, Box<dyn Unrank>);

pub(crate) struct Lifted {
    pub shares: Vec<Share>,
    pub random: Random,
}

impl Unrank for Lifted {
    fn divide(&mut self, spare: usize) -> Result<bool, NoMemory> {
        let spare = spare / self.shares.len().max(1);
        self.shares.iter_mut().try_fold(true, |all, share| Ok(share.2.divide(spare)? && all))
    }

    fn tours(&mut self, ranks: &[BigUint], budget: &mut Budget) -> Result<Vec<Tour>, Limit> {
        // For each share, the ranks in its quotient. For each rank, its share and its numbering.
        let mut asked = alloc::vec![Vec::new(); self.shares.len()];
        let mut draws = memory::with_capacity(ranks.len())?;
        for rank in ranks {
            let (mut rank, mut nth) = (rank.clone(), 0);
            while rank >= self.shares[nth].1 {
                rank -= &self.shares[nth].1;
                nth += 1;
            }
            let quotient = &self.shares[nth].0;
            let (rank, which) = split(&rank, quotient.tours_per_lift());
            asked[nth].try_push(rank * quotient.directions())?;
            draws.push((nth, which));
        }
        let mut found = Vec::new();
        for ((_, _, table), ranks) in self.shares.iter_mut().zip(asked) {
            let tours = if ranks.is_empty() { Vec::new() } else { table.tours(&ranks, budget)? };
            found.push(tours.into_iter());
        }
        let mut tours = memory::with_capacity(ranks.len())?;
        for (nth, which) in draws {
            let (quotient, Some(tour)) = (&self.shares[nth].0, found[nth].next()) else { break };
            let lift = quotient.random_lift(&tour, &mut self.random, budget)?;
            tours.push(quotient.tour(&lift, which, budget)?);
        }
        Ok(tours)
    }
}
