//! What each change to a walk works with.

use crate::graph::Adjacency;
use crate::run::Random;

pub(super) const MOVES_A_STEP: usize = 4;

pub(super) struct Tools {
    pub moves: Adjacency,
    pub random: Random,
    /// The spread of the chance in each cost.
    pub noise: f32,
    /// The work that has yet to be reported to the budget.
    pub moves_read: usize,
}

/// In a search for the cheapest route: its far end, and the entry for the square before.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub square: u32,
    pub parent: u32,
    pub cost: f32,
}
