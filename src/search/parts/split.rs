//! Chooses the move by which to split a question.
//!
//! About half the tours should make it. Of such moves it takes the nearest to the centre, because a
//! sweep has most of its states there, and a move that is settled spares it some.

use super::witness::{self, Witness};
use crate::run::{Budget, Limit};
use crate::memory::TryPush;
use crate::problem::Problem;
use alloc::vec::Vec;

/// The moves of this many witnesses are considered. They have nearly all that are common.
const PROPOSERS: usize = 8;

/// A move that is nearer the centre may have this much more [`fault`] than the best.
const TOLERANCE: f64 = 0.08;

#[derive(Clone, Copy)]
pub(super) struct Split {
    pub from: usize,
    pub to: usize,
    /// How many of the parts go to the tours that make the move. The others get the rest.
    pub linked: usize,
}

/// `None` if the witnesses all make the same moves. Otherwise both sides have a tour.
pub(super) fn best(
    problem: &Problem,
    witnesses: &[Witness],
    parts: usize,
    budget: &mut Budget,
) -> Result<Option<Split>, Limit> {
    let (mut moves, len) = (Vec::new(), problem.len());
    for witness in witnesses.iter().step_by(witnesses.len().div_ceil(PROPOSERS).max(1)) {
        let path = problem.path(&witness.tour, budget)?;
        for nth in 0..len - usize::from(!problem.is_closed()) {
            let (from, to) = (path[nth], path[(nth + 1) % len]);
            moves.try_push(if problem.reversible && to < from {
                (to, from)
            } else {
                (from, to)
            })?;
        }
    }
    moves.sort_unstable();
    moves.dedup();

    let (all, mut splits) = (witness::weight(witnesses), Vec::new());
    for (from, to) in moves.into_iter().map(|(from, to)| (from as usize, to as usize)) {
        budget.pass(2 * witnesses.len())?;
        let makers = witnesses.iter().filter(|witness| witness.makes(problem, from, to));
        if makers.clone().count() < witnesses.len() {
            let share = witness::weight(makers) / all;
            let linked = ((share * parts as f64 + 0.5) as usize).clamp(1, parts - 1);
            splits.try_push((Split { from, to, linked }, fault(share, linked, parts)))?;
        }
    }
    let least = splits.iter().map(|&(_, fault)| fault).fold(f64::INFINITY, f64::min);
    let even = splits.into_iter().filter(|&(_, fault)| fault <= least + TOLERANCE);
    let remoteness = |index| problem.graph.remoteness(index);
    Ok(even
        .map(|(split, _)| split)
        .min_by_key(|split| remoteness(split.from) + remoteness(split.to)))
}

/// How many times the mean the parts on the fuller side would hold, and a little more for a
/// lopsided `share`, which is known less well and leaves more splits to make.
fn fault(share: f64, linked: usize, parts: usize) -> f64 {
    let fuller = (share / linked as f64).max((1.0 - share) / (parts - linked) as f64);
    fuller * parts as f64 + (share - 0.5).abs() / 2.0
}
