//! Proofs that need no search. Those that come from a matching are with the engines that build one.

use crate::error::Reason;
use crate::graph::{Colours, Graph};
use crate::memory::{self, TryPush};
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Meter};
use alloc::vec::Vec;

/// The proofs that take time in proportion to the givens alone.
pub(crate) fn arithmetic(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    if let Some(start) = problem.start().filter(|_| problem.len() > 1)
        && problem.end() == Some(start)
    {
        return Err(Reason::SameEnds { square: problem.square(start) }.into());
    }
    distances(problem, budget)?;
    Ok(colours(problem)?)
}

fn colours(problem: &Problem) -> Result<(), Reason> {
    let Some(Colours { colouring, light, dark }) = problem.colours else { return Ok(()) };
    if light.abs_diff(dark) > usize::from(!problem.is_closed()) {
        return Err(Reason::ColourCount { light, dark });
    }
    let mut starts_dark = (light != dark).then_some(dark > light);
    for &Given { rank, index } in problem.givens() {
        let square = problem.square(index);
        let implied = colouring.is_dark(square) != (rank % 2 == 1);
        if *starts_dark.get_or_insert(implied) != implied {
            return Err(Reason::WrongColour { square, number: problem.number(rank), light, dark });
        }
    }
    Ok(())
}

fn distances(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let round_again =
        problem.givens().first().filter(|_| problem.is_closed() && problem.givens().len() > 1);
    let round_again = round_again.map(|&first| Given { rank: first.rank + problem.len(), ..first });
    let later = problem.givens().iter().copied().skip(1).chain(round_again);
    for (from, to) in problem.givens().iter().zip(later) {
        budget.look_at(problem.graph.test_cost())?;
        let moves = to.rank - from.rank;
        if !problem.graph.may_reach(from.index, to.index, moves) {
            let (from, to) = (problem.square(from.index), problem.square(to.index));
            return Err(Reason::TooFar { from, to, moves }.into());
        }
    }
    Ok(())
}

/// Checks, in linear time, that the start leads to every square and every square to the end.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let graph = &problem.graph;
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

fn unreached(graph: &Graph, from: usize, budget: &mut Budget) -> Result<Option<usize>, Halt> {
    let mut reached: Vec<bool> = memory::zeroed(graph.area())?;
    let (mut wave, mut next) = (Vec::new(), Vec::new());
    reached[from] = true;
    wave.try_push(from as u32)?;
    while !wave.is_empty() {
        for from in wave.drain(..) {
            next.try_reserve(graph.most_short_moves()).map_err(memory::NoMemory::from)?;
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
