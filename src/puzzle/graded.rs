//! One attempt at a puzzle of a chosen grade: thin a solution's clues, and grade what is left.

use super::draft::Draft;
use super::recipe::Recipe;
use super::thinning::Thinning;
use super::walls;
use crate::board::{DynBoard, Tour};
use crate::deduce::{Map, Solver, Verdict};
use crate::memory;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Limit, Random, unless_refuted};
use alloc::vec::Vec;

/// `written` is the numbers on the grid of `shape`, and `tour` is one of its tours. It gives a
/// board and its solution, or `None` if this tour, in this order of thinning, gives another grade.
pub(crate) fn attempt(
    shape: &Problem,
    written: &[Given],
    tour: &Tour,
    recipe: Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<(DynBoard, Tour)>, Limit> {
    let shape = &walls::add(shape, tour, recipe, random, budget)?;
    let mut draft = Draft { shape, tour, fixed: Vec::new(), optional: Vec::new() };
    if !draft.list(written, recipe)? {
        return Ok(None);
    }
    random.shuffle(&mut draft.optional);

    let bare = draft.problem(&[])?;
    let map = Map::new(&bare, budget)?;
    let ladder = draft.ladder(&bare, &draft.optional);
    let mut solver = Solver::new(&map, ladder, budget)?;
    solver.add(&draft.fixed)?;
    let left = draft.optional.len();
    let thinning = Thinning { solver, grade: recipe.grade, budget, kept: Vec::new(), left };
    let chosen = thinning.thin(&draft.optional)?;

    let problem = draft.problem(&chosen)?;
    // A board that has lost its last number is played in another way, and a loop that never had one
    // can be numbered from any square.
    if draft.ladder(&problem, &chosen) != ladder || problem.has_any_start() {
        return Ok(None);
    }
    // The board must have the grade by itself, and also for a player who is told a hidden start or
    // end, as the puzzle's own question tells it.
    let mut told = problem.clone();
    for &given in shape.givens().iter().filter(|given| problem.given_at(given.rank).is_none()) {
        memory::insert_sorted(&mut told.constraints.givens, given)?;
    }
    let is_told_more = told.givens().len() > problem.givens().len();
    for asked in [&problem].into_iter().chain(is_told_more.then_some(&told)) {
        let map = Map::new(asked, budget)?;
        let verdict = unless_refuted(Verdict::of(&map, draft.ladder(asked, &chosen), budget))?;
        if verdict.is_none_or(|verdict| verdict.grade != recipe.grade) {
            return Ok(None);
        }
    }
    let (board, solution) = draft.finish(&problem, &chosen)?;
    Ok(Some((board, Tour { steps: budget.steps(), ..solution })))
}
