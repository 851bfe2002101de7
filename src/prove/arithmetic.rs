//! The proofs that follow from the givens and the colours, with no look at the rest of the board.

use crate::graph::Colours;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Reason};

/// It takes time in proportion to the givens.
pub(crate) fn arithmetic(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    closing_move(problem)?;
    distances(problem, budget)?;
    Ok(colours(problem)?)
}

/// A closed tour or route needs a move from its end to its start.
pub(crate) fn closing_move(problem: &Problem) -> Result<(), Reason> {
    match problem.end().zip(problem.start()) {
        Some((end, start)) if end != start && !problem.may_finish(start, end) => {
            let (from, to) = (problem.square(end), problem.square(start));
            Err(Reason::TooFar { from, to, moves: 1, may_be_waypoints: false, closes: true })
        }
        _ => Ok(()),
    }
}

fn colours(problem: &Problem) -> Result<(), Reason> {
    let Some(Colours { colouring, light, dark }) = problem.colours else { return Ok(()) };
    let most_left_over = usize::from(!problem.is_closed());
    if light.abs_diff(dark) > most_left_over {
        return Err(Reason::ColourCount { light, dark, colouring });
    }
    let is_misplaced = |given: &&Given| problem.parity(given.index) != Some(given.rank % 2);
    let Some(given) = problem.givens().iter().find(is_misplaced) else { return Ok(()) };
    let (square, number) = problem.named(given);
    let clash = (light == dark).then(|| problem.named(&problem.givens()[0]));
    Err(Reason::WrongColour { square, number, light, dark, colouring, clash })
}

fn distances(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let givens = problem.givens();
    let round_again = if givens.len() > 1 { problem.first_given_again() } else { None };
    for (from, to) in givens.iter().zip(givens.iter().copied().skip(1).chain(round_again)) {
        budget.pass(problem.graph.test_cost)?;
        let moves = to.rank - from.rank;
        if !problem.graph.may_reach(from.index, to.index, moves) {
            let (from, to) = (problem.square(from.index), problem.square(to.index));
            let counts_up = givens.last().is_some_and(|last| last.rank + 1 == givens.len());
            let may_be_waypoints = counts_up && givens.len() < problem.len();
            return Err(Reason::TooFar { from, to, moves, may_be_waypoints, closes: false }.into());
        }
    }
    Ok(())
}
