//! The proof that some square cannot be reached.

use super::stages::Stages;
use crate::graph::reach::Reach;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Reason};

/// Checks, in linear time, that moves can lead through all the squares in some order. It gives the
/// number of [`Stages`], which is 1 unless the piece is one-way.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<usize, Halt> {
    let graph = &problem.graph;
    let mut reach = Reach::new(problem.graph.area())?;
    let from = problem.start().or(graph.indices().next()).unwrap_or(0);
    graph.flood(&mut reach, from, budget)?;
    match graph.indices().find(|&index| !reach.has(index)) {
        Some(index) if problem.reversible || problem.start().is_some() => {
            Err(Reason::CutOff { square: graph.square(index), from: graph.square(from) }.into())
        }
        _ if problem.reversible => Ok(1),
        _ => Ok(Stages::of(problem, budget)?.count),
    }
}
