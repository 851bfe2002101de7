//! The squares that a key has digits for: the one being swept, and each later one that has a move
//! to or from a square no later than that.
//!
//! Where a sweep comes round a joined edge, its last squares are on the front from the outset.

use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// Moves the `front`, which is sorted places in the sweep, on to `square`. `places` has each
/// square's place.
pub(super) fn advance(
    front: &mut Vec<u32>,
    ring: &Ring,
    square: usize,
    places: &[u32],
    budget: &mut Budget,
) -> Result<(), Limit> {
    for graph in core::iter::once(ring.graph()).chain(ring.backwards()) {
        front.try_reserve(graph.most_moves() + 1).map_err(NoMemory::from)?;
        front.extend(graph.moves(square, budget)?.iter().map(|&to| places[to]));
    }
    front.push(places[square]);
    front.retain(|&place| place >= places[square]);
    front.sort_unstable();
    front.dedup();
    Ok(())
}
