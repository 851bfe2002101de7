//! The proofs that follow from the givens and the colours, with no look at the rest of the board.

use crate::error::Reason;
use crate::graph::Colours;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Meter};

/// It takes time in proportion to the givens.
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
    let givens = problem.givens();
    let round_again = if givens.len() > 1 { problem.first_given_again() } else { None };
    for (from, to) in givens.iter().zip(givens.iter().copied().skip(1).chain(round_again)) {
        budget.look_at(problem.graph.test_cost())?;
        let moves = to.rank - from.rank;
        if !problem.graph.may_reach(from.index, to.index, moves) {
            let (from, to) = (problem.square(from.index), problem.square(to.index));
            return Err(Reason::TooFar { from, to, moves }.into());
        }
    }
    Ok(())
}
