//! How many samples are drawn at once. That changes only when they come, and not which.

use crate::problem::Problem;
use crate::run::Budget;

/// A batch may have this share of the memory, and the tables leave as much again for their waves.
const MEMORY_SHARE: usize = 16;
/// What a sample takes on its way: its links and its tour, and then its rank and its lists.
const BYTES_A_SQUARE: usize = 16;
const BYTES_A_SAMPLE: usize = 512;
/// A sample's step is about this many of a count's.
const STEPS_A_SQUARE: u64 = 16;

pub(in crate::search) struct Batches {
    size: usize,
    largest: usize,
}

impl Batches {
    /// The bytes that a count's kept layers must leave unused.
    pub fn spare_memory(budget: &Budget) -> usize {
        budget.ledger.limit / MEMORY_SHARE * 2
    }

    /// If each batch `counts_again`, the first takes about as long as the count has, and then they
    /// double. So few samples cost a few counts, and many cost little each.
    pub fn new(problem: &Problem, counts_again: bool, budget: &Budget) -> Self {
        let bytes =
            problem.graph.area().saturating_mul(BYTES_A_SQUARE).saturating_add(BYTES_A_SAMPLE);
        let fit = (budget.ledger.limit / MEMORY_SHARE / bytes).max(1);
        let largest = if counts_again { fit } else { 1 };
        let worth = budget.steps() / (problem.len() as u64 * STEPS_A_SQUARE);
        Self { size: worth.clamp(1, largest as u64) as usize, largest }
    }

    pub fn next_size(&mut self) -> usize {
        let doubled = self.largest.min(2 * self.size);
        core::mem::replace(&mut self.size, doubled)
    }
}
