//! The proofs that the ends, the links or the waypoints contradict the rest of the question.
//!
//! Every method relies on them: on a question that passes, each link is a move, the links make
//! paths or one whole cycle, and the ends are free for the waypoints. The time is near linear in
//! the rules and the givens.

use crate::memory;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Reason};

pub(crate) fn ends(problem: &Problem) -> Result<(), Reason> {
    match problem.start() {
        Some(start) if problem.len() > 1 && problem.end() == Some(start) => {
            Err(Reason::SameEnds { square: problem.square(start), is_closed: problem.is_closed() })
        }
        _ => Ok(()),
    }
}

pub(crate) fn waypoints(problem: &Problem) -> Result<(), Reason> {
    let in_order = problem.waypoints().in_order();
    if let Some(&hole) = in_order.iter().find(|&&index| problem.graph.is_hole(index)) {
        return Err(Reason::WaypointOnHole { square: problem.square(hole) });
    }
    for end in problem.waypoint_ends().into_iter().flatten() {
        let clashes = |given: &&Given| (given.rank == end.rank) != (given.index == end.index);
        if let Some(given) = problem.givens().iter().find(clashes) {
            let (square, number) = problem.named(&end);
            return Err(Reason::WaypointClash { square, number, clash: problem.named(given) });
        }
    }
    Ok(())
}

pub(crate) fn links(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let graph = &problem.graph;
    if let Some((start, end)) = problem.start().zip(problem.end())
        && problem.links().contains(start, end)
        && graph.is_move(end, start)
        && !problem.is_closed()
        && problem.len() > 2
    {
        let (start, end) = (problem.square(start), problem.square(end));
        return Err(Reason::LinkedEnds { start, end }.into());
    }
    for (one, other) in problem.links().pairs() {
        budget.pass(graph.test_cost)?;
        if !graph.joins(one, other) {
            let link = (problem.square(one), problem.square(other));
            return Err(Reason::UnplayableLink { link }.into());
        }
        degree(problem, one)?;
        degree(problem, other)?;
    }
    loops(problem, budget)
}

fn degree(problem: &Problem, index: usize) -> Result<(), Reason> {
    let is_an_end = [problem.start(), problem.end()].contains(&Some(index));
    let moves = if is_an_end && !problem.is_closed() { 1 } else { 2 };
    let links = problem.links().partners(index).count();
    if links > moves {
        return Err(Reason::TooManyLinks { square: problem.square(index), links, moves });
    }
    Ok(())
}

fn loops(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    problem.links().each_line(problem.graph.area(), &mut |line| {
        budget.work(line.len())?;
        let comes_round = line.len() > 2 && problem.links().contains(line[0], line[line.len() - 1]);
        let is_whole = line.len() == problem.len();
        if comes_round && !(is_whole && problem.is_closed()) {
            let squares = memory::collected(line.iter().map(|&index| problem.square(index)))?;
            return Err(Reason::LinkedLoop { squares, is_whole }.into());
        }
        Ok(())
    })
}
