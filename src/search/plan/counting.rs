//! How the tours are counted: by a listing if they may be few, and else by a table.

use super::methods::list;
use super::schedule::first_within;
use super::symmetric;
use super::takes::{frontier_ring, subsets_takes};
use crate::count::frontier::{self, Order};
use crate::count::replay::{Replay, Unrank};
use crate::count::subsets::{self, Subsets};
use crate::find::Strategy;
use crate::find::edges::Edges;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome};
use crate::shared::fragments::Fragments;
use alloc::boxed::Box;
use num_bigint::BigUint;

/// Up to this [`Order::cost`] a square, the frontier is never much slower than a listing.
const NARROW: u128 = 1 << 31;
/// The longest listing, in steps, that is worth trying before the frontier, and in place of any
/// table.
const SHORT_LISTING: u64 = 100_000_000;
const LONG_LISTING: u64 = 1_000_000_000_000;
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

/// Before a long count, the steps in which a search may prove that there is nothing to count. It
/// stops at the first tour, so as a rule it takes few of them.
const PROVING_STEPS: u64 = 1 << 25;
/// A sweep of less [`Order::cost`] ends in milliseconds, and is not long.
const LONG_SWEEP: u128 = 1 << 28;
/// A larger board that is too wide to count should be refused at once.
const MOST_SQUARES_TO_PROVE: usize = 1 << 12;

pub(in crate::search) struct Counted {
    pub tours: BigUint,
    /// For samples, what can find the tour with a given rank, unless they were counted by listing
    /// them.
    pub table: Option<Box<dyn Unrank>>,
}

/// What a count is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Purpose {
    Total,
    /// Its table must lead back to the tours, which a sweep that uses a mirror cannot.
    Samples,
}

/// The question has passed the proofs that need no search. If it is closed, it has a start.
pub(in crate::search) fn count(
    problem: &Problem,
    purpose: Purpose,
    budget: &mut Budget,
) -> Result<Counted, Halt> {
    if problem.is_symmetric() {
        return symmetric::count(problem, purpose, budget);
    }
    let subsets_fit = subsets_takes(problem) && subsets::fits(problem, budget.ledger.limit);
    let entries = subsets_fit.then(|| (problem.len() as u64) << problem.len());
    let ring = frontier_ring(problem)?;
    let memory = budget.ledger.limit.checked_sub(ring.as_ref().map_or(0, Order::bytes));
    let beats_subsets = |order: &Order| {
        entries.is_none_or(|entries| order.cost < COST_AN_ENTRY * u128::from(entries))
    };
    let order = match (&ring, memory) {
        (Some(ring), Some(_)) => Order::best(ring, budget)?.filter(beats_subsets),
        (Some(ring), None) if !ring.is_one_way() => return Err(Limit::Memory.into()),
        _ => None,
    };
    let cost = order.as_ref().map(|order| order.cost);
    let memory = memory.unwrap_or(0);
    if ring.is_some()
        && cost.is_none_or(|cost| cost > LONG_SWEEP)
        && problem.len() <= MOST_SQUARES_TO_PROVE
    {
        unless_out_of_memory(has_a_tour(problem, budget))?;
    }

    // A wide board may still have few tours, if the piece has few moves on it.
    let is_narrow = cost.is_some_and(|cost| cost <= NARROW * problem.len() as u128);
    let before_subsets = entries.map(|entries| entries / ENTRIES_A_LISTING_STEP);
    let two_way = ring.as_ref().filter(|ring| !ring.is_one_way());
    let listed = match two_way {
        Some(ring) if is_narrow || !Fragments::fit(ring, memory) => Ok(None),
        Some(ring) => {
            let steps = cost.map(|_| SHORT_LISTING).or(before_subsets).unwrap_or(LONG_LISTING);
            let cycles = Edges::new(ring, None, budget)
                .and_then(|edges| Ok(edges.count(steps as f64, budget)?));
            cycles.map(|cycles| Some(cycles? * ring.tours_per_cycle()))
        }
        None => {
            let steps = cost.map(|cost| (cost / COST_A_LISTING_STEP).min(ONE_WAY_LISTING) as u64);
            let steps = steps.or(before_subsets).unwrap_or(u64::MAX);
            list_tours(problem, Strategy::Auto, steps, budget)
        }
    };
    // A table may well need less memory than the listing did.
    let has_a_table = order.is_some() || subsets_fit;
    if let Some(tours) = if has_a_table { unless_out_of_memory(listed)?.flatten() } else { listed? }
    {
        return Ok(Counted { tours, table: None });
    }

    if let Some(order) = order
        && let Some(ring) = ring.clone()
    {
        let is_one_way = ring.is_one_way();
        let order = if purpose == Purpose::Total { order.mirrored(&ring) } else { order };
        let order = order.refined(&ring, memory, budget)?;
        return match frontier::count(ring, order, memory, budget) {
            Err(Limit::Memory) if is_one_way => list_all(problem, Strategy::Auto, budget),
            Err(limit) => Err(limit.into()),
            Ok(swept) => Ok(Counted { tours: swept.tours(), table: Some(Replay::boxed(swept)) }),
        };
    } else if subsets_fit {
        let mut subsets = Subsets::new(problem, budget)?;
        let tours = subsets.count(budget)?.into();
        return Ok(Counted { tours, table: Some(Replay::boxed(subsets)) });
    }
    // More memory could help by letting subsets or a listing begin. But a broad board that has one
    // tour has far too many to list.
    let is_broad = problem.links().is_empty() && problem.graph.is_broad(Order::WIDEST_WINDOW);
    let could_list = ring
        .is_some_and(|ring| !Fragments::fit(&ring, memory) && Fragments::fit(&ring, usize::MAX));
    let memory_helps =
        subsets_takes(problem) || (could_list && !(is_broad && has_a_tour(problem, budget)?));
    Err(if memory_helps { Limit::Memory } else { Limit::TooWide }.into())
}

/// False if a search for a while finds neither a tour nor a proof.
fn has_a_tour(problem: &Problem, budget: &mut Budget) -> Result<bool, Halt> {
    Ok(first_within(problem, budget.steps().saturating_add(PROVING_STEPS), budget)?.is_some())
}

fn unless_out_of_memory<T>(result: Result<T, Halt>) -> Result<Option<T>, Halt> {
    if let Err(Halt::Limit(Limit::Memory)) = result { Ok(None) } else { result.map(Some) }
}

pub(in crate::search) fn list_all(
    problem: &Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Counted, Halt> {
    let tours = list_tours(problem, strategy, u64::MAX, budget)?.ok_or(Limit::Steps)?;
    Ok(Counted { tours, table: None })
}

/// `None` if it takes more than `most` steps.
fn list_tours(
    problem: &Problem,
    strategy: Strategy,
    most: u64,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Halt> {
    let until = budget.steps().saturating_add(most);
    let mut listing = list(problem, strategy, None, budget)?;
    let mut tours = BigUint::ZERO;
    loop {
        match (listing.run(budget, until)?, &problem.weights) {
            (Outcome::Found(_), None) => tours += 1u8,
            (Outcome::Found(tour), Some(weights)) => {
                tours += weights.lifts(&problem.path(&tour, budget)?);
            }
            (Outcome::Done, _) => return Ok(Some(tours)),
            (Outcome::Paused, _) => return Ok(None),
        }
    }
}
