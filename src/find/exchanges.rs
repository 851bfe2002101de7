//! Which edges of a network may differ between one cover and another.
//!
//! Two covers differ by cycles of edges that are by turns out and in, so one pass for strongly
//! connected components finds them all (as in Régin's filter for all-different). The time is
//! linear.

use super::descent::{Descent, Stage};
use super::matching::{FIXED, Matching};
use crate::error::Limit;
use crate::memory;
use crate::problem::Network;
use crate::run::Budget;
use alloc::vec::Vec;

/// The component of each vertex of the alternating graph. Vertex `2 * node` leaves by an edge
/// outside the cover, and vertex `2 * node + 1` by an edge inside it.
pub(crate) struct Exchanges(Vec<u32>);

impl Exchanges {
    /// `neighbour(node, nth)` reads the network, in which no node has more than `most_moves`.
    pub fn new(
        network: &impl Network,
        cover: &Matching,
        neighbour: impl Fn(usize, usize) -> Option<usize>,
        most_moves: usize,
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
        let vertices = 2 * network.nodes();
        let mut descent = Descent::new(vertices)?;
        let (mut component, mut unplaced) =
            (memory::zeroed(vertices)?, memory::with_capacity(vertices)?);
        for root in (0..vertices).filter(|&vertex| network.need(vertex / 2) > 0) {
            let mut next = (descent.order[root] == 0).then(|| descent.enter(root));
            while let Some(stage) = next {
                budget.pass(most_moves)?;
                match stage {
                    Stage::Entered(vertex) => unplaced.push(vertex as u32),
                    Stage::Left(vertex, _) if descent.low[vertex] == descent.order[vertex] => {
                        while let Some(member) = unplaced.pop() {
                            component[member as usize] = vertex as u32;
                            // An arc into a finished component must lower nothing.
                            descent.order[member as usize] = u32::MAX;
                            if member as usize == vertex {
                                break;
                            }
                        }
                    }
                    Stage::Left(..) => {}
                }
                next = descent.advance(arc);
            }
        }
        Ok(Self(component))
    }

    /// False only if the edge is in every cover, or in none.
    #[inline]
    pub fn can_change(&self, node: usize, other: usize) -> bool {
        self.0[2 * node] == self.0[2 * other + 1]
    }
}
