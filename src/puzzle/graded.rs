//! One attempt at a puzzle of a chosen grade: thin a solution's clues, give back those that its
//! hints need, and grade what is left.

use super::draft::{Draft, Orbit};
use super::easing;
use super::recipe::Recipe;
use super::thinning::Thinning;
use super::walls::Walls;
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
    let mut walled = shape.clone();
    if recipe.most_walls > 0 {
        let mut walls = Walls::new(shape, tour, recipe.symmetries, budget)?;
        walls.put_up_runs(recipe.most_walls, random)?;
        walled = walls.problem(budget)?;
    }
    let shape = &walled;
    let mut draft = Draft { shape, tour, recipe, fixed: Vec::new(), optional: Vec::new() };
    if !draft.list(written)? {
        return Ok(None);
    }
    random.shuffle(&mut draft.optional);

    let bare = draft.problem(&[])?;
    let map = Map::new(&bare, budget)?;
    let ladder = draft.ladder(&bare, &draft.optional);
    let mut solver = Solver::new(&map, ladder, budget)?;
    solver.add(draft.shown(&[]))?;
    let left = draft.optional.len();
    let thinning =
        Thinning { draft: &draft, solver, grade: recipe.grade, budget, kept: Vec::new(), left };
    let mut chosen = thinning.thin(&draft.optional)?;

    // Most attempts that fail are too easy, which is quick to see.
    let mut problem = draft.problem(&chosen)?;
    let is_as_hard = |verdict: Verdict, _: &mut Budget| Ok(verdict.least == Some(recipe.grade));
    if !is_judged(&draft, &problem, &chosen, budget, &is_as_hard)? {
        return Ok(None);
    }
    let thinned = chosen.len();
    if !ladder.takes_single_steps(recipe.grade) {
        let mut solver = Solver::new(&map, ladder, budget)?;
        solver.add(draft.shown(&[]))?;
        if !easing::ease(solver, &draft, &mut chosen, recipe.grade, budget)? {
            return Ok(None);
        }
    }
    let has_the_grade =
        |verdict: Verdict, budget: &mut Budget| Ok(verdict.grade(budget)? == recipe.grade);
    if chosen.len() > thinned {
        problem = draft.problem(&chosen)?;
        if !is_judged(&draft, &problem, &chosen, budget, &has_the_grade)? {
            return Ok(None);
        }
    }
    // A board that has lost its last number is played in another way, and a loop that never had one
    // can be numbered from any square.
    if draft.ladder(&problem, &chosen) != ladder || problem.has_any_start() {
        return Ok(None);
    }
    // The board must also have the grade for a player who is told a hidden start or end, as the
    // puzzle's own question tells it.
    let mut told = problem.clone();
    for &given in shape.givens().iter().filter(|given| problem.given_at(given.rank).is_none()) {
        memory::insert_sorted(&mut told.constraints.givens, given)?;
    }
    let is_told_more = told.givens().len() > problem.givens().len();
    if is_told_more && !is_judged(&draft, &told, &chosen, budget, &has_the_grade)? {
        return Ok(None);
    }
    let (board, solution) = draft.finish(&problem, &chosen)?;
    Ok(Some((board, Tour { steps: budget.steps(), ..solution })))
}

/// Whether the rules' verdict on a `problem` with the `chosen` clues passes a `test`.
fn is_judged(
    draft: &Draft,
    problem: &Problem,
    chosen: &[Orbit],
    budget: &mut Budget,
    test: &dyn Fn(Verdict, &mut Budget) -> Result<bool, Limit>,
) -> Result<bool, Limit> {
    let map = Map::new(problem, budget)?;
    let verdict = unless_refuted(Verdict::of(&map, draft.ladder(problem, chosen), budget))?;
    verdict.map_or(Ok(false), |verdict| test(verdict, budget))
}
