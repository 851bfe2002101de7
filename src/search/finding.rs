//! Finds the first tour, or the proof that there is none, in the rounds that the plan sets.

use super::engine::Engine;
use super::plan::Round;
use super::quick::Quick;
use crate::board::Tour;
use crate::find::backtrack::Backtrack;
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
        return Ok(first(problem, budget)?.tour);
    }
    Backtrack::first(problem, strategy, budget)?.ok_or_else(|| budget.exhausted())
}

pub(super) struct First {
    pub tour: Tour,
    /// The complete search, if that found the tour and can go on to the rest.
    pub engine: Option<Engine>,
}

/// The first tour under `Auto`.
pub(super) fn first(problem: &Problem, budget: &mut Budget) -> Result<First, Halt> {
    prove::arithmetic(problem, budget)?;
    let mut quick = Quick::new(problem);
    let (mut paused, mut may_learn) = (None, true);
    for round in (0..).map(|nth| Round::new(problem, nth)) {
        let before = budget.steps();
        if let Some(nth) = round.quick_attempt()
            && let Some(tour) = quick.attempt(nth, round.bending_turn(), budget)?
        {
            return Ok(First { tour, engine: None });
        }
        if quick.has_a_cover_to_try() && round.waits_for_cover(problem) {
            continue;
        }
        let turn = round.complete_turn(budget.steps() - before);
        if may_learn && round.is_for_learning(problem) {
            may_learn = false;
            paused = Engine::learning(problem, budget)?.or(paused);
        }
        let mut engine = match paused.take() {
            Some(engine) => engine,
            None => Engine::new(problem, Strategy::Auto, None, budget)?,
        };
        match engine.run(problem, budget, budget.steps().saturating_add(turn))? {
            Outcome::Found(tour) => return Ok(First { tour, engine: engine.if_it_lists() }),
            Outcome::Done => break,
            Outcome::Paused => paused = Some(engine),
        }
    }
    Err(budget.exhausted())
}
