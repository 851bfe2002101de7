//! A tour as clauses, with one variable for each candidate.
//!
//! Each number has exactly one square and each square exactly one number, and a number on a square
//! implies the next number, and the one before, a move away.

use super::{pairs, rules};
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use crate::sat::{Axis, Literal, Sat};
use crate::shared::candidates::Candidates;

/// The scratch tables here and in [`pairs`] take about this much.
const BYTES_A_SQUARE: u64 = 96;

pub(super) fn sat(
    problem: &Problem,
    candidates: &Candidates,
    budget: &mut Budget,
) -> Result<Sat, Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    let _receipt = budget.pay(graph.area() as u64 * BYTES_A_SQUARE)?;
    // The variables are the candidates', then those for the rules, and then those for the pairs.
    let first_pair = candidates.len() + rules::variables(problem, candidates);
    let pairs = pairs::list(problem, budget)?;
    let mut sat = Sat::new(first_pair + pairs.len(), budget)?;
    let mut clause = memory::filled(graph.most_moves() + 1, Literal::new(0, true))?;
    for rank in 0..ranks {
        budget.pass(candidates.of(rank).len())?;
        sat.exactly_one(Axis::Row, candidates.of(rank))?;
    }

    for index in graph.indices() {
        budget.pass(candidates.on(index).len())?;
        sat.exactly_one(Axis::Column, candidates.on(index).iter().map(|&nth| nth as usize))?;
    }

    // Each square's candidate for the rank in hand, or something stale.
    let mut latest = budget.table(graph.area(), |_| candidates.len() as u32)?;
    let backwards = &problem.backwards()?;
    let moves = if problem.is_closed() { ranks } else { ranks - 1 };
    for rank in 0..moves {
        let this = candidates.of(rank);
        let next = candidates.of(if rank + 1 < ranks { rank + 1 } else { 0 });
        for (graph, from, to) in [(graph, this.clone(), next.clone()), (backwards, next, this)] {
            for variable in to.clone() {
                latest[candidates.node(variable)] = variable as u32;
            }
            for variable in from {
                clause[0] = Literal::new(variable, false);
                let mut len = 1;
                // Each literal is written whether or not it stays, to spare a branch that cannot be
                // foreseen.
                graph.each_move(candidates.node(variable), budget, |index| {
                    clause[len] = Literal::new(latest[index] as usize, true);
                    len += usize::from(to.contains(&(latest[index] as usize)));
                })?;
                // If every square for the other number is a move away, the clause adds nothing.
                if len <= to.len() {
                    sat.add(&clause[..len])?;
                }
            }
        }
    }
    rules::add(problem, candidates, &mut sat, budget)?;
    if !pairs.is_empty() {
        pairs::add(problem, candidates, &pairs, &mut sat, budget)?;
    }
    Ok(sat)
}
