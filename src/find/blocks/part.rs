//! A part of a rectangle, as a question of its own.

use super::layout::Ends;
use crate::board::Size;
use crate::graph::Rectangle;
use crate::problem::{Given, Problem, Ring};
use crate::prove;
use crate::run::{Budget, Limit, unless_refuted};
use crate::square::Square;

/// The index of a square of the board in the part with this corner and size, if it lies there.
pub(super) fn index((top, left): Square, size: Size, (row, col): Square) -> Option<usize> {
    let square = (row.wrapping_sub(top), col.wrapping_sub(left));
    size.contains(square).then(|| size.index(square))
}

/// An open tour between `ends`, which are indices in the part, or else a closed one. `None` if it
/// plainly has no tour.
pub(super) fn ring(
    board: Rectangle,
    size: Size,
    ends: Option<Ends>,
    budget: &mut Budget,
) -> Result<Option<Ring>, Limit> {
    let mut part = Problem::new(board.part(size)?);
    part.examine(budget)?;
    part.constraints.closed = ends.is_none();
    for (rank, end) in [0, size.area() - 1].into_iter().zip(ends.unwrap_or_default()) {
        part.constraints.givens.extend(end.map(|index| Given { rank, index }));
    }
    let proofs = prove::arithmetic(&part, budget).and_then(|()| prove::connection(&part, budget));
    if unless_refuted(proofs)?.is_none() {
        return Ok(None);
    }
    Ring::new(&part)
}
