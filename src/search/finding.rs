//! Finds the first tour, or the proof that there is none.
//!
//! Under `Auto` a quick method that may fail takes turns with a complete one. Turns double in
//! length and are measured in steps, so the result never depends on the clock.

use super::engine::Engine;
use super::quick::Quick;
use super::referee::Referee;
use crate::board::Tour;
use crate::error::Reason;
use crate::find::backtrack::Backtrack;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt};

pub(super) fn find(
    mut problem: Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Tour, Halt> {
    if strategy == Strategy::Auto {
        problem.examine(budget)?;
        return Ok(first(&problem, false, budget)?.0);
    }
    let tour = Backtrack::first(&problem, strategy, budget)?;
    tour.ok_or_else(|| exhausted(budget))
}

fn exhausted(budget: &Budget) -> Halt {
    Reason::Exhausted { steps: budget.steps() }.into()
}

/// The first tour under `Auto`, with the engine if it was one that found it.
pub(super) fn first(
    problem: &Problem,
    disorderly: bool,
    budget: &mut Budget,
) -> Result<(Tour, Option<Engine>), Halt> {
    prove::arithmetic(problem, budget)?;
    if problem.is_closed() && problem.givens().is_empty() && !problem.reversible {
        // A closed tour can be entered anywhere, so there is no need to try each start.
        return Ok((first(&problem.with_any_start(), disorderly, budget)?.0, None));
    }
    let mut quick = Quick::new(problem, disorderly);
    let (mut engine, mut referee) = (None, Referee::Unasked);
    for round in 0u32.. {
        let before = budget.steps();
        let mut turn = (problem.len() as u64 + 64).saturating_mul(1 << round.min(60));
        // Close givens are the complete search's strength, so with givens it goes first.
        if problem.is_numbered() {
            turn = turn.saturating_mul(256);
        }
        if let Some(round) = round.checked_sub(problem.is_numbered().into())
            && let Some(tour) = quick.attempt(round, turn / 4, budget)?
        {
            return Ok((tour, None));
        }
        // A slider's moves are too many to list while longer slides have yet to be tried.
        let slides_to_try =
            quick.ring.is_some() && problem.graph.longest_reach() >> round.min(31) > 1;
        if slides_to_try && !problem.is_numbered() && problem.len() > 1 << 10 {
            continue;
        }
        let turn = turn.max((budget.steps() - before) / 2);
        let mut running = engine.take().map_or_else(|| Engine::new(problem, None, budget), Ok)?;
        match running.run(problem, budget, budget.steps().saturating_add(turn))? {
            Outcome::Found(tour) => return Ok((tour, Some(running))),
            Outcome::Done => break,
            Outcome::Paused => engine = Some(running),
        }
        let ring = quick.ring.as_ref().filter(|_| quick.is_exact && !problem.is_numbered());
        if let Some(ring) = ring
            && round >= 2
            && referee.finds_none(ring, turn, budget)?
        {
            break;
        }
    }
    Err(exhausted(budget))
}
