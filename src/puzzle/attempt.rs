//! One attempt at a puzzle with a given solution.
//!
//! It thins the solution's clues, and gives back those that the hints need. If the design fixes the
//! clues, or allows fewer than that leaves, walls stand in for the rest. Last, it gives back clues
//! while the rating is too high.

use super::demands::Demands;
use super::draft::Draft;
use super::miss::{Miss, Stop};
use super::recipe::Recipe;
use super::thinning::Thinning;
use super::walls::Walls;
use super::{easing, judging, lowering, maze};
use crate::board::{DynBoard, Tour};
use crate::deduce::{Ladder, Map, Solver};
use crate::grade::Grade;
use crate::problem::Problem;
use crate::run::{Budget, Random};
use alloc::vec::Vec;

/// A tour, and the question that it answers. That is the designer's, but may have gained holes.
#[derive(Clone)]
pub(crate) struct Solution {
    pub shape: Problem,
    pub tour: Tour,
}

pub(crate) struct Made {
    pub board: DynBoard,
    pub solution: Tour,
    pub grade: Grade,
}

/// An attempt `may_pass_over` a solution that has too few places for the walls.
pub(crate) fn attempt(
    Solution { shape, tour }: &Solution,
    demands: &Demands,
    may_pass_over: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Made, Stop> {
    let (mut draft, recipe) = (Draft::new(shape, tour, demands)?, demands.recipe);
    if draft.has_too_many_clues() {
        Err(Miss::Ends)?;
    }
    let has_a_choice = !demands.fixes_the_clues() && draft.fixed.len() < recipe.most_clues;
    let mut known = None;
    if has_a_choice {
        if recipe.most_walls > 0 {
            let mut walls = Walls::new(shape, tour, recipe.symmetries, budget)?;
            walls.put_up_runs(recipe.most_walls, random)?;
            let with_one_more = walls.count + recipe.symmetries.order();
            if may_pass_over && (with_one_more..=walls.room()).contains(&recipe.most_walls) {
                Err(Miss::Places)?;
            }
            draft.shape = walls.problem(budget)?;
        }
        random.shuffle(&mut draft.optional);
        known = choose_clues(&mut draft, budget)?;
    }
    if !has_a_choice || draft.has_too_many_clues() {
        draft.shape = shape.clone();
        do_without_more_clues(&mut draft, random, budget)?;
    }
    let grade = judging::grade(&draft, known, budget)?;
    if recipe.rating != Recipe::ANY_RATING {
        lowering::meet_the_rating(&mut draft, grade, budget)?;
    }
    let (board, solution) = draft.finish()?;
    Ok(Made { board, solution: Tour { steps: budget.steps(), ..solution }, grade })
}

/// Chooses clues for the recipe's grade, and gives that grade if the board is sure to have it. It
/// stops as soon as they are too many.
fn choose_clues(draft: &mut Draft, budget: &mut Budget) -> Result<Option<Grade>, Stop> {
    let (bare, grade) = (draft.problem()?, draft.demands.recipe.grade);
    let map = Map::new(&bare, budget)?;
    let has_numbers =
        draft.shown().chain(draft.clues(&draft.optional)).any(|clue| !clue.is_waypoint);
    let ladder = Ladder::of(&bare, has_numbers);
    let mut solver = Solver::new(&map, ladder, budget)?;
    solver.add(draft.shown())?;
    let (before, left) = (solver.bookmark(), draft.optional.len());
    let thinning = Thinning { draft, solver: &mut solver, grade, budget, kept: Vec::new(), left };
    draft.chosen = thinning.thin(&draft.optional)?;
    if draft.has_too_many_clues() {
        return Ok(None);
    }

    // Most attempts that fail are too easy, which is quick to see.
    if !judging::is_as_hard(draft, budget)? {
        Err(Miss::Grade)?;
    }
    let thinned = draft.chosen.len();
    solver.go_back(&before);
    if !ladder.takes_single_steps(grade) && !easing::ease(solver, draft, budget)? {
        Err(Miss::Grade)?;
    }
    // A board that has lost its last number is played in another way.
    if draft.ladder(&bare) != ladder {
        Err(Miss::Grade)?;
    }
    Ok((draft.chosen.len() == thinned).then_some(grade))
}

/// Makes sure that hints finish the board from the clues that the design allows, with the help of
/// any walls that it allows.
fn do_without_more_clues(
    draft: &mut Draft,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let recipe = draft.demands.recipe;
    if recipe.most_walls > 0 {
        while draft.has_too_many_clues() && draft.chosen.pop().is_some() {}
        draft.shape = maze::walled(draft, random, budget)?;
    } else if draft.has_too_many_clues() {
        Err(Miss::Clues(draft.shown().count()))?;
    } else if !draft.demands.leaves_no_choice() {
        let problem = draft.problem()?;
        judging::finish(&problem, draft.ladder(&problem), recipe.grade, budget)?;
    }
    Ok(())
}
