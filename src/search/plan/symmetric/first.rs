//! The search for a first symmetric tour. The quotients take turns, which double with each round.

use super::listing::{InTurn, sifted};
use super::quotients;
use crate::board::Tour;
use crate::find::Strategy;
use crate::problem::{Problem, Quotient};
use crate::run::{Budget, Halt, Outcome, Random, unless_refuted};
use crate::search::plan::methods;
use crate::search::plan::schedule::{self, First};
use alloc::boxed::Box;

/// A quotient's first turn, in steps for each square of the board.
const STEPS_A_SQUARE: u64 = 64;

/// A cycle that is not twisted is mixed up to this many times, with about an even chance each time.
const MOST_MIXES: usize = 8;

/// On a board of more squares, a slider first tries with its slides cut to that many repeats.
const MOST_SQUARES_WITH_SLIDES: usize = 1 << 10;
const SHORT_SLIDES: usize = 2;

/// As [`schedule::first_within`] does, with a tour that `is_mixed` if need be.
pub(in crate::search) fn first_within(
    problem: &Problem,
    is_mixed: bool,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<First>, Halt> {
    if problem.len() > MOST_SQUARES_WITH_SLIDES && problem.graph.longest_reach() > SHORT_SLIDES {
        let mut short =
            Problem { graph: problem.graph.shortened(SHORT_SLIDES)?, ..problem.clone() };
        short.examine(budget)?;
        let attempt = first_within(&short, is_mixed, budget.steps(), budget);
        if let Some(First { tour, .. }) = unless_refuted(attempt)?.flatten() {
            return Ok(Some(First { tour: problem.adopt(tour), listing: None }));
        }
    }
    let Some(mut quotients) = quotients(problem, budget)? else {
        let mut listing = sifted(problem, budget)?;
        return match listing.run(budget, until)? {
            Outcome::Found(tour) => Ok(Some(First { tour, listing: Some(listing) })),
            Outcome::Paused => Ok(None),
            Outcome::Done => Err(budget.exhausted()),
        };
    };
    let mut random = Random::new(problem.seed);
    random.shuffle(&mut quotients);
    let mut turn = STEPS_A_SQUARE * problem.len() as u64;
    while !quotients.is_empty() {
        for nth in (0..quotients.len()).rev() {
            match unless_refuted(attempt(&quotients[nth], is_mixed, turn, &mut random, budget))? {
                None => drop(quotients.remove(nth)),
                Some(None) => {}
                Some(Some(guide)) => {
                    let quotient = quotients.remove(nth);
                    let lift = quotient.random_lift(&guide, &mut random, budget)?;
                    let tour =
                        quotient.tour(&lift, random.below(quotient.tours_per_lift()), budget)?;
                    quotients.push(quotient);
                    let listing = InTurn::new(quotients, Some(guide));
                    return Ok(Some(First { tour, listing: Some(Box::new(listing)) }));
                }
            }
        }
        if budget.steps() >= until && !quotients.is_empty() {
            return Ok(None);
        }
        turn = turn.saturating_mul(2);
    }
    // A quotient's proofs cannot be checked on the board. But there may be no tour of any kind.
    schedule::first_within(&problem.without_symmetries(), budget.steps(), budget)?;
    Err(budget.exhausted())
}

/// A tour of the quotient that has a lift, unless its `turn` ends first.
fn attempt(
    quotient: &Quotient,
    is_mixed: bool,
    turn: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Halt> {
    let problem = &Problem { seed: random.word(), ..quotient.problem.clone() };
    let until = |budget: &Budget| budget.steps().saturating_add(turn);
    let Some(First { mut tour, .. }) = schedule::first_within(problem, until(budget), budget)?
    else {
        return Ok(None);
    };
    for mixes in 0..MOST_MIXES {
        if mixes > 0 || is_mixed {
            tour = methods::mix(problem, &tour, mixes > 0, random, budget)?.unwrap_or(tour);
        }
        if quotient.has_a_lift(&problem.path(&tour, budget)?) {
            return Ok(Some(tour));
        }
    }
    // It may be that no cycle is twisted, which only a listing can show.
    let (until, mut listing) =
        (until(budget), methods::list(problem, Strategy::Auto, Some(tour), budget)?);
    loop {
        match listing.run(budget, until)? {
            Outcome::Found(tour) if quotient.has_a_lift(&problem.path(&tour, budget)?) => {
                return Ok(Some(tour));
            }
            Outcome::Found(_) => budget.spend(problem.len())?,
            Outcome::Paused => return Ok(None),
            Outcome::Done => return Err(budget.exhausted()),
        }
    }
}
