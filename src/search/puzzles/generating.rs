//! Attempts a design on one solution after another, until one gives a puzzle.
//!
//! Few random solutions may meet a strict design. So the search then climbs: it changes a small
//! part of the solution, makes the same random choices as before, and keeps the change unless the
//! attempt misses by more.

use super::solutions::Solutions;
use crate::puzzle::{self, Clues, Made, Miss, Solution, Unmet};
use crate::run::{Budget, Random, TourError, or_proof};

/// A large board meets a recipe within a few attempts, or never. On a small one a grade can be
/// rare, and attempts are cheap, so they go on for some steps more: a second's worth or two.
const FEWEST_ATTEMPTS: usize = 32;
const MOST_ATTEMPTS: usize = 1 << 12;
const PATIENCE: u64 = 1 << 24;

/// A climb has every part of the board to mend. So a strict design gets so many times the attempts,
/// and the patience for each so many squares.
const MORE_FOR_A_CLIMB: usize = 4;
const SQUARES_FOR_PATIENCE: usize = 128;

/// Cutting holes is a long search of its own.
const FEWEST_ATTEMPTS_AT_HOLES: usize = 4;

/// So many solutions in a row may be passed over for having too few places for walls. They are
/// all one attempt with the next.
const MOST_PASSED_OVER: usize = 4;

/// A climb ends when so many changes for each square have brought it no nearer.
const IDLE_CHANGES: usize = 2;

struct Climb {
    solution: Solution,
    /// The random choices, as they stood before its first attempt.
    choices: Random,
    miss: Miss,
    idle: usize,
}

pub(super) fn generate(solutions: &Solutions, budget: &mut Budget) -> Result<Made, TourError> {
    let (demands, squares) = (solutions.demands, solutions.shape.len());
    let (most_attempts, patience) = if solutions.can_be_improved() {
        (MORE_FOR_A_CLIMB * MOST_ATTEMPTS, PATIENCE * squares.div_ceil(SQUARES_FOR_PATIENCE) as u64)
    } else {
        (MOST_ATTEMPTS, PATIENCE)
    };
    let fewest_attempts = if demands.recipe.clues == Clues::Holes {
        FEWEST_ATTEMPTS_AT_HOLES
    } else {
        FEWEST_ATTEMPTS
    };
    let unmet =
        |miss, attempts| Unmet::of(miss, demands).into_error(demands.recipe.grade, attempts);
    let (mut random, mut attempts) = (Random::new(solutions.shape.seed), 0);
    let (mut nearest, mut climb, mut passed_over) = (Miss::Ends, None::<Climb>, 0);
    while attempts < fewest_attempts || (attempts < most_attempts && budget.steps() < patience) {
        attempts += usize::from(passed_over == 0);
        let mut attempt = |solution: &_, random: &mut _, budget: &mut _| {
            let may_pass_over = passed_over < MOST_PASSED_OVER;
            let made = or_proof(puzzle::attempt(solution, demands, may_pass_over, random, budget));
            if let Ok(Err(miss)) = made {
                nearest = nearest.min(miss);
                passed_over = if miss == Miss::Places { passed_over + 1 } else { 0 };
            }
            made
        };
        if let Some(mut best) = climb.take()
            && let Some(solution) = solutions.like(&best.solution, &mut random, budget)?
        {
            best.idle += 1;
            match attempt(&solution, &mut best.choices.clone(), budget)? {
                Ok(made) => return Ok(made),
                Err(miss) if miss < best.miss => best = Climb { solution, miss, idle: 0, ..best },
                Err(miss) if miss == best.miss => best.solution = solution,
                Err(_) => {}
            }
            climb = Some(best).filter(|best| best.idle < IDLE_CHANGES * squares);
        } else if let Some(solution) = solutions.fresh(attempts == 1, &mut random, budget)? {
            let choices = random.clone();
            match attempt(&solution, &mut random, budget)? {
                Ok(made) => return Ok(made),
                Err(miss) if demands.leaves_no_choice() => return Err(unmet(miss, 0).into()),
                Err(miss) if miss.is_measured() && solutions.can_be_improved() => {
                    climb = Some(Climb { solution, choices, miss, idle: 0 });
                }
                Err(_) => {}
            }
        }
    }
    Err(unmet(nearest, attempts).into())
}
