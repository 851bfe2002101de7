//! Picks the method for a count.

use super::engine::Engine;
use crate::count::frontier::{self, Order};
use crate::count::{Count, subsets};
use crate::error::Limit;
use crate::find::backtrack::Backtrack;
use crate::find::edges::Edges;
use crate::find::{Outcome, Strategy};
use crate::problem::{Network, Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt};
use num_bigint::BigUint;

/// Up to this [`Order::cost`] a square, the frontier is never much slower than a listing.
const NARROW: u128 = 1 << 31;

/// The longest listing, in steps, that is worth trying before a table, and in place of one.
const SHORT_LISTING: f64 = 1e8;
const LONG_LISTING: f64 = 1e12;

pub(super) fn cycles(
    mut problem: Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    if problem.len() < 3 {
        return Ok(Count(BigUint::ZERO));
    }
    problem.constraints.closed = true;
    problem.examine(budget)?;
    let Count(directed) = examined_tours(&problem.with_any_start(), strategy, budget)?;
    Ok(Count(directed >> u8::from(problem.reversible)))
}

pub(super) fn tours(
    mut problem: Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    if strategy == Strategy::Auto {
        problem.examine(budget)?;
    }
    examined_tours(&problem, strategy, budget)
}

fn examined_tours(
    problem: &Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    let counted = match strategy {
        Strategy::Auto => by_best_method(problem, budget),
        _ => by_listing(
            problem,
            Engine::Backtrack(Backtrack::new(problem, strategy, None, budget)?),
            u64::MAX,
            budget,
        )
        .map(Option::unwrap_or_default),
    };
    let count = match counted {
        Ok(count) => count,
        Err(Halt::Impossible(_)) => BigUint::ZERO,
        Err(Halt::Limit(limit)) => return Err(limit),
    };
    budget.progress.swept = problem.len();
    budget.poll()?;
    Ok(Count(count))
}

fn by_best_method(problem: &Problem, budget: &mut Budget) -> Result<BigUint, Halt> {
    prove::arithmetic(problem, budget)?;
    prove::connection(problem, budget)?;
    if problem.is_closed() && problem.givens().len() < 2 && problem.start().is_none() {
        // Each cycle can be numbered in one way that fits a given, and in one way for each start.
        let starts = if problem.givens().is_empty() { problem.len() } else { 1 };
        return Ok(by_best_method(&problem.with_any_start(), budget)? * starts);
    }
    let small = !problem.is_numbered() && subsets::fits(problem, budget.max_memory());
    let subsets_cost = small.then(|| (problem.len() as u64) << problem.len());
    let listed = if let Some(ring) = Ring::new(problem) {
        by_cycles(&ring, subsets_cost, budget)?.map(|cycles| cycles * ring.tours_per_cycle())
    } else {
        let until = subsets_cost.map_or(u64::MAX, |cost| budget.steps() + cost / 64);
        by_listing(problem, Engine::new(problem, None, budget)?, until, budget)?
    };
    Ok(listed.map_or_else(|| subsets::count(problem, budget).map(BigUint::from), Ok)?)
}

/// `None` if counting by subsets is cheaper.
fn by_cycles(
    ring: &Ring,
    subsets_cost: Option<u64>,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Halt> {
    let memory = budget.max_memory();
    let tables = memory
        .checked_sub(ring.nodes().saturating_mul(Order::BYTES_A_SQUARE))
        .ok_or(Limit::Memory)?;
    let order = Order::best(ring.graph(), budget)?;
    let order =
        order.filter(|order| subsets_cost.is_none_or(|cost| order.cost < 16 * u128::from(cost)));
    if order.as_ref().is_none_or(|order| order.cost > NARROW * ring.problem.len() as u128)
        && Edges::bytes(ring) <= tables
    {
        // A wide board may still have few tours, if the piece has few moves on it.
        let most = match (&order, subsets_cost) {
            (Some(_), _) => SHORT_LISTING,
            (None, Some(cost)) => cost as f64 / 64.0,
            (None, None) => LONG_LISTING,
        };
        if let Some(cycles) = by_edges(ring, most, budget)? {
            return Ok(Some(cycles.into()));
        }
    }
    match order {
        Some(order) => Ok(frontier::count(ring, &order, tables, u64::MAX, budget)?),
        None if subsets_cost.is_some() => Ok(None),
        None => Err(Limit::Memory.into()),
    }
}

/// Lists the cycles, but gives up when the share of the tree done so far says that the whole would
/// take more than `most` steps.
fn by_edges(ring: &Ring, most: f64, budget: &mut Budget) -> Result<Option<u64>, Halt> {
    let mut edges = Edges::new(ring, None, budget)?;
    let (began, turn) = (budget.steps(), (most / 1e3).clamp(1e3, 1e6) as u64);
    loop {
        let until = budget.steps() + turn;
        while let Some(found) = edges.next_cycle(budget, until)? {
            if !found {
                return Ok(Some(edges.cycles));
            }
        }
        if (budget.steps() - began) as f64 > most * edges.finished {
            budget.progress.swept = 0;
            return Ok(None);
        }
        budget.progress.swept = (edges.finished * ring.problem.len() as f64) as usize;
    }
}

/// `None` if the budget counts `until` steps first.
fn by_listing(
    problem: &Problem,
    mut engine: Engine,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Halt> {
    let mut tours = 0u64;
    loop {
        match engine.run(problem, budget, until)? {
            Outcome::Found(_) => tours += 1,
            Outcome::Done => return Ok(Some(tours.into())),
            Outcome::Paused => return Ok(None),
        }
    }
}
