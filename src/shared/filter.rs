//! The costly test of a position: is there a cover, and can one be a single cycle?
//!
//! The edges that lie in no cover are dropped. What is left must be connected and have no cut node.
//! Both passes are linear after the matching.

use super::alternating::AlternatingCycles;
use super::fragments::Fragments;
use super::matching::Matching;
use crate::graph::depth_first::{DepthFirst, Visit};
use crate::memory::{self, TryPush};
use crate::problem::Network;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::iter::once;

/// A pass of the filter over this many nodes costs about as much as making one link.
const NODES_A_STEP: usize = 4;

pub(crate) enum Refutation {
    /// A cut node, before any edge was dropped.
    Bottleneck(usize),
    /// A part that no cover joins to the rest.
    Separated(Vec<usize>),
    /// There is no cover, or a cut node was left when the useless edges had gone.
    Unexplained,
}

/// Drops the edges that lie in no cover, or says why there is no cycle.
pub(crate) fn refute(
    fragments: &mut Fragments,
    budget: &mut Budget,
) -> Result<Option<Refutation>, Limit> {
    if let Some(refutation) = split(fragments, budget)? {
        return Ok(Some(refutation));
    }
    let mut cover = Matching::new(fragments, budget)?;
    for node in 0..fragments.nodes() {
        if !cover.fill(fragments, node, budget)? {
            return Ok(cover.shortage(fragments, budget)?.map(|_| Refutation::Unexplained));
        }
    }
    let neighbour = |node, nth| fragments.neighbours(node).nth(nth);
    let cycles = AlternatingCycles::new(fragments, &cover, neighbour, budget)?;
    let mut useless = Vec::new();
    for node in (0..fragments.nodes()).filter(|&node| fragments.need(node) > 0) {
        budget.pass(fragments.neighbours(node).len())?;
        for to in fragments.neighbours(node) {
            if !cycles.can_change(node, to) && !cover.linked(node, to) && node < to {
                useless.try_push((node as u32, to as u32))?;
            }
        }
    }
    if useless.is_empty() {
        return Ok(None);
    }
    for (node, to) in useless {
        budget.pass(fragments.most_moves)?;
        // The cover's own edges stay, so no node is left with too few.
        fragments.drop_edge(node as usize, to as usize);
    }
    Ok(split(fragments, budget)?.map(|refutation| match refutation {
        Refutation::Bottleneck(_) => Refutation::Unexplained,
        separated => separated,
    }))
}

/// Looks for a cut node or a second part, with each linked path drawn as one edge.
fn split(fragments: &Fragments, budget: &mut Budget) -> Result<Option<Refutation>, Limit> {
    budget.spend(fragments.nodes() / NODES_A_STEP)?;
    let needy = || (0..fragments.nodes()).filter(|&node| fragments.need(node) > 0);
    let Some(root) = needy().next() else { return Ok(None) };
    let mut arcs = |node, nth: usize, _: &mut Budget| {
        Ok(once(fragments.mate(node)).chain(fragments.neighbours(node)).nth(nth))
    };
    let mut search = DepthFirst::new(fragments.nodes())?;
    search.enter(root);
    let mut cut = None;
    while let Some(visit) = search.advance(&mut arcs, budget)? {
        budget.pass(fragments.most_moves)?;
        // The root's first child is the second vertex, and any other child makes it a cut node.
        if let Visit::Left(node, Some(parent)) = visit
            && search.low[node] >= search.order[parent]
            && search.order[node] > 2
        {
            cut = Some(Refutation::Bottleneck(parent));
        }
    }
    let apart = memory::collected(needy().filter(|&node| search.order[node] == 0))?;
    Ok(if apart.is_empty() { cut } else { Some(Refutation::Separated(apart)) })
}
