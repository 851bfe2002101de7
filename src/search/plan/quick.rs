//! The quick methods for a question.

use super::takes::{blocks_takes, cover_takes, edges_takes, is_an_end, reroute_takes, steer_takes};
use crate::error::Limit;
use crate::problem::{Given, Problem, Ring};
use crate::prove;
use crate::run::{Budget, unless_refuted};
use alloc::vec::Vec;

/// Up to this many squares, rerouting beats steering, and a first cover is quicker than bands.
const SMALL_BOARD: usize = 1 << 10;
/// Steering can carry a number far in one change, but seldom places more than this many.
const FEW_GIVENS: usize = 4;
/// Rerouting tries every route of a few moves, which takes too long for a piece with more.
const MOST_REROUTED_MOVES: usize = 32;
/// On a small board, edges has this many turns first. They settle most puzzles, which then never
/// pay for mixing a tour to steer.
const TURNS_BEFORE_STEERING: u32 = 5;

#[derive(Default)]
pub(in crate::search) struct QuickPlan {
    /// The attempts that try blocks and bands, if any do.
    pub blocks_attempt: Option<u32>,
    pub bands_attempt: Option<u32>,
    /// The first attempt that tries a cover.
    pub cover_attempt: u32,
    /// The question less its one-way moves, and less the givens that a ring cannot hold. What
    /// refutes it refutes the question only if the piece is reversible.
    pub two_way: Option<Ring>,
    /// Whether a cover of that ring is then steered.
    pub steers: bool,
    /// The whole question, for a one-way piece.
    pub one_way: Option<Ring>,
    pub reroutes: bool,
    /// Whether to look for dead ends, rather than wait for a complete search that does.
    pub proves_rooms: bool,
}

pub(in crate::search) fn quick(problem: &Problem, budget: &mut Budget) -> Result<QuickPlan, Limit> {
    let is_small = problem.len() <= SMALL_BOARD;
    let reroutes =
        reroute_takes(problem) && problem.graph.most_short_moves() <= MOST_REROUTED_MOVES;
    let is_better_rerouted = reroutes && (is_small || problem.givens().len() > FEW_GIVENS);
    let has_one_way_cover = !problem.reversible && cover_takes(problem);
    let steers = !is_better_rerouted && steer_takes(problem);
    let edges_leads = is_small && edges_takes(problem);
    let tries_blocks = blocks_takes(problem);
    let has_bands = tries_blocks && has_one_way_cover && !problem.is_closed();
    Ok(QuickPlan {
        blocks_attempt: tries_blocks.then_some(0),
        bands_attempt: has_bands.then_some(is_small.into()),
        cover_attempt: if steers && edges_leads { TURNS_BEFORE_STEERING } else { 0 },
        two_way: if is_better_rerouted { None } else { two_way_ring(problem, steers, budget)? },
        steers,
        one_way: if has_one_way_cover { Ring::new(problem)? } else { None },
        reroutes,
        proves_rooms: !edges_leads,
    })
}

fn two_way_ring(
    problem: &Problem,
    steers: bool,
    budget: &mut Budget,
) -> Result<Option<Ring>, Limit> {
    // What is left out of the ring here is put back by steering.
    let has_both_ends = problem.start().is_some() && problem.end().is_some();
    let kept: Vec<Given> = if steers && problem.is_closed() && !has_both_ends {
        problem.givens()[..1].into()
    } else if steers {
        problem.givens().iter().copied().filter(|given| is_an_end(problem, given)).collect()
    } else {
        problem.givens().into()
    };
    let mut relaxed = problem.with_givens(kept);
    if !problem.reversible {
        relaxed.graph = problem.graph.two_way(usize::MAX)?;
        relaxed.examine(budget)?;
        let proofs =
            prove::links(&relaxed, budget).and_then(|()| prove::arithmetic(&relaxed, budget));
        if unless_refuted(proofs)?.is_none() {
            return Ok(None);
        }
    }
    Ring::new(&relaxed)
}
