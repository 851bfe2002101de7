//! The proof that some square cannot be reached.

use super::stages::Stages;
use crate::error::{Limit, Reason};
use crate::graph::Graph;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Halt};
use alloc::vec::Vec;

/// Checks, in linear time, that moves can lead through all the squares in some order. It gives the
/// number of [`Stages`], which is 1 unless the piece is one-way.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<usize, Halt> {
    if !problem.reversible {
        return Ok(Stages::of(problem, budget)?.count());
    }
    if let Some(from) = problem.start().or(problem.graph.indices().next())
        && let Some(index) = unreached(&problem.graph, from, budget)?
    {
        let (square, from) = (problem.square(index), problem.square(from));
        return Err(Reason::CutOff { square, from }.into());
    }
    Ok(1)
}

fn unreached(graph: &Graph, from: usize, budget: &mut Budget) -> Result<Option<usize>, Limit> {
    let mut reached: Vec<bool> = memory::zeroed(graph.area())?;
    let (mut wave, mut next) = (Vec::new(), Vec::new());
    reached[from] = true;
    wave.try_push(from as u32)?;
    while !wave.is_empty() {
        for from in wave.drain(..) {
            next.try_reserve(graph.most_short_moves()).map_err(NoMemory::from)?;
            for &to in graph.short_moves(from as usize, budget)? {
                if !reached[to] {
                    reached[to] = true;
                    next.push(to as u32);
                }
            }
        }
        core::mem::swap(&mut wave, &mut next);
    }
    Ok(graph.indices().find(|&index| !reached[index]))
}
