//! Puts a draft to the rules that a player has.

use super::draft::Draft;
use super::miss::{Miss, Stop};
use crate::deduce::{self, Ladder, Map, Player, Solver, Verdict};
use crate::grade::Grade;
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Limit, unless_refuted};

/// The steps of trials, for each square, after which a board counts as unfinished.
const TRIAL_STEPS_A_SQUARE: u64 = 1 << 11;

/// Checks that short hints up to `grade` finish a problem that has a solution.
pub(super) fn finish(
    problem: &Problem,
    ladder: Ladder,
    grade: Grade,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let map = Map::new(problem, budget)?;
    let mut player = Player::new(Solver::with_waypoints(&map, ladder, budget)?);
    let steps = TRIAL_STEPS_A_SQUARE * problem.len() as u64;
    if !deduce::finishes(&mut player.solver, grade, steps, budget)? {
        Err(Miss::Rules(player.solver.squares_left()))?;
    }
    if !ladder.takes_single_steps(grade) && !player.finishes_with_ease(grade, budget)? {
        Err(Miss::Hints(player.solver.squares_left()))?;
    }
    Ok(())
}

/// Whether the rules need just the recipe's grade, with proofs of any length. That is quick to see.
pub(super) fn is_as_hard(draft: &Draft, budget: &mut Budget) -> Result<bool, Limit> {
    let problem = draft.problem()?;
    let map = Map::new(&problem, budget)?;
    let verdict = unless_refuted(Verdict::of(&map, draft.ladder(&problem), budget))?;
    Ok(verdict.is_some_and(|verdict| verdict.least == Some(draft.demands.recipe.grade)))
}

/// The puzzle's grade, if the design allows it. That of the board alone may be `known`.
pub(super) fn grade(
    draft: &Draft,
    known: Option<Grade>,
    budget: &mut Budget,
) -> Result<Grade, Stop> {
    let problem = draft.problem()?;
    // A loop that has no number can be numbered from any square.
    if problem.has_any_start() {
        Err(Miss::Grade)?;
    }
    let alone = known.map_or_else(|| allowed_grade(draft, &problem, budget), Ok)?;
    // The puzzle's own question tells a player of a hidden start or end.
    let mut told = problem.clone();
    for &given in draft.shape.givens() {
        memory::insert_sorted(&mut told.constraints.givens, given)?;
    }
    let is_told_more = told.givens().len() > problem.givens().len();
    if is_told_more { allowed_grade(draft, &told, budget) } else { Ok(alone) }
}

fn allowed_grade(draft: &Draft, problem: &Problem, budget: &mut Budget) -> Result<Grade, Stop> {
    let map = Map::new(problem, budget)?;
    let verdict = unless_refuted(Verdict::of(&map, draft.ladder(problem), budget))?;
    let grade = verdict.ok_or(Miss::Grade)?.grade(budget)?;
    match draft.demands {
        demands if demands.allows(grade) => Ok(grade),
        demands if demands.fixes_the_clues() => Err(Miss::Hints(0).into()),
        _ => Err(Miss::Grade.into()),
    }
}
