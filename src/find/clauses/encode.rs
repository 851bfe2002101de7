//! A tour as clauses, with one variable for each candidate.
//!
//! Each number has exactly one square and each square exactly one number, and a number on a square
//! implies the next number, and the one before, a move away.

use super::candidates::Candidates;
use super::links;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::Problem;
use crate::run::Budget;
use crate::sat::{Literal, Sat};
use alloc::vec::Vec;

const ABSENT: u32 = u32::MAX;

pub(super) fn sat(
    problem: &Problem,
    candidates: &Candidates,
    budget: &mut Budget,
) -> Result<Sat, Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    let links = links::variables(problem, budget)?;
    let mut sat = Sat::new(candidates.squares.len() + links, budget)?;
    let mut clause = Vec::new();
    for rank in 0..ranks {
        sat.exactly_one(0, candidates.span(rank), budget)?;
    }

    // The candidates on each square, as lists threaded through `earlier`.
    let mut latest = budget.table(graph.area(), |_| ABSENT)?;
    let earlier = budget.table(candidates.squares.len(), |variable| {
        core::mem::replace(&mut latest[candidates.squares[variable] as usize], variable as u32)
    })?;
    for index in graph.indices() {
        let present = |variable: u32| (variable != ABSENT).then_some(variable as usize);
        sat.exactly_one(
            1,
            core::iter::successors(present(latest[index]), |&at| present(earlier[at])),
            budget,
        )?;
    }

    let backwards = &problem.backwards(budget)?;
    for rank in 0..ranks - usize::from(!problem.is_closed()) {
        let (this, next) = (candidates.span(rank), candidates.span(rank + 1));
        for (graph, from, to) in [(graph, this.clone(), next.clone()), (backwards, next, this)] {
            if to.len() == 1 && !problem.givens().is_empty() {
                // The sweeps left only the candidates that are a move away from it.
                continue;
            }
            to.clone().for_each(|variable| {
                latest[candidates.squares[variable] as usize] = variable as u32;
            });
            for variable in from {
                clause.clear();
                clause.try_reserve(graph.most_moves() + 1).map_err(NoMemory::from)?;
                clause.push(Literal::new(variable, false));
                graph.each_move(candidates.squares[variable] as usize, budget, |index| {
                    if to.contains(&(latest[index] as usize)) {
                        clause.push(Literal::new(latest[index] as usize, true));
                    }
                })?;
                if clause.len() <= to.len() {
                    sat.add(&clause)?;
                }
            }
        }
    }
    if links > 0 {
        links::add(problem, candidates, &mut sat, budget)?;
    }
    Ok(sat)
}
