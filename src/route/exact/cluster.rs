//! Some edges of a subgraph, and an estimate of what their table costs.
//!
//! A cluster's *boundary* is the nodes that also have edges outside it, and its table grows
//! exponentially with that. The hub is left out, since every cluster has it.

use super::state::SLOTS;
use super::subgraph::Subgraph;
use crate::memory::{self, NoMemory};
use alloc::vec::Vec;
use core::cmp::Ordering;

/// The steps of a join, apart from its states.
pub(super) const STEPS_A_JOIN: u64 = 16;
/// The least work of a join whose nodes do not fit in a state.
pub(super) const TOO_WIDE: u64 = 1 << 40;

/// What a node adds to the logarithm of a table's size, in quarters of a bit.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    /// A node that has all its edges but one on the same side has fewer states than the others.
    pub thin: u32,
    thick: u32,
    /// What a join saves for each node that leaves the boundary, since that must come out even.
    settled: u32,
    /// What the hub adds to a join.
    hub: u32,
}

impl Sizes {
    pub fn of(subgraph: &Subgraph) -> Self {
        let hub = if subgraph.hub.is_some() { 10 } else { 0 };
        if subgraph.is_a_walk {
            Self { thin: 9, thick: 11, settled: 4, hub: hub / 2 }
        } else if subgraph.is_one_way {
            Self { thin: 5, thick: 8, settled: 5, hub }
        } else {
            Self { thin: 5, thick: 7, settled: 4, hub }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Border {
    pub node: u32,
    /// Its edges in the cluster, and its others.
    pub inside: u32,
    pub outside: u32,
}

#[derive(Default)]
pub(super) struct Cluster {
    /// `None` for one edge, which has the cluster's own number.
    pub children: Option<[usize; 2]>,
    /// In order of node.
    pub boundary: Vec<Border>,
    /// The logarithm of its likely states.
    pub size: u32,
    /// The likely steps to join its children.
    pub work: u64,
}

impl Cluster {
    /// Its nodes come in order, each with its number of edges.
    pub fn of_edge(
        nodes: impl Iterator<Item = (u32, usize)>,
        sizes: Sizes,
    ) -> Result<Self, NoMemory> {
        let border = |(node, edges)| Border { node, inside: 1, outside: edges as u32 - 1 };
        let boundary = memory::collected(nodes.map(border))?;
        Ok(Self { children: None, size: sizes.thin * boundary.len() as u32, boundary, work: 0 })
    }

    /// Makes this the join of two clusters, but for its `children`.
    pub fn join(&mut self, one: &Self, other: &Self, sizes: Sizes) -> Result<(), NoMemory> {
        self.boundary.clear();
        self.boundary.try_reserve(one.boundary.len() + other.boundary.len())?;
        let (mut left, mut right, mut settled) = (&one.boundary[..], &other.boundary[..], 0);
        self.size = 0;
        loop {
            let order = match (left.first(), right.first()) {
                (None, None) => break,
                (Some(this), Some(that)) => this.node.cmp(&that.node),
                (this, that) => that.is_some().cmp(&this.is_some()),
            };
            let mut border = if order == Ordering::Greater { right[0] } else { left[0] };
            if order == Ordering::Equal {
                border.inside += right[0].inside;
                border.outside -= right[0].inside;
            }
            left = &left[usize::from(order != Ordering::Greater)..];
            right = &right[usize::from(order != Ordering::Less)..];
            if border.outside == 0 {
                settled += 1;
            } else {
                let is_thin = border.inside.min(border.outside) == 1;
                self.size += if is_thin { sizes.thin } else { sizes.thick };
                self.boundary.push(border);
            }
        }
        let log = (one.size + other.size + sizes.hub).saturating_sub(sizes.settled * settled);
        let work = u64::from(4 + log % 4) << (log / 4).min(56) >> 4;
        let fits = self.boundary.len() + (settled as usize) < SLOTS;
        self.work = STEPS_A_JOIN + if fits { work } else { work.max(TOO_WIDE) };
        Ok(())
    }
}
