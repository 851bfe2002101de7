//! Pairs off nodes so that the gaps within the pairs are short in all.
//!
//! In a bipartite ring a pair has one node of each kind. Both kinds are halved at their own
//! medians, across and down by turns, until one pair is left (Ajtai, Komlós and Tusnády). A region
//! with too many of one kind so shifts them all a little, which costs far less than sending a few a
//! long way.

use crate::memory::{self, TryPush};
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Point {
    /// The row in the high half, and the column in the low.
    at: u64,
    node: usize,
}

/// Pairs that come one after another lie near each other. Some nodes may be left over.
pub(super) fn pairs(
    ring: &Ring,
    nodes: &[usize],
    budget: &mut Budget,
) -> Result<Vec<[usize; 2]>, Limit> {
    let mut kinds = [Vec::new(), Vec::new()];
    for &node in nodes {
        budget.work(1)?;
        let (row, col) = ring.graph().square(ring.index(node));
        let point = Point { at: (row as u64) << 32 | col as u64, node };
        kinds[ring.kind(node).map_or(0, usize::from)].try_push(point)?;
    }
    let is_bipartite = nodes.first().is_some_and(|&node| ring.kind(node).is_some());
    let mut pairs = memory::with_capacity(nodes.len() / 2)?;
    let size = ring.graph().size();
    // Each region's nodes of each kind, and about how high and wide it is.
    let mut regions =
        alloc::vec![(kinds.each_mut().map(Vec::as_mut_slice), [size.height, size.width])];
    while let Some((kinds, mut sides)) = regions.pop() {
        budget.work(kinds[0].len())?;
        match (&kinds, is_bipartite) {
            ([[one], [other, ..]] | [[one, ..], [other]], true)
            | ([[one, other] | [one, other, _], _], false) => pairs.push([one.node, other.node]),
            ([[], _] | [_, []], true) | ([[] | [_], _], false) => {}
            _ => {
                let is_wide = sides[1] > sides[0];
                sides[usize::from(is_wide)] /= 2;
                let [light, dark] = kinds.map(|points| halve(points, is_wide, !is_bipartite));
                regions.extend([([light.1, dark.1], sides), ([light.0, dark.0], sides)]);
            }
        }
    }
    Ok(pairs)
}

/// The upper points and the lower, or the left and the right. The first may have to be even in
/// number.
fn halve(points: &mut [Point], by_column: bool, is_even: bool) -> (&mut [Point], &mut [Point]) {
    let half = if is_even { points.len() / 4 * 2 } else { points.len() / 2 };
    if half > 0 {
        let turn = if by_column { 32 } else { 0 };
        points.select_nth_unstable_by_key(half, |point| point.at.rotate_left(turn));
    }
    points.split_at_mut(half)
}
