//! A part of a rectangle, as a question of its own.

use super::layout::Ends;
use crate::board::Size;
use crate::error::Limit;
use crate::graph::Rectangle;
use crate::problem::{Given, Problem, Ring};
use crate::prove;
use crate::run::{Budget, unless_refuted};
use crate::square::Square;

pub(super) enum Kind {
    Closed,
    /// Its ends are indices in the part.
    Open(Ends),
}

/// The index of a square of the board in the part with this corner and size, if it lies there.
#[inline]
pub(super) fn index((top, left): Square, size: Size, (row, col): Square) -> Option<usize> {
    let square = (row.wrapping_sub(top), col.wrapping_sub(left));
    size.contains(square).then(|| size.index(square))
}

/// `None` if it plainly has no tour.
pub(super) fn ring(
    board: Rectangle,
    size: Size,
    kind: Kind,
    budget: &mut Budget,
) -> Result<Option<Ring>, Limit> {
    let mut part = Problem::new(board.part(size)?);
    part.examine(budget)?;
    match kind {
        Kind::Closed => part.constraints.closed = true,
        Kind::Open(ends) => {
            for (rank, end) in [0, size.area() - 1].into_iter().zip(ends) {
                part.constraints.givens.extend(end.map(|index| Given { rank, index }));
            }
        }
    }
    let proofs = prove::arithmetic(&part, budget).and_then(|()| prove::connection(&part, budget));
    if unless_refuted(proofs)?.is_none() {
        return Ok(None);
    }
    Ring::new(&part)
}
