//! Closes a tour of an odd number of squares across a joined edge.
//!
//! On the flat board the colours leave one square over, so no block-built tour can close. But a
//! move over the seam of an odd side keeps its colour, and so can join the ends of an open one.

use crate::board::Tour;
use crate::problem::{Given, Problem, Ring};
use crate::run::{Budget, Limit, Random};

/// `None` unless the board is such a torus or cylinder. The question's moves go both ways, and it
/// has at most one given.
pub(crate) fn attempt(
    problem: &Problem,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let len = problem.len();
    if len.is_multiple_of(2) || problem.colours.is_some() {
        return Ok(None);
    }
    let mut flat = Problem::new(problem.graph.cleared()?);
    flat.examine(budget)?;
    let is_across = |&&to: &&usize| flat.is_dark(to) == Some(false);
    let Some(&end) = problem.graph.short_moves(0, budget)?.iter().find(is_across) else {
        return Ok(None);
    };
    let flat =
        flat.with_givens([Given { rank: 0, index: 0 }, Given { rank: len - 1, index: end }].into());
    let Some(ring) = Ring::new(&flat)? else { return Ok(None) };
    let Some(mut tour) = super::attempt(&ring, random, budget)? else { return Ok(None) };
    // Number it again, from the question's own first number and through its given.
    let shift =
        problem.givens().first().map_or(0, |given| len + given.rank - tour.rank(given.index));
    let mut ends = [0, end];
    for (index, number) in tour.numbers.iter_mut().enumerate() {
        let rank = (*number - flat.first_number) as usize + shift % len;
        let rank = if rank < len { rank } else { rank - len };
        if rank == 0 || rank == len - 1 {
            ends[usize::from(rank > 0)] = index;
        }
        *number = problem.number(rank);
    }
    budget.pass(len)?;
    Ok(Some(problem.numbered_tour(tour.numbers, ends, budget.steps())))
}
