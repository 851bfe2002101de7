//! The complete searches, and the rounds in which they take turns with the quick methods.

use super::takes::{clauses_takes, edges_ring, learning_takes};
use crate::error::Limit;
use crate::find::Strategy;
use crate::problem::{Constraints, Problem, Ring};

/// The search that meets every tour once.
pub(in crate::search) enum Complete {
    Edges(Ring),
    /// It gives way to backtracking if the givens prove too far apart.
    Clauses,
    Backtrack,
}

/// Backtracking is the last resort and the whole of the textbook strategies, so it may refuse
/// nothing.
fn backtrack(problem: &Problem) -> Complete {
    let Constraints { closed: _, givens: _, links: _, waypoints: _ } = &problem.constraints;
    Complete::Backtrack
}

pub(in crate::search) fn complete(
    problem: &Problem,
    strategy: Strategy,
) -> Result<Complete, Limit> {
    Ok(if strategy != Strategy::Auto {
        backtrack(problem)
    } else if let Some(ring) = edges_ring(problem)? {
        Complete::Edges(ring)
    } else if clauses_takes(problem) {
        Complete::Clauses
    } else {
        backtrack(problem)
    })
}

/// The first turn is in proportion to the squares and this many more, so that a tiny board is
/// settled in one.
const SPARE_SQUARES: u64 = 64;
/// Past this many squares, listing all of a slider's moves costs more than trying longer slides,
/// and a turn of edges costs too much to risk.
const FEW_SQUARES: usize = 1 << 10;

/// With this many squares to a given, or more, the clauses are large and the solutions many.
const SPARSE: usize = 9;
/// A piece with so few moves may then still have just one, which on a small board the clauses find.
const FEW_MOVES: usize = 4;
const SMALL_BOARD: usize = 192;
/// With this many squares to a given, the clauses are worth trying first only on a small board.
const VERY_SPARSE: usize = 16;

/// How a kind of question shares out the time.
#[derive(Clone, Copy)]
struct Shares {
    /// The steps for each square in the first round: of the complete search, and of steering or
    /// rerouting.
    complete: u64,
    bending: f64,
    /// The complete search gets at least the quick methods' steps times this, so neither starves.
    keeps_up: f64,
    complete_leads: bool,
}

impl Shares {
    fn of(problem: &Problem) -> Self {
        if learning_takes(problem) {
            // It seldom loses to a second cover.
            return Self { complete: 32, bending: 0.0, keeps_up: 4.0, complete_leads: false };
        } else if !clauses_takes(problem) {
            return Self { complete: 1, bending: 0.25, keeps_up: 0.5, complete_leads: false };
        }
        // A step of the clauses is far smaller than a visit, and close givens are their strength.
        let close = Self { complete: 256, bending: 16.0, keeps_up: 0.5, complete_leads: true };
        let sparse = Self { bending: 2560.0, keeps_up: 0.0, ..close };
        let is_small = problem.len() <= SMALL_BOARD;
        match problem.len() / problem.givens().len() {
            VERY_SPARSE.. => Self { complete_leads: is_small, ..sparse },
            SPARSE.. if !is_small || problem.graph.most_moves() > FEW_MOVES => sparse,
            _ => close,
        }
    }
}

/// One round of `find`: the quick methods, then the complete search, then a count that may come to
/// zero. Turns double and are measured in steps, so the result never depends on the clock.
pub(in crate::search) struct Round {
    nth: u32,
    /// What each of the shares is multiplied by.
    scale: u64,
    shares: Shares,
}

impl Round {
    pub fn new(problem: &Problem, nth: u32) -> Self {
        let scale = (problem.len() as u64 + SPARE_SQUARES).saturating_mul(2u64.saturating_pow(nth));
        Self { nth, scale, shares: Shares::of(problem) }
    }

    /// Which attempt of the quick methods this round has, counted from 0.
    pub fn quick_attempt(&self) -> Option<u32> {
        self.nth.checked_sub(self.shares.complete_leads.into())
    }

    /// The steps for steering, and for rerouting.
    pub fn bending_turn(&self) -> u64 {
        (self.scale as f64 * self.shares.bending) as u64
    }

    /// Whether the complete search should wait for a cover that has longer slides still to try.
    pub fn waits_for_cover(&self, problem: &Problem) -> bool {
        let has_longer_slides = problem.graph.longest_reach() / 2usize.saturating_pow(self.nth) > 1;
        has_longer_slides && !clauses_takes(problem) && problem.len() > FEW_SQUARES
    }

    /// Whether it is time for learning to take over. On a small board edges goes first: it settles
    /// an easy question sooner, and can go straight on to list the rest.
    pub fn is_for_learning(&self, problem: &Problem) -> bool {
        self.nth > 0 || problem.len() > FEW_SQUARES
    }

    pub fn complete_turn(&self, quick_steps: u64) -> u64 {
        let to_keep_up = (quick_steps as f64 * self.shares.keeps_up) as u64;
        self.scale.saturating_mul(self.shares.complete).max(to_keep_up)
    }
}
