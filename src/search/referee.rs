//! On a narrow board the counter settles, in linear time, what branching may not.

use crate::count::frontier::{self, Order};
use crate::error::Limit;
use crate::problem::Ring;
use crate::run::Budget;

pub(super) enum Referee {
    Unasked,
    Asking(Order),
    Silent,
}

impl Referee {
    const MEMORY: usize = 256 << 20;

    /// Whether a count that takes about `turn` steps comes to zero.
    pub fn finds_none(
        &mut self,
        ring: &Ring,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        if let Self::Unasked = self {
            *self = Order::best(ring.graph(), budget)?.map_or(Self::Silent, Self::Asking);
        }
        let Self::Asking(order) = self else { return Ok(false) };
        let (before, memory) = (budget.progress, budget.max_memory().min(Self::MEMORY));
        let counted =
            frontier::count(ring, order, memory, budget.steps().saturating_add(turn), budget);
        let steps = budget.steps();
        budget.progress = before;
        budget.progress.steps = steps;
        match counted {
            Ok(Some(count)) if count.bits() == 0 => return Ok(true),
            Ok(Some(_)) | Err(Limit::Memory) => *self = Self::Silent,
            Ok(None) => {}
            Err(limit) => return Err(limit),
        }
        Ok(false)
    }
}
