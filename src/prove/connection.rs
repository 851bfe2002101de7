//! The proof that some square cannot be reached, in linear time.
//!
//! A one-way piece may leave a part of the board and never come back. Within such a *stage*, every
//! square leads to every other. A tour must finish each stage before it goes on, so the stages have
//! to come in a line, with the start in the first and the end in the last.

use crate::graph::reach::Reach;
use crate::graph::{Graph, depth_first};
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Reason};
use alloc::vec::Vec;

/// Checks that moves can lead through all the squares in some order. True if they are in several
/// stages.
pub(crate) fn connection(problem: &Problem, budget: &mut Budget) -> Result<bool, Halt> {
    let root = problem.start().or(problem.graph.indices().next()).unwrap_or(0);
    let mut first_missed = |graph: &Graph| {
        let mut reach = Reach::new(graph.area())?;
        graph.flood(&mut reach, root, budget)?;
        Ok::<_, Limit>(graph.indices().find(|&index| !reach.has(index)))
    };
    let missed = first_missed(&problem.graph)?;
    if problem.reversible {
        refute(problem, Some(root), missed)?;
    } else if missed.is_some() || first_missed(&problem.backwards()?)?.is_some() {
        // Most boards are one stage, which the two floods show far sooner than this.
        return stages(problem, budget).map(|_| true);
    }
    Ok(false)
}

/// If there are two such squares, the tour needs the one to lead to the other, and it does not.
fn refute(problem: &Problem, from: Option<usize>, to: Option<usize>) -> Result<(), Halt> {
    let Some((from, to)) = from.zip(to) else { return Ok(()) };
    Err(problem.refuted(Reason::CutOff { square: problem.square(to), from: problem.square(from) }))
}

/// For each square, how many stages come after its own.
pub(crate) fn stages(problem: &Problem, budget: &mut Budget) -> Result<Vec<u32>, Halt> {
    let graphs = [problem.graph.with_short_slides(1)?];
    let graph = &graphs[0];
    let moves = &mut depth_first::moves_of(&graphs);
    let to_come = depth_first::components(graph.area(), graph.indices(), moves, budget)?;
    let count = to_come.iter().max().map_or(1, |&most| most as usize + 1);
    if count == 1 {
        return Ok(to_come);
    }
    let square_of = |stage| graph.indices().find(|&at| to_come[at] as usize == stage);
    let late_start = problem.start().filter(|&start| (to_come[start] as usize) < count - 1);
    refute(problem, late_start, square_of(count - 1))?;
    if problem.is_closed() {
        refute(problem, square_of(0), square_of(count - 1))?;
    }
    refute(problem, square_of(0), problem.end().filter(|&end| to_come[end] > 0))?;
    let mut leads_on: Vec<bool> = memory::zeroed(count)?;
    for from in graph.indices() {
        for &to in graph.short_moves(from, budget)? {
            leads_on[to_come[from] as usize] |= to_come[to] + 1 == to_come[from];
        }
    }
    if let Some(stranded) = (1..count).find(|&stage| !leads_on[stage]) {
        refute(problem, square_of(stranded), square_of(stranded - 1))?;
    }
    Ok(to_come)
}
