//! Tries one random solution after another, until one gives a puzzle of the grade asked for.

use crate::board::{DynBoard, Tour};
use crate::error::InputError;
use crate::problem::{Given, Problem};
use crate::puzzle::{self, Recipe};
use crate::run::{Random, TourError};
use crate::search::job::Job;
use crate::search::mixing;

/// A large board meets a recipe within a few attempts, or never. On a small one a grade can be
/// rare, and attempts are cheap, so they go on for some steps more: under a second's worth.
const FEWEST_ATTEMPTS: usize = 32;
const MOST_ATTEMPTS: usize = 1 << 12;
const PATIENCE: u64 = 1 << 24;

/// A board and its solution. `written` is the numbers on the grid.
pub(super) fn generate(
    mut job: Job,
    written: &[Given],
    recipe: Recipe,
) -> Result<(DynBoard, Tour), TourError> {
    let Job { problem, budget, .. } = &mut job;
    let (mut random, mut attempts) = (Random::new(problem.seed), 0);
    while attempts < FEWEST_ATTEMPTS || (attempts < MOST_ATTEMPTS && budget.steps() < PATIENCE) {
        problem.seed = random.word();
        let tour = mixing::find(problem, budget)?;
        if is_solved(problem, written.len()) {
            return Err(InputError::AlreadySolved.into());
        }
        match puzzle::attempt(problem, written, &tour, recipe, &mut random, budget)? {
            Some(puzzle) => return Ok(puzzle),
            None => attempts += 1,
        }
    }
    Err(InputError::UnmetRecipe { grade: recipe.grade, attempts }.into())
}

/// Whether a board that has a tour shows all of it: as so many `numbers`, or as a line alone.
fn is_solved(problem: &Problem, numbers: usize) -> bool {
    let moves = problem.len() - usize::from(!problem.is_closed());
    let is_drawn = !problem.links().is_empty() && problem.links().pairs().count() >= moves;
    numbers == problem.len() || (numbers == 0 && is_drawn)
}
