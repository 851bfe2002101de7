//! Some tours that stand for all of a question's, from which to judge how many make a move.
//!
//! If there are few, they are all listed. Otherwise they are mixed from one another, or where that
//! cannot be done, found by random descents of the backtracking tree and weighted as in Knuth's
//! estimate of its size.

use crate::board::Tour;
use crate::find::backtrack::Backtrack;
use crate::find::{Outcome, Strategy};
use crate::memory::TryPush;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Random};
use crate::search::engine::Engine;
use crate::search::plan::Witnessing;
use crate::search::{finding, mixing};
use alloc::vec::Vec;

pub(super) struct Witness {
    pub tour: Tour,
    /// In proportion to the tours that it stands for.
    pub weight: f64,
}

/// Enough of them to split the question into so many `parts`, or a proof that there is no tour.
pub(super) fn of(
    problem: &Problem,
    parts: usize,
    budget: &mut Budget,
) -> Result<Vec<Witness>, Halt> {
    let (plan, mut random) = (Witnessing::new(problem, parts), Random::new(problem.seed));
    let first = finding::first(problem, budget)?.tour;
    let (mut listed, is_all) = listed(problem, &first, &plan, budget)?;
    if is_all {
        return Ok(listed);
    }
    let mut drawn = mixed(problem, &first, &plan, &mut random, budget)?;
    if drawn.is_empty() {
        drawn = descents(problem, &plan, &mut random, budget)?;
    }
    // These are much alike, and so count for next to nothing. But they do differ.
    let least = drawn.iter().map(|witness| witness.weight).fold(f64::INFINITY, f64::min);
    let weight = if drawn.is_empty() { 1.0 } else { least / listed.len() as f64 };
    for witness in listed.drain(..) {
        drawn.try_push(Witness { weight, ..witness })?;
    }
    Ok(drawn)
}

/// The first few tours, and whether they are all.
fn listed(
    problem: &Problem,
    first: &Tour,
    plan: &Witnessing,
    budget: &mut Budget,
) -> Result<(Vec<Witness>, bool), Halt> {
    let mut engine = Engine::new(problem, Strategy::Auto, Some(first.try_clone()?), budget)?;
    let (mut listed, until) = (Vec::new(), budget.steps().saturating_add(plan.listing_steps));
    while listed.len() < plan.listed {
        match engine.run(problem, budget, until)? {
            Outcome::Found(tour) => listed.try_push(Witness { tour, weight: 1.0 })?,
            Outcome::Done => return Ok((listed, true)),
            Outcome::Paused => break,
        }
    }
    Ok((listed, false))
}

fn mixed(
    problem: &Problem,
    first: &Tour,
    plan: &Witnessing,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Witness>, Halt> {
    let mut mixed: Vec<Witness> = Vec::new();
    while mixed.len() < plan.drawn
        && let last = mixed.last().map_or(first, |witness| &witness.tour)
        && let Some(tour) = mixing::mix(problem, last, random, budget)?
    {
        mixed.try_push(Witness { tour, weight: 1.0 })?;
    }
    Ok(mixed)
}

/// It goes on until they are worth as many as the plan asks for, which takes more if their weights
/// are unequal.
fn descents(
    problem: &Problem,
    plan: &Witnessing,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Witness>, Halt> {
    let mut backtrack = Backtrack::new(problem, Strategy::Auto, None, budget)?;
    let (mut found, mut sum, mut squares) = (Vec::new(), 0.0, 0.0);
    for _ in 0..plan.descents {
        if let Some((tour, weight)) = backtrack.descend(problem, random, budget)? {
            found.try_push(Witness { tour, weight })?;
            (sum, squares) = (sum + weight, squares + weight * weight);
            if sum * sum >= plan.drawn as f64 * squares {
                break;
            }
        }
    }
    Ok(found)
}
