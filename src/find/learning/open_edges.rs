//! What is left to decide of a ring, with a number for each edge.

use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::problem::Network;
use crate::run::{Budget, Limit};
use crate::sat::Literal;
use crate::shared::fragments::Fragments;
use alloc::vec::Vec;

/// Edge `e` is variable `e`, and has the halves `2 * e` and `2 * e + 1`, one at each of its nodes.
pub(super) struct OpenEdges {
    owners: Vec<u32>,
    pub halves: Groups,
    /// The links that were forced from the outset.
    pub forced: Fragments,
}

impl OpenEdges {
    pub fn new(fragments: Fragments, budget: &mut Budget) -> Result<Self, Limit> {
        let nodes = fragments.nodes();
        let mut owners = Vec::new();
        for node in (0..nodes).filter(|&node| fragments.need(node) > 0) {
            budget.pass(fragments.neighbours(node).len())?;
            for to in fragments.neighbours(node).filter(|&to| to > node) {
                owners.try_push(node as u32)?;
                owners.try_push(to as u32)?;
            }
        }
        let pairs = memory::collected(owners.iter().copied().zip(0..))?;
        Ok(Self { halves: Groups::new(nodes, &pairs)?, owners, forced: fragments })
    }

    pub fn nodes(&self) -> usize {
        self.forced.nodes()
    }

    pub fn len(&self) -> usize {
        self.owners.len() / 2
    }

    pub fn is_an_edge(&self, literal: Literal) -> bool {
        literal.variable() < self.len()
    }

    pub fn need(&self, node: u32) -> usize {
        self.forced.need(node as usize)
    }

    /// The far end of the path that it ends already, or itself if it needs two links.
    pub fn twin(&self, node: u32) -> u32 {
        self.forced.mate(node as usize) as u32
    }

    pub fn halves(&self, node: u32) -> &[u32] {
        self.halves.get(node as usize)
    }

    pub fn owner(&self, half: u32) -> u32 {
        self.owners[half as usize]
    }

    /// The node that a half leads to.
    pub fn beyond(&self, half: u32) -> u32 {
        self.owner(half ^ 1)
    }

    /// Either half of the edge between two nodes, if there is one.
    pub fn half(&self, one: u32, other: u32) -> Option<u32> {
        // A terminal's list is long.
        let is_shorter = self.halves(one).len() <= self.halves(other).len();
        let (near, far) = if is_shorter { (one, other) } else { (other, one) };
        self.halves(near).iter().copied().find(|&half| self.beyond(half) == far)
    }
}

/// Says that the edge of a half is linked.
pub(super) fn linked(half: u32) -> Literal {
    Literal::new(half as usize / 2, true)
}

pub(super) fn halves_of(literal: Literal) -> [u32; 2] {
    let first = 2 * literal.variable() as u32;
    [first, first + 1]
}
