//! The proofs that no tour has a symmetry.
//!
//! A symmetry of a tour either shifts every square along it by the same number of moves, or
//! reverses it. A reversal turns back at the middle of an open tour, and at two opposite places of
//! a closed one. Each is a square that stays in place, or a move from a square to its image.

use crate::problem::Problem;
use crate::run::{Budget, Halt, Reason};
use crate::symmetry::{Symmetry, Transform};
use alloc::vec::Vec;

/// It takes a pass over the board for each symmetry.
pub(crate) fn symmetry(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    let mut names = problem.symmetries.names().filter(|_| problem.len() > 2);
    names.try_for_each(|name| one(problem, name, budget))
}

fn one(problem: &Problem, symmetry: Symmetry, budget: &mut Budget) -> Result<(), Halt> {
    let (graph, is_closed) = (&problem.graph, problem.is_closed());
    let image = |index| graph.image(Transform::of(symmetry), index);
    let may_reverse = symmetry != Symmetry::QuarterTurn;
    let most = usize::from(may_reverse) * (1 + usize::from(is_closed));
    let (mut squares, mut turns_a_move) = (Vec::new(), false);
    for index in graph.indices() {
        budget.pass(graph.test_cost)?;
        if image(index) == index {
            squares.push(problem.square(index));
            if squares.len() > most {
                return Err(Reason::FixedSquares { symmetry, squares }.into());
            }
        }
        turns_a_move = turns_a_move
            || may_reverse
                && image(index) != index
                && graph.is_move_on_the_board(index, image(index));
    }

    let fixed = squares.first().copied();
    if !turns_a_move && squares.len() == usize::from(is_closed) {
        return Err(Reason::NoMiddle { symmetry, fixed }.into());
    }
    if !is_closed {
        let swapped = |(end, other): (Option<usize>, Option<usize>)| {
            end.filter(|&end| image(end) == end || other.is_some_and(|other| other != image(end)))
        };
        let ends = [(problem.start(), problem.end()), (problem.end(), None)];
        if let Some(end) = ends.into_iter().find_map(swapped) {
            let (square, image) = (problem.square(end), problem.square(image(end)));
            return Err(Reason::EndsNotSwapped { symmetry, square, image }.into());
        }
    } else if let Some(colours) = problem.colours.filter(|_| !turns_a_move && fixed.is_none())
        && let Some(first) = graph.indices().next()
    {
        let moves = problem.len() / if may_reverse { 2 } else { 4 };
        if (problem.is_dark(first) == problem.is_dark(image(first))) == (moves % 2 == 1) {
            let (square, image) = (problem.square(first), problem.square(image(first)));
            let colouring = colours.colouring;
            return Err(Reason::ShiftColour { symmetry, moves, square, image, colouring }.into());
        }
    }
    Ok(())
}
