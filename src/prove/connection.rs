//! The proof that some square cannot be reached.

use crate::error::{Limit, Reason};
use crate::graph::Graph;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Halt};
use alloc::vec::Vec;

/// Checks, in linear time, that the start leads to every square and every square to the end.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let graph = &problem.graph;
    // With no end to go by, any square will do if every square must lead to every other.
    let any = graph.indices().next().filter(|_| problem.is_closed() || problem.reversible);
    if let Some(from) = problem.start().or(any)
        && let Some(index) = unreached(graph, from, budget)?
    {
        let (square, from) = (problem.square(index), problem.square(from));
        return Err(Reason::CutOff { square, from }.into());
    }
    if let Some(to) = problem.end().or(any).filter(|_| !problem.reversible)
        && let Some(index) = unreached(&problem.backwards(budget)?, to, budget)?
    {
        let (square, from) = (problem.square(to), problem.square(index));
        return Err(Reason::CutOff { square, from }.into());
    }
    Ok(())
}

fn unreached(graph: &Graph, from: usize, budget: &mut Budget) -> Result<Option<usize>, Limit> {
    let mut reached: Vec<bool> = memory::zeroed(graph.area())?;
    let (mut wave, mut next) = (Vec::new(), Vec::new());
    reached[from] = true;
    wave.try_push(from as u32)?;
    while !wave.is_empty() {
        for from in wave.drain(..) {
            next.try_reserve(graph.most_short_moves()).map_err(NoMemory::from)?;
            graph.each_short_move(from as usize, &mut budget.survey(), |to| {
                if !reached[to] {
                    reached[to] = true;
                    next.push(to as u32);
                }
            })?;
        }
        core::mem::swap(&mut wave, &mut next);
    }
    Ok(graph.indices().find(|&index| !reached[index]))
}
