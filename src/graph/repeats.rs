//! Lists each destination once, for a piece whose slides can meet round a joined edge.
//!
//! There any two rays may cross, so [`overlap`](super::overlap) cannot foresee where. The moves are
//! sorted to find out.

use super::ray::Ray;
use super::squares::Squares;
use crate::memory::{self, TryPush};
use crate::run::Meter;
use alloc::vec::Vec;

/// Whether some slide, or some leap beside a slide, gets half way round the board.
pub(super) fn may_meet_round_an_edge(rays: &[Ray], squares: &Squares) -> bool {
    let (size, topology) = (squares.size, squares.topology);
    let gets_half_way = |ray: &Ray| {
        let passes =
            |by: i32, side| ray.reach.saturating_mul(2 * by.unsigned_abs() as usize) >= side;
        (topology.wraps_rows() && passes(ray.offset.0, size.height))
            || (topology.wraps_cols() && passes(ray.offset.1, size.width))
    };
    rays.iter().any(|ray| ray.reach > 1) && rays.iter().any(gets_half_way)
}

/// The moves from a square, each where the piece's order first comes to it.
pub(super) fn moves<M: Meter>(
    rays: &[Ray],
    squares: &Squares,
    from: usize,
    meter: &mut M,
) -> Result<Vec<u32>, M::Stop> {
    let mut moves = Vec::new();
    for &ray in rays {
        for to in squares.along(squares.square(from), ray) {
            moves.try_push(squares.size.index(to) as u32)?;
        }
        // However many rays there are, the list stays in proportion to the board.
        if moves.len() > 2 * squares.size.area() {
            moves = first_of_each(&moves, meter)?;
        }
    }
    first_of_each(&moves, meter)
}

/// The distinct `items`, in the order in which each first comes.
pub(super) fn first_of_each<T: Copy + Ord, M: Meter>(
    items: &[T],
    meter: &mut M,
) -> Result<Vec<T>, M::Stop> {
    let mut sorted = memory::collected(items.iter().copied().zip(0usize..))?;
    meter.sort(&mut sorted)?;
    sorted.dedup_by_key(|&mut (item, _)| item);
    let mut is_first: Vec<bool> = memory::zeroed(items.len())?;
    for (_, place) in sorted {
        is_first[place] = true;
    }
    let firsts = items.iter().zip(is_first).filter(|&(_, is_first)| is_first);
    Ok(memory::collected(firsts.map(|(&item, _)| item))?)
}
