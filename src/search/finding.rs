//! Finds the first tour, or the proof that there is none, in the rounds that the plan sets.

use super::engine::Engine;
use super::plan::{self, Round};
use super::quick::Quick;
use super::zero_count::ZeroCount;
use crate::board::Tour;
use crate::error::Reason;
use crate::find::backtrack::Backtrack;
use crate::find::cover::Randomness;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt};

pub(super) fn find(
    problem: &Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Tour, Halt> {
    if strategy == Strategy::Auto {
        return Ok(first(problem, Randomness::Sparse, budget)?.tour);
    }
    Backtrack::first(problem, strategy, budget)?.ok_or_else(|| exhausted(budget))
}

fn exhausted(budget: &Budget) -> Halt {
    Reason::Exhausted { steps: budget.steps() }.into()
}

pub(super) struct First {
    pub tour: Tour,
    /// The complete search, if that found the tour and can go on to the rest.
    pub engine: Option<Engine>,
}

/// The first tour under `Auto`.
pub(super) fn first(
    problem: &Problem,
    randomness: Randomness,
    budget: &mut Budget,
) -> Result<First, Halt> {
    prove::arithmetic(problem, budget)?;
    if plan::fixes_a_start(problem) {
        let First { tour, .. } = take_turns(&problem.with_any_start(), randomness, budget)?;
        return Ok(First { tour, engine: None });
    }
    take_turns(problem, randomness, budget)
}

fn take_turns(
    problem: &Problem,
    randomness: Randomness,
    budget: &mut Budget,
) -> Result<First, Halt> {
    let mut quick = Quick::new(problem, randomness);
    let (mut paused, mut zero_count) = (None, ZeroCount::Untried);
    for round in (0..).map(|nth| Round::new(problem, nth)) {
        let before = budget.steps();
        if let Some(nth) = round.quick_attempt()
            && let Some(tour) = quick.attempt(nth, round.steering_turn(), budget)?
        {
            return Ok(First { tour, engine: None });
        }
        if quick.has_more_to_try() && round.waits_for_cover(problem) {
            continue;
        }
        let turn = round.complete_turn(budget.steps() - before);
        let mut engine = match paused.take() {
            Some(engine) => engine,
            None => Engine::new(problem, Strategy::Auto, None, budget)?,
        };
        match engine.run(problem, budget, budget.steps().saturating_add(turn))? {
            Outcome::Found(tour) => return Ok(First { tour, engine: Some(engine) }),
            Outcome::Done => break,
            Outcome::Paused => paused = Some(engine),
        }
        if round.counts() && zero_count.proves(problem, turn, budget)? {
            break;
        }
    }
    Err(exhausted(budget))
}
