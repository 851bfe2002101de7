//! Counts tours by the methods that the plan picks.

use super::engine::Engine;
use super::parts::{self, Part};
use super::plan::{self, CountPlan, Listing, Table};
use super::quick::Quick;
use crate::count::Count;
use crate::count::frontier::{self, Swept};
use crate::count::subsets::Subsets;
use crate::error::Limit;
use crate::find::edges::Edges;
use crate::find::learning::Learning;
use crate::find::{Outcome, Strategy};
use crate::problem::{Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt};
use num_bigint::BigUint;

/// The question is closed, and its one given is a start.
pub(super) fn cycles(
    problem: &mut Problem,
    part: Part,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    if problem.len() < 3 {
        return Ok(Count(BigUint::ZERO));
    }
    let prepared = parts::prepare_for_cycles(problem, part, budget);
    let Count(directed) = count(problem, prepared, strategy, budget)?;
    Ok(Count(if problem.reversible { directed / 2u8 } else { directed }))
}

pub(super) fn tours(
    problem: &mut Problem,
    part: Part,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    let prepared = parts::prepare(problem, part, strategy, budget);
    count(problem, prepared, strategy, budget)
}

/// A proof that there is no tour, even one that came as the question was `prepared`, counts as 0.
fn count(
    problem: &Problem,
    prepared: Result<Part, Halt>,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    let count = match prepared.and_then(|starts| census(problem, starts, strategy, budget)) {
        Ok(census) => census.tours * census.rotations.unwrap_or(1),
        Err(Halt::Impossible(_)) => BigUint::ZERO,
        Err(Halt::Limit(limit)) => return Err(limit),
    };
    budget.progress.swept = problem.len();
    budget.poll()?;
    Ok(Count(count))
}

/// A count, and how it was made.
pub(super) struct Census {
    pub tours: BigUint,
    pub method: Method,
    /// If the question was counted [from any one start](Problem::with_any_start), the number of
    /// its tours that each of those stands for.
    pub rotations: Option<usize>,
}

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum Method {
    Listing,
    Frontier(Swept),
    Subsets(Subsets),
}

/// The question has been [prepared](parts::prepare), which left it these `starts`.
pub(super) fn census(
    problem: &Problem,
    starts: Part,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Census, Halt> {
    if strategy != Strategy::Auto && starts.is_whole() {
        let tours = list_tours(problem, strategy, u64::MAX, budget)?.ok_or(Limit::Steps)?;
        return Ok(Census { tours, method: Method::Listing, rotations: None });
    }
    prove::all(problem, budget)?;
    let rotations =
        plan::rotations(problem).map(|all| (starts.index..all).step_by(starts.of).len());
    let (tours, method) = match rotations {
        Some(_) => list_or_tabulate(&problem.with_any_start(), budget)?,
        None => list_or_tabulate(problem, budget)?,
    };
    Ok(Census { tours, method, rotations })
}

fn list_or_tabulate(problem: &Problem, budget: &mut Budget) -> Result<(BigUint, Method), Halt> {
    let CountPlan { listing, table } = plan::count(problem, budget)?;
    match prove_or_list(problem, listing, &table, budget) {
        Ok(Some(tours)) => return Ok((tours, Method::Listing)),
        Ok(None) => {}
        // A table may well need less.
        Err(Halt::Limit(Limit::Memory))
            if matches!(table, Table::Frontier { .. } | Table::Subsets) => {}
        Err(halt) => return Err(halt),
    }
    match table {
        Table::Frontier { ring, order, memory, or_lists } => {
            let order = order.refined(&ring, memory, budget)?;
            match frontier::count(ring, order, memory, budget) {
                Err(Limit::Memory) if or_lists => Ok((
                    list_tours(problem, Strategy::Auto, u64::MAX, budget)?.ok_or(Limit::Steps)?,
                    Method::Listing,
                )),
                swept => Ok(swept.map(|swept| (swept.tours(), Method::Frontier(swept)))?),
            }
        }
        Table::Subsets => {
            let mut subsets = Subsets::new(problem, budget)?;
            Ok((subsets.count(budget)?.into(), Method::Subsets(subsets)))
        }
        Table::None(limit) => Err(limit.into()),
        Table::NoneIfToured => match Quick::new(problem).attempt(0, 0, budget)? {
            Some(_) => Err(Limit::TooWide.into()),
            None => Err(Limit::Memory.into()),
        },
    }
}

/// The count, if a proof or a short listing settles it before the `table` is begun.
fn prove_or_list(
    problem: &Problem,
    listing: Option<Listing>,
    table: &Table,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Halt> {
    if let Some(turn) = plan::proving_turn(problem, table)
        && let Some(ring) = plan::learning_ring(problem)?
        && Learning::fits(&ring, budget.max_memory())
    {
        let until = budget.steps().saturating_add(turn);
        if let Outcome::Done = Learning::new(&ring, budget)?.run(budget, until)? {
            return Err(budget.exhausted());
        }
    }
    match listing {
        Some(Listing::Cycles { ring, steps }) => list_cycles(&ring, steps, budget),
        Some(Listing::Tours { steps }) => list_tours(problem, Strategy::Auto, steps, budget),
        None => Ok(None),
    }
}

/// Counts the tours of each cycle at once. It gives up when the share of the tree done so far says
/// that the whole would take more than `most` steps.
fn list_cycles(ring: &Ring, most: f64, budget: &mut Budget) -> Result<Option<BigUint>, Halt> {
    let mut edges = Edges::new(ring, None, budget)?;
    let (began, turn) = (budget.steps(), plan::listing_turn(most));
    loop {
        let until = budget.steps() + turn;
        loop {
            match edges.next_cycle(budget, until)? {
                Outcome::Found(()) => {}
                Outcome::Paused => break,
                Outcome::Done => {
                    return Ok(Some(BigUint::from(edges.cycles) * ring.tours_per_cycle()));
                }
            }
        }
        if (budget.steps() - began) as f64 > most * edges.finished() {
            budget.progress.swept = 0;
            return Ok(None);
        }
        budget.progress.swept = (edges.finished() * ring.problem.len() as f64) as usize;
    }
}

/// `None` if it takes more than `most` steps.
fn list_tours(
    problem: &Problem,
    strategy: Strategy,
    most: u64,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Halt> {
    let until = budget.steps().saturating_add(most);
    let mut engine = Engine::new(problem, strategy, None, budget)?;
    let mut tours = 0u64;
    loop {
        match engine.run(problem, budget, until)? {
            Outcome::Found(_) => tours += 1,
            Outcome::Done => return Ok(Some(tours.into())),
            Outcome::Paused => return Ok(None),
        }
    }
}
