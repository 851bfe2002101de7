//! Chooses, among the sweeps that the graph offers, the one with the least work.

use super::front::Front;
use super::seam::Seam;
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
    /// The most squares that the front ever has, with the one being swept.
    pub(super) window: usize,
    pub(super) seam: Option<Seam>,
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
            if let Some(order) = Self::judge(ring, sweep, budget)?
                && best.as_ref().is_none_or(|best| order.cost * handicap < best.cost)
            {
                best = Some(order);
            }
        }
        Ok(best)
    }

    fn judge(ring: &Ring, sweep: Sweep, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let graph = ring.graph();
        let squares = graph.sweep(sweep, budget)?;
        let mut places: Vec<u32> = memory::zeroed(graph.area())?;
        for (&index, place) in squares.iter().zip(0..) {
            places[index as usize] = place;
        }
        // A one-way digit can be 3, and the keys that begin with one would end past 64 bits.
        let widest = Self::WIDEST_WINDOW - usize::from(ring.is_one_way());
        // Long moves leave the front sparse, and its states too many. A listing does better there.
        let is_across_an_edge = |place| graph.comes_round(sweep) && place + widest >= squares.len();
        let is_far = |place: usize, swept| place - swept >= widest && !is_across_an_edge(place);
        let (mut front, mut window, mut cost) = (Front::new(ring), 1, 0);
        for (swept, &index) in squares.iter().enumerate() {
            front.advance(swept, index as usize, &places, &mut budget.survey())?;
            let later = &front.places()[1..];
            if later.len() >= widest || later.iter().any(|&place| is_far(place, swept)) {
                return Ok(None);
            }
            window = window.max(1 + later.len());
            cost += 1 << (2 * later.len());
        }
        Ok(Some(Self { squares, places, window, seam: Seam::of(ring, sweep), cost }))
    }
}
