//! Gives each node a slot of the [states](super::state), which no other node has in any join that
//! it takes part in. So two states can be joined with no renumbering.

use super::cluster::{Border, Cluster};
use super::state::HUB;
use super::subgraph::{NEVER, Subgraph};
use crate::memory::{self, NoMemory};
use alloc::vec::Vec;

pub(super) struct Slots(Vec<u8>);

/// What becomes of each slot in one join.
pub(super) struct Roles {
    /// Those that stay on the boundary, and those that leave it.
    pub kept: u32,
    pub settled: u32,
    /// Those with one edge left, which a path can no longer visit if it has not touched them.
    pub last_chance: u32,
    required: u32,
}

impl Roles {
    /// The cost of leaving out these nodes.
    #[inline]
    pub fn weight(&self, slots: u32) -> u64 {
        u64::from(slots.count_ones()) + if slots & self.required == 0 { 0 } else { NEVER.into() }
    }
}

/// The boundaries of a cluster's children, one after the other.
fn below(clusters: &[Cluster], cluster: usize) -> impl Iterator<Item = &Border> {
    clusters[cluster].children.into_iter().flatten().flat_map(|child| &clusters[child].boundary)
}

impl Slots {
    /// In the `order`, each cluster comes before its children.
    pub fn new(nodes: usize, clusters: &[Cluster], order: &[usize]) -> Result<Self, NoMemory> {
        let mut slots = Self(memory::zeroed(nodes)?);
        for &cluster in order {
            let mut taken = HUB | slots.set(clusters[cluster].boundary.iter());
            for border in below(clusters, cluster) {
                if slots.of(border.node) == 0 {
                    slots.0[border.node as usize] = taken.trailing_ones() as u8;
                    taken |= taken + 1;
                }
            }
        }
        Ok(slots)
    }

    pub fn of(&self, node: u32) -> u8 {
        self.0[node as usize]
    }

    fn set<'a>(&self, borders: impl Iterator<Item = &'a Border>) -> u32 {
        borders.fold(0, |set, border| set | 1 << self.of(border.node))
    }

    pub fn roles(&self, subgraph: &Subgraph, clusters: &[Cluster], cluster: usize) -> Roles {
        let boundary = clusters[cluster].boundary.iter();
        let hub = if subgraph.hub.is_some() { HUB } else { 0 };
        let kept = self.set(boundary.clone()) | hub;
        // Of two clusters that share a node of two edges, neither may give it up.
        let is_last_chance = |border: &&Border| border.outside == 1 && border.inside > 1;
        let first = below(clusters, cluster).filter(|border| Some(border.node) == subgraph.first);
        Roles {
            kept,
            settled: self.set(below(clusters, cluster)) & !kept,
            last_chance: if subgraph.is_a_walk {
                0
            } else {
                self.set(boundary.filter(is_last_chance))
            },
            required: if subgraph.first == subgraph.hub { hub } else { self.set(first) },
        }
    }
}
