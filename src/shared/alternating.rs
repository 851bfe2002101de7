//! Which edges of a network may differ between one cover and another.
//!
//! Two covers differ by cycles of edges that are by turns out and in, so one pass for strongly
//! connected components finds them all (as in Régin's filter for all-different). The time is
//! linear.

use super::matching::{FIXED, Matching};
use crate::graph::depth_first;
use crate::problem::Network;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The component of each vertex of the alternating graph. Vertex `2 * node` leaves by an edge
/// outside the cover, and vertex `2 * node + 1` by an edge inside it.
pub(crate) struct AlternatingCycles(Vec<u32>);

impl AlternatingCycles {
    /// `neighbour(node, nth)` reads the network.
    pub fn new(
        network: &impl Network,
        cover: &Matching,
        neighbour: impl Fn(usize, usize) -> Option<usize>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let arc = |vertex: usize, nth: usize| {
            let node = vertex / 2;
            if vertex.is_multiple_of(2) {
                let to = neighbour(node, nth)?;
                Some(if cover.linked(node, to) { vertex } else { 2 * to + 1 })
            } else {
                cover.links[node].get(nth).filter(|&&to| to < FIXED).map(|&to| 2 * to as usize)
            }
        };
        let mut arcs = |vertex, nth, budget: &mut Budget| {
            budget.work(usize::from(nth % 8 == 0)).map(|()| arc(vertex, nth))
        };
        let vertices = 2 * network.nodes();
        let roots = (0..vertices).filter(|&vertex| network.need(vertex / 2) > 0);
        Ok(Self(depth_first::components(vertices, roots, &mut arcs, budget)?))
    }

    /// False only if the edge is in every cover, or in none.
    pub fn can_change(&self, node: usize, other: usize) -> bool {
        self.0[2 * node] == self.0[2 * other + 1]
    }
}
