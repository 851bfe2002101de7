//! The listing and the table that a count uses.

use super::takes::{edges_takes, frontier_ring, subsets_takes};
use crate::count::frontier::Order;
use crate::count::subsets;
use crate::error::Limit;
use crate::problem::{Network, Problem, Ring};
use crate::run::Budget;
use crate::shared::fragments::Fragments;

/// Up to this [`Order::cost`] a square, the frontier is never much slower than a listing.
const NARROW: u128 = 1 << 31;
/// The longest listing, in steps, that is worth trying before the frontier, and in place of any
/// table.
const SHORT_LISTING: f64 = 1e8;
const LONG_LISTING: f64 = 1e12;
/// A listing that is tried before subsets gets their entries over this, so little is lost if it
/// fails.
const ENTRIES_A_LISTING_STEP: u64 = 64;
/// Before the frontier of a one-way piece, a listing gets its [`Order::cost`] over this, and at
/// most that many steps. It cannot tell how far it has come, so all of them may be wasted.
const COST_A_LISTING_STEP: u128 = 1 << 10;
const ONE_WAY_LISTING: u128 = 1 << 18;
/// [`Order::cost`] overstates the frontier's work. Subsets win only with this many times fewer
/// entries.
const COST_AN_ENTRY: u128 = 16;

/// A count tries a listing first if the tours may be few, and falls back on a table.
pub(in crate::search) struct CountPlan {
    pub listing: Option<Listing>,
    pub table: Table,
}

pub(in crate::search) enum Listing {
    /// By edges, unless the whole looks like taking more than `steps`.
    Cycles { ring: Ring, steps: f64 },
    /// By the complete search, for at most `steps`.
    Tours { steps: u64 },
}

pub(in crate::search) enum Table {
    Frontier {
        ring: Ring,
        order: Order,
        memory: usize,
        /// Whether to list the tours after all, if it outgrows that.
        or_lists: bool,
    },
    Subsets,
    /// None fits, for this reason.
    None(Limit),
    /// None fits, and there is no memory for a listing. But a broad board that has one tour has far
    /// too many to list, so a quick method can tell that more memory would not help.
    NoneIfToured,
}

/// Before a long count, the steps in which learning may prove that there is nothing to count. It
/// stops at the first tour, so as a rule it takes few of them.
pub(in crate::search) fn proving_turn(problem: &Problem, table: &Table) -> Option<u64> {
    const STEPS: u64 = 1 << 25;
    /// A sweep of less [`Order::cost`] ends in milliseconds.
    const LONG_SWEEP: u128 = 1 << 28;
    /// A larger board that is too wide to count should be refused at once.
    const MOST_SQUARES: usize = 1 << 12;
    let is_long = match table {
        Table::Frontier { order, .. } => order.cost > LONG_SWEEP,
        Table::Subsets | Table::None(_) | Table::NoneIfToured => true,
    };
    (is_long && problem.len() <= MOST_SQUARES).then_some(STEPS)
}

/// The steps between two estimates of a listing that may take `most`. Fewer would judge it on too
/// little, and more would waste time on a hopeless one.
pub(in crate::search) fn listing_turn(most: f64) -> u64 {
    const ESTIMATES: f64 = 1e3;
    const SHORTEST: f64 = 1e3;
    const LONGEST: f64 = 1e6;
    (most / ESTIMATES).clamp(SHORTEST, LONGEST) as u64
}

pub(in crate::search) fn count(problem: &Problem, budget: &mut Budget) -> Result<CountPlan, Limit> {
    let subsets_fit = subsets_takes(problem) && subsets::fits(problem, budget.max_memory());
    let entries = subsets_fit.then(|| (problem.len() as u64) << problem.len());
    let by_listing = || {
        let steps = entries.map_or(u64::MAX, |entries| entries / ENTRIES_A_LISTING_STEP);
        // With no table to fall back on, the listing goes on for as many steps as there are.
        let table = if subsets_fit { Table::Subsets } else { Table::None(Limit::Steps) };
        CountPlan { listing: Some(Listing::Tours { steps }), table }
    };
    let Some(ring) = frontier_ring(problem)? else { return Ok(by_listing()) };

    let for_the_order = ring.nodes().saturating_mul(Order::BYTES_A_SQUARE);
    let Some(memory) = budget.max_memory().checked_sub(for_the_order) else {
        return if ring.is_one_way() { Ok(by_listing()) } else { Err(Limit::Memory) };
    };
    let beats_subsets = |order: &Order| {
        entries.is_none_or(|entries| order.cost < COST_AN_ENTRY * u128::from(entries))
    };
    let order = Order::best(&ring, budget)?.filter(beats_subsets);
    if ring.is_one_way() {
        let Some(order) = order else { return Ok(by_listing()) };
        let steps = (order.cost / COST_A_LISTING_STEP).min(ONE_WAY_LISTING) as u64;
        let table = Table::Frontier { ring, order, memory, or_lists: true };
        return Ok(CountPlan { listing: Some(Listing::Tours { steps }), table });
    }

    // A wide board may still have few tours, if the piece has few moves on it.
    let is_narrow =
        order.as_ref().is_some_and(|order| order.cost <= NARROW * problem.len() as u128);
    let lists = !is_narrow && edges_takes(problem) && Fragments::fit(&ring, memory);
    let steps = match (&order, entries) {
        (Some(_), _) => SHORT_LISTING,
        (None, Some(entries)) => entries as f64 / ENTRIES_A_LISTING_STEP as f64,
        (None, None) => LONG_LISTING,
    };
    let listing = lists.then(|| Listing::Cycles { ring: ring.clone(), steps });
    let table = match order {
        Some(order) => Table::Frontier { ring, order, memory, or_lists: false },
        None if subsets_fit => Table::Subsets,
        None if subsets_takes(problem) => Table::None(Limit::Memory),
        // More memory can now help only by letting a listing begin.
        None if lists || !Fragments::fit(&ring, usize::MAX) => Table::None(Limit::TooWide),
        None if problem.links().is_empty() && problem.graph.is_broad(Order::WIDEST_WINDOW) => {
            Table::NoneIfToured
        }
        None => Table::None(Limit::Memory),
    };
    Ok(CountPlan { listing, table })
}
