//! The engines and the proofs against the oracle, one at a time.

mod engines;
mod proofs;
mod routes;

use super::job::Job;
use super::plan;
use crate::oracle::agreement;
use crate::oracle::case::Case;
use crate::oracle::random::{boards, with_givens};
use crate::problem::Problem;
use crate::run::{Budget, Halt};
use proptest::prelude::*;
use proptest::sample::Index;

/// The question as the methods get it, unless its rules contradict each other.
fn prepared(case: &Case) -> Result<(Problem, Budget), Halt> {
    let Job { mut problem, mut budget, .. } = case.search().begin().unwrap();
    plan::prepare(&mut problem, true, &mut budget)?;
    Ok((problem, budget))
}

/// Boards with rules and without. Some have numbers from a tour, one of which may be misplaced.
fn both_kinds(area: usize) -> impl Strategy<Value = Case> {
    let ranks = prop::option::weighted(0.4, prop::collection::vec(any::<Index>(), 1..6));
    let moved = prop::option::weighted(0.3, any::<Index>());
    (boards(area), ranks, moved).prop_map(|(case, ranks, moved)| {
        let Some(ranks) = ranks else { return case };
        let tour =
            Case { start: None, end: None, ..case.clone() }.search().max_steps(10_000).find();
        let tour = tour.map_or_else(|_| case.squares(), |tour| agreement::path(&tour));
        with_givens(case, &tour, &ranks, moved)
    })
}
