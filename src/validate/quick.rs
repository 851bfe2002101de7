//! Decides whether a grid is one for the checks that read the piece's leaps and never build a
//! lattice.

use super::numbers::Numbers;
use super::summary::PathSummary;
use super::{bytes, small, stencil};
use crate::board::{Entry, Rows, Size, Tally, is_open};
use crate::lattice::{Ray, is_move};
use crate::piece::Piece;
use crate::square::Square;

/// The checks try every leap from every square. Past this many, looking each move up is quicker.
const MOST_LEAPS: usize = 256;

/// `None` says nothing about whether the grid is a tour.
#[inline(always)]
pub(super) fn accept<G: Rows + ?Sized>(
    grid: &G,
    size: Size,
    tally: Tally,
    start: Square,
    piece: &impl Piece,
) -> Option<PathSummary> {
    // These checks know holes and no other rule.
    if !G::rules(grid).is_empty() {
        return None;
    }
    let Tally { blanks, holes } = tally;
    if blanks > 0 || piece.offsets().len() > MOST_LEAPS || Ray::all(piece).any(|ray| ray.reach > 1)
    {
        return None;
    }
    let (first, count) = (G::row(grid, start.0)[start.1], size.area() - holes);
    let first_looks_like_a_hole = holes > 0 && first == Entry::HOLE;
    if first_looks_like_a_hole {
        return None;
    }
    let numbers = Numbers { first, last: first.plus(count - 1)?, count };
    let leaps = Ray::all(piece).filter(|ray| ray.reach == 1);
    // The table of positions must be cleared, so a smaller grid takes a smaller one.
    let end = match (bytes::Layout::new(size, piece), size.area()) {
        (Some(layout), _) => bytes::accept(grid, size, numbers, &layout),
        (None, ..=256) => small::accept::<G, 257>(grid, size, numbers, leaps),
        (None, 257..=2048) => small::accept::<G, 2049>(grid, size, numbers, leaps),
        (None, _) => stencil::accept(grid, size, numbers, leaps),
    }?;
    let closed = is_move(Ray::all(piece), end, start, |square| is_open(grid, square));
    Some(PathSummary { end, square_count: count, closed })
}
