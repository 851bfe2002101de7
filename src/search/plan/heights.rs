//! How a rectangle is counted at each height: from one sweep of its rows, where that is quicker.

use crate::colouring::Colouring;
use crate::count::frontier::{Heights, Order};
use crate::problem::{Problem, Ring};
use crate::run::{Budget, Limit};
use num_bigint::BigUint;

/// A count of its own sweeps a board along its longer side, in a better order than rows. So it is
/// quicker until the board is higher than wide, and for so few heights after that.
const FEWEST_SHARED_HEIGHTS: usize = 3;

/// The one sweep for a question's board, and for those that are the same but lower.
pub(in crate::search) struct SharedSweep {
    heights: Heights,
    has_colours: bool,
}

impl SharedSweep {
    /// The height from which it is worth having, if there is one.
    pub fn first_height(problem: &Problem) -> Option<usize> {
        let (size, rows) = (problem.graph.size(), problem.graph.rows_crossed());
        let first = size.width.max(rows + 1) + 1;
        (rows > 0 && first + FEWEST_SHARED_HEIGHTS <= size.height + 1).then_some(first)
    }

    /// `None` if the front of a row is too wide. The question is prepared, and has no ends.
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        // The colours place the ends alike at every height only if each row has as many of both.
        let has_colours = problem.graph.size().width.is_multiple_of(2)
            && problem.colours.is_some_and(|colours| colours.colouring != Colouring::Rows);
        let Some(ring) = Self::ring(problem, has_colours)? else { return Ok(None) };
        let memory = budget.ledger.limit.checked_sub(Order::bytes(&ring)).ok_or(Limit::Memory)?;
        let Some(order) = Order::by_rows(&ring, budget)? else { return Ok(None) };
        Ok(Some(Self { heights: Heights::new(ring, order, memory)?, has_colours }))
    }

    /// The tours of the same question on a lower board, which is higher than the last one.
    pub fn count(&mut self, lower: &Problem, budget: &mut Budget) -> Result<BigUint, Limit> {
        let ring = Self::ring(lower, self.has_colours)?;
        ring.map_or(Ok(BigUint::ZERO), |ring| self.heights.count(&ring, budget))
    }

    fn ring(problem: &Problem, has_colours: bool) -> Result<Option<Ring>, Limit> {
        let colours = problem.colours.filter(|_| has_colours);
        Ring::new(&Problem { colours, ..problem.clone() })
    }
}
