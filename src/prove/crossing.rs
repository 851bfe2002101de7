//! The proof that two legs would have to cross, where no two moves do.
//!
//! ```text
//! 1 . 3     The tour from 1 to 2 cuts the board in two, and 3 and 4 lie on opposite sides.
//! . . .
//! 4 . 2
//! ```
//!
//! So round any one face, the waypoints must only rise from the first of them to the last,
//! whichever way one goes. The same holds for given numbers. The time is near linear in those
//! faces.

use crate::memory;
use crate::pair_set::PairSet;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Reason};

pub(crate) fn crossing(problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
    in_order(problem, problem.waypoints().in_order(), budget)?;
    in_order(problem, &memory::collected(problem.givens().iter().map(|given| given.index))?, budget)
}

/// Checks some squares that the tour must meet in this order.
fn in_order(problem: &Problem, squares: &[usize], budget: &mut Budget) -> Result<(), Halt> {
    if squares.len() < 4 {
        return Ok(());
    }
    let places = PairSet::new(&mut squares.iter().copied().zip(0..))?;
    problem.graph.each_face(squares, budget, &mut |face| {
        let mut met = memory::collected(face.iter().filter_map(|&at| places.partners(at).next()))?;
        let Some(places) = by_turns(&mut met) else { return Ok(()) };
        let [a, b, c, d] = places.map(|place| problem.square(squares[place]));
        Err(problem.refuted(Reason::Crossing { earlier: (a, b), later: (c, d) }))
    })
}

/// Four of the numbers on a circle, in rising order, of which the first two part the last two.
fn by_turns(circle: &mut [usize]) -> Option<[usize; 4]> {
    let (&least, &most) = (circle.iter().min()?, circle.iter().max()?);
    circle.rotate_left(circle.iter().position(|&number| number == least)?);
    let (one_way, other_way) = circle.split_at_mut(circle.iter().position(|&at| at == most)?);
    other_way.reverse();
    let is_a_fall = |two: &&[usize]| least < two[1] && two[1] < two[0] && two[0] < most;
    let fall = one_way.windows(2).chain(other_way.windows(2)).find(is_a_fall)?;
    Some([least, fall[1], fall[0], most])
}
