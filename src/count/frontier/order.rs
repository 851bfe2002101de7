//! Chooses, among the sweeps that the graph offers, the one with the least work.

use crate::error::Limit;
use crate::graph::Sweep;
use crate::memory;
use crate::problem::Ring;
use crate::run::Budget;
use alloc::vec::Vec;

/// Each sweep, with the factor by which it must beat those before it. A slanting front has more
/// states than its size suggests, so it must win clearly.
const SWEEPS: [(Sweep, u128); 3] = [(Sweep::Rows, 1), (Sweep::Columns, 1), (Sweep::Outwards, 256)];

pub(crate) struct Order {
    pub(super) squares: Vec<u32>,
    pub(super) places: Vec<u32>,
    /// Any two squares that are a move apart fall within a run of this many.
    pub(super) window: usize,
    /// A rough measure of the work: the sum over the sweep of 4 to the power of the front's size.
    pub cost: u128,
}

impl Order {
    /// The most squares that a key has digits for, beside the two terminals.
    pub const WIDEST_WINDOW: usize = 30;

    /// What choosing an order takes at its peak.
    pub const BYTES_A_SQUARE: usize = 24;

    /// The cheapest order, or `None` if the front is too wide in all of them.
    pub fn best(ring: &Ring, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let mut best: Option<Self> = None;
        for (sweep, handicap) in SWEEPS {
            if let Some(order) = Self::judge(ring, ring.graph().sweep(sweep, budget)?, budget)?
                && best.as_ref().is_none_or(|best| order.cost * handicap < best.cost)
            {
                best = Some(order);
            }
        }
        Ok(best)
    }

    fn judge(ring: &Ring, squares: Vec<u32>, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let graph = ring.graph();
        let backwards = ring.is_one_way().then(|| graph.reversed(budget)).transpose()?;
        // A one-way digit can be 3, and the keys that begin with one would end past 64 bits.
        let widest = Self::WIDEST_WINDOW - usize::from(ring.is_one_way());
        let mut places: Vec<u32> = memory::zeroed(graph.area())?;
        for (&index, place) in squares.iter().zip(0..) {
            places[index as usize] = place;
        }
        // Bit `d` of `front` says whether the square `d` places ahead has a swept neighbour.
        let (mut window, mut cost, mut front) = (1, 0, 0u64);
        for (place, &index) in squares.iter().enumerate() {
            for graph in core::iter::once(graph).chain(&backwards) {
                graph.each_move(index as usize, &mut budget.survey(), |to| {
                    let ahead = (places[to] as usize).saturating_sub(place);
                    window = window.max(ahead + 1);
                    front |= 1 << ahead.min(widest);
                })?;
            }
            if window > widest {
                return Ok(None);
            }
            front >>= 1;
            cost += 1 << (2 * front.count_ones());
        }
        Ok(Some(Self { squares, places, window, cost }))
    }
}
