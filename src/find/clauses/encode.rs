//! A tour as clauses, with one variable for each candidate.
//!
//! Each number has exactly one square and each square exactly one number, and a number on a square
//! implies the next number, and the one before, a move away.

use super::candidates::Candidates;
use super::pairs;
use super::rules::RuledSquares;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::Problem;
use crate::run::Budget;
use crate::sat::{Axis, Literal, Sat};
use alloc::vec::Vec;

const ABSENT: u32 = u32::MAX;

/// The scratch tables here, and in [`pairs`] and the rules, take at most this much.
const BYTES_A_SQUARE: u64 = 64;
const BYTES_A_CANDIDATE: u64 = 16;

pub(super) fn sat(
    problem: &Problem,
    candidates: &Candidates,
    budget: &mut Budget,
) -> Result<Sat, Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    let _receipt = budget.pay(
        graph.area() as u64 * BYTES_A_SQUARE + candidates.squares.len() as u64 * BYTES_A_CANDIDATE,
    )?;
    // The variables are the candidates', then those for the rules, and then those for the pairs.
    let ruled = RuledSquares::new(problem, candidates, budget)?;
    let first_pair = candidates.squares.len() + ruled.variables(problem);
    let pairs = pairs::variables(problem, budget)?;
    let mut sat = Sat::new(first_pair + pairs, budget)?;
    let mut clause = Vec::new();
    for rank in 0..ranks {
        sat.exactly_one(Axis::Row, candidates.span(rank), budget)?;
    }

    // The candidates on each square, as lists threaded through `earlier`.
    let mut latest = budget.table(graph.area(), |_| ABSENT)?;
    let earlier = budget.table(candidates.squares.len(), |variable| {
        let latest = &mut latest[candidates.squares[variable] as usize];
        let before = *latest;
        *latest = variable as u32;
        before
    })?;
    for index in graph.indices() {
        let present = |variable: u32| (variable != ABSENT).then_some(variable as usize);
        sat.exactly_one(
            Axis::Column,
            core::iter::successors(present(latest[index]), |&at| present(earlier[at])),
            budget,
        )?;
    }

    let backwards = &problem.backwards()?;
    let moves = if problem.is_closed() { ranks } else { ranks - 1 };
    for rank in 0..moves {
        let (this, next) = (candidates.span(rank), candidates.span(rank + 1));
        for (graph, from, to) in [(graph, this.clone(), next.clone()), (backwards, next, this)] {
            if to.len() == 1 && !problem.givens().is_empty() {
                // The sweeps left only the candidates that are a move away from it.
                continue;
            }
            for variable in to.clone() {
                latest[candidates.squares[variable] as usize] = variable as u32;
            }
            for variable in from {
                clause.clear();
                clause.try_reserve(graph.most_moves() + 1).map_err(NoMemory::from)?;
                clause.push(Literal::new(variable, false));
                for &index in graph.moves(candidates.squares[variable] as usize, budget)? {
                    if to.contains(&(latest[index] as usize)) {
                        clause.push(Literal::new(latest[index] as usize, true));
                    }
                }
                if clause.len() <= to.len() {
                    sat.add(&clause)?;
                }
            }
        }
    }
    ruled.add(problem, candidates.squares.len(), &mut sat, budget)?;
    if pairs > 0 {
        pairs::add(problem, candidates, first_pair, &mut sat, budget)?;
    }
    Ok(sat)
}
