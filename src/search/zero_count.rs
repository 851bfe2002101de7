//! Proves that there is no tour by counting them. On a narrow board that settles, in linear time,
//! what branching may not.

use super::plan;
use crate::count::frontier::{self, Order};
use crate::error::Limit;
use crate::problem::{Problem, Ring};
use crate::run::{Budget, Progress};
use num_bigint::BigUint;

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum ZeroCount {
    Untried,
    Unfinished(Ring, Order),
    /// The question cannot be counted, or it has tours.
    Useless,
}

impl ZeroCount {
    /// Whether a count that takes about `turn` steps comes to zero.
    pub fn proves(
        &mut self,
        problem: &Problem,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        if let Self::Untried = self {
            *self = Self::Useless;
            if let Some(ring) = plan::frontier_ring(problem)?
                && let Some(order) = Order::best(&ring, budget)?
            {
                *self = Self::Unfinished(ring, order);
            }
        }
        let Self::Unfinished(ring, order) = self else { return Ok(false) };
        let (before, memory) = (budget.progress, budget.ledger.room().min(plan::PROOF_MEMORY));
        let until = budget.steps().saturating_add(turn);
        let counted = frontier::count(ring.clone(), order.clone(), memory, until, budget);
        // The caller did not ask for a count, so its watcher keeps only the steps of this one.
        budget.progress = Progress { steps: budget.steps(), ..before };
        match counted {
            Ok(Some(swept)) if swept.tours() == BigUint::ZERO => return Ok(true),
            Ok(Some(_)) | Err(Limit::Memory) => *self = Self::Useless,
            Ok(None) => {}
            Err(limit) => return Err(limit),
        }
        Ok(false)
    }
}
