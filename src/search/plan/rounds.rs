//! The methods that find a tour, and the rounds in which they take turns.

use super::takes::{
    blocks_takes, clauses_takes, cover_takes, edges_ring, is_an_end, rotations, steer_takes,
};
use crate::error::Limit;
use crate::find::Strategy;
use crate::find::cover::Randomness;
use crate::problem::{Constraints, Problem, Ring};
use crate::prove;
use crate::run::{Budget, unless_refuted};
use alloc::vec::Vec;

/// Whether to search from one start alone. Backtracking would otherwise meet each cycle from every
/// square, as a ring never does.
pub(in crate::search) fn fixes_a_start(problem: &Problem) -> bool {
    !problem.reversible && problem.givens().is_empty() && rotations(problem).is_some()
}

/// The quick methods for a question.
pub(in crate::search) struct QuickPlan {
    /// The question, less its one-way moves and the givens that a ring cannot hold.
    pub ring: Ring,
    /// Whether the ring has all the moves, so that what refutes it refutes the question.
    pub has_all_moves: bool,
    pub tries_blocks: bool,
    pub steers: bool,
    pub randomness: Randomness,
}

pub(in crate::search) fn quick(
    problem: &Problem,
    randomness: Randomness,
    budget: &mut Budget,
) -> Result<Option<QuickPlan>, Limit> {
    let steers = steer_takes(problem);
    if !steers && !cover_takes(problem) {
        return Ok(None);
    }
    // What is left out of the ring here is put back by steering.
    let has_both_ends = problem.start().is_some() && problem.end().is_some();
    let kept: Vec<_> = if steers && problem.is_closed() && !has_both_ends {
        problem.givens()[..1].into()
    } else if steers {
        problem.givens().iter().copied().filter(|given| is_an_end(problem, given)).collect()
    } else {
        problem.givens().into()
    };
    let mut relaxed = problem.with_givens(kept);
    let has_all_moves = problem.reversible || (!steers && problem.links().is_empty());
    if !has_all_moves {
        relaxed.graph = problem.graph.two_way(usize::MAX, budget)?;
        relaxed.examine(budget)?;
        let proofs =
            prove::links(&relaxed, budget).and_then(|()| prove::arithmetic(&relaxed, budget));
        if unless_refuted(proofs)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Ring::new(&relaxed, budget)?.map(|ring| QuickPlan {
        ring,
        has_all_moves,
        // Blocks repeat a pattern.
        tries_blocks: randomness == Randomness::Sparse
            && blocks_takes(problem)
            && problem.reversible,
        steers,
        // A regular tour offers steering few changes to make.
        randomness: if steers { Randomness::Everywhere } else { randomness },
    }))
}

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
    budget: &mut Budget,
) -> Result<Complete, Limit> {
    Ok(if strategy != Strategy::Auto {
        backtrack(problem)
    } else if let Some(ring) = edges_ring(problem, budget)? {
        Complete::Edges(ring)
    } else if clauses_takes(problem) {
        Complete::Clauses
    } else {
        backtrack(problem)
    })
}

/// The first turn is a step for each square and this many more, so that a tiny board is settled in
/// one.
const SPARE_STEPS: u64 = 64;
/// A step of clause learning is far smaller than a visit, so its turns are this many times as long.
const CLAUSE_STEPS: u64 = 256;
/// Steering seldom wins where clauses are quick, so it gets a turn this many times shorter.
const STEER_SHARE: u64 = 4;
/// The complete search gets at least the quick methods' steps over this, so neither starves.
const COMPLETE_SHARE: u64 = 2;
/// Past this many squares, listing all of a slider's moves costs more than trying longer slides.
const FEW_SQUARES: usize = 1 << 10;
/// Most questions are settled before this round, and never pay for choosing a sweep.
const FIRST_COUNTING_ROUND: u32 = 2;
/// A count that is only after a proof keeps to this much, so that `find` stays light.
pub(in crate::search) const PROOF_MEMORY: usize = 256 << 20;

/// One round of `find`: the quick methods, then the complete search, then a count that may come to
/// zero. Turns double and are measured in steps, so the result never depends on the clock.
pub(in crate::search) struct Round {
    nth: u32,
    turn: u64,
    /// Close givens are the strength of clauses, so they go first.
    clauses_lead: bool,
}

impl Round {
    pub fn new(problem: &Problem, nth: u32) -> Self {
        let clauses_lead = clauses_takes(problem);
        let first =
            (problem.len() as u64 + SPARE_STEPS) * if clauses_lead { CLAUSE_STEPS } else { 1 };
        Self { nth, turn: first.saturating_mul(2u64.saturating_pow(nth)), clauses_lead }
    }

    /// Which attempt of the quick methods this round has, counted from 0.
    pub fn quick_attempt(&self) -> Option<u32> {
        if self.clauses_lead { self.nth.checked_sub(1) } else { Some(self.nth) }
    }

    pub fn steering_turn(&self) -> u64 {
        self.turn / STEER_SHARE
    }

    /// Whether the complete search should wait for a cover that has longer slides still to try.
    pub fn waits_for_cover(&self, problem: &Problem) -> bool {
        let has_longer_slides = problem.graph.longest_reach() / 2usize.saturating_pow(self.nth) > 1;
        has_longer_slides && !self.clauses_lead && problem.len() > FEW_SQUARES
    }

    /// The steps for the complete search, and as many again for the count.
    pub fn complete_turn(&self, quick_steps: u64) -> u64 {
        self.turn.max(quick_steps / COMPLETE_SHARE)
    }

    pub fn counts(&self) -> bool {
        self.nth >= FIRST_COUNTING_ROUND
    }
}
