//! Proofs that need no search. Those that come from a matching are with the engines that build one.

use crate::error::Reason;
use crate::memory::{self, TryPush};
use crate::moves::Graph;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt};
use alloc::vec::Vec;

/// The proofs that take time in proportion to the givens alone.
pub(crate) fn arithmetic(problem: &Problem) -> Result<(), Reason> {
    if let Some(start) = problem.start().filter(|_| problem.len() > 1)
        && problem.end() == Some(start)
    {
        return Err(Reason::SameEnds { square: problem.square(start) });
    }
    distances(problem)?;
    colours(problem)
}

fn colours(problem: &Problem) -> Result<(), Reason> {
    let Some(colouring) = problem.colouring else { return Ok(()) };
    let (light, dark) = (colouring.light, colouring.dark);
    if light.abs_diff(dark) > usize::from(!problem.closed) {
        return Err(Reason::ColourCount { light, dark });
    }
    let mut starts_dark = (light != dark).then_some(dark > light);
    for &Given { rank, index } in &problem.givens {
        let square = problem.square(index);
        let implied = colouring.is_dark(square) != (rank % 2 == 1);
        if *starts_dark.get_or_insert(implied) != implied {
            return Err(Reason::WrongColour { square, number: problem.number(rank), light, dark });
        }
    }
    Ok(())
}

fn distances(problem: &Problem) -> Result<(), Reason> {
    let reach = Reach::of(&problem.graph);
    let round_again = problem.givens.first().filter(|_| problem.closed && problem.givens.len() > 1);
    let round_again = round_again.map(|&first| Given { rank: first.rank + problem.len(), ..first });
    let later = problem.givens.iter().copied().skip(1).chain(round_again);
    for (from, to) in problem.givens.iter().zip(later) {
        let moves = to.rank - from.rank;
        if !reach.may_reach(&problem.graph, from.index, to.index, moves) {
            let (from, to) = (problem.square(from.index), problem.square(to.index));
            return Err(Reason::TooFar { from, to, moves });
        }
    }
    Ok(())
}

/// The most that one move can change the row, the column, and the two together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach([usize; 3]);

impl Reach {
    pub fn of(graph: &Graph) -> Self {
        Self(graph.rays().iter().fold([0; 3], |[rows, cols, both], ray| {
            let far = |by: i32| by.unsigned_abs() as usize * ray.reach;
            let (down, right) = (far(ray.offset.0), far(ray.offset.1));
            [rows.max(down), cols.max(right), both.max(down + right)]
        }))
    }

    /// False only if no `moves` moves lead from one square to the other. Exact for one move.
    pub fn may_reach(self, graph: &Graph, from: usize, to: usize, moves: usize) -> bool {
        if moves == 1 {
            return graph.is_move(from, to);
        }
        let (from, to) = (graph.square(from), graph.square(to));
        let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let gaps = [rows, cols, rows + cols];
        gaps.into_iter().zip(self.0).all(|(gap, most)| gap <= most.saturating_mul(moves))
    }
}

/// Checks, in linear time, that the start leads to every square and every square to the end.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let graph = &problem.graph;
    let any = graph.indices().next().filter(|_| problem.closed || problem.reversible);
    if let Some(from) = problem.start().or(any)
        && let Some(index) = unreached(graph, from, budget)?
    {
        let (square, from) = (problem.square(index), problem.square(from));
        return Err(Reason::CutOff { square, from }.into());
    }
    if let Some(to) = problem.end().or(any).filter(|_| !problem.reversible)
        && let Some(index) = unreached(&graph.reversed(), to, budget)?
    {
        let (square, from) = (problem.square(to), problem.square(index));
        return Err(Reason::CutOff { square, from }.into());
    }
    Ok(())
}

fn unreached(graph: &Graph, from: usize, budget: &mut Budget) -> Result<Option<usize>, Halt> {
    let mut reached: Vec<bool> = memory::zeroed(graph.size.area())?;
    let (mut wave, mut next) = (Vec::new(), Vec::new());
    reached[from] = true;
    wave.try_push(from as u32)?;
    while !wave.is_empty() {
        for from in wave.drain(..) {
            budget.work(1 + graph.rays().len() / 8)?;
            next.try_reserve(graph.rays().len()).map_err(memory::NoMemory::from)?;
            graph.each_short_move(from as usize, |to| {
                if !core::mem::replace(&mut reached[to], true) {
                    next.push(to as u32);
                }
            });
        }
        core::mem::swap(&mut wave, &mut next);
    }
    Ok(graph.indices().find(|&index| !reached[index]))
}
