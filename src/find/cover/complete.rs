//! Finds the links that a cover is still short of.
//!
//! The nodes that want one are [paired off](super::pairing). A chain from one of a pair first goes
//! straight for the other, and only if that fails does the matching search for it.

use super::draft::Draft;
use super::pairing;
use crate::memory::{self, TryPush};
use crate::run::Limit;
use crate::shared::matching::OPEN;
use alloc::vec::Vec;

/// How many moves a chain may make that bring it no nearer, before it is left to the search.
const MOST_IDLE_MOVES: u32 = 4;

/// This many links are tested at once, in vector instructions.
const RUN: usize = 16;

/// False if some node stays short, or one chain takes a search of more than `most` nodes.
pub(super) fn complete(draft: &mut Draft, most: usize) -> Result<bool, Limit> {
    let ring = draft.ring;
    let mut short = short_nodes(draft)?;
    let mut closers = memory::with_capacity(ring.graph().most_moves())?;
    // A search ends at any node that is short, and so may leave others to be paired afresh.
    while let pairs = pairing::pairs(ring, &short, draft.budget)?
        && !pairs.is_empty()
    {
        for [node, target] in pairs {
            draft.budget.work(1)?;
            if draft.cover.wanting(node) > 0
                && draft.cover.wanting(target) > usize::from(node == target)
                && let Some(head) = approach(draft, [node, target], &mut closers)?
                && !draft.cover.augment(ring, [head, target], most, draft.budget)?
            {
                return Ok(false);
            }
        }
        short.dedup();
        let wanted = |&node: &usize| core::iter::repeat_n(node, draft.cover.wanting(node));
        short = memory::collected(short.iter().flat_map(wanted))?;
    }
    for node in short.into_iter().chain(ring.terminals().into_iter().flatten()) {
        let Draft { cover, budget, .. } = draft;
        if cover.wanting(node) > 0 && !cover.augment(ring, [node, node], most, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Each node but the terminals, in order, once for each link that it wants.
fn short_nodes(Draft { ring, cover, budget, .. }: &mut Draft) -> Result<Vec<usize>, Limit> {
    let mut short = Vec::new();
    for (run, links) in cover.links.as_flattened().chunks(RUN).enumerate() {
        budget.pass(RUN)?;
        if links.iter().fold(false, |is_any, &link| is_any | (link == OPEN)) {
            let open = (run * RUN..).zip(links).filter(|&(_, &link)| link == OPEN);
            for node in open.map(|(place, _)| place / 2).filter(|&node| !ring.is_terminal(node)) {
                short.try_push(node)?;
            }
        }
    }
    Ok(short)
}

/// Gives `head` a link by taking it from the neighbour whose partner is nearest to `target`. That
/// partner is then the head. It gives the head that is left, unless one could link to the target.
fn approach(
    Draft { ring, cover, budget, .. }: &mut Draft,
    [mut head, target]: [usize; 2],
    closers: &mut Vec<u32>,
) -> Result<Option<usize>, Limit> {
    if ring.is_one_way() || !ring.problem.links().is_empty() {
        return Ok(Some(head));
    }
    let graph = ring.graph();
    let (area, gap_of, span) = (graph.area() as u32, graph.gaps_to(target), graph.short_gap());
    let Some(strides) = graph.strides(target) else { return Ok(Some(head)) };
    let beside = strides.iter().map(|&stride| target.wrapping_add_signed(stride));
    closers.clear();
    closers.extend(beside.filter(|&to| !cover.linked(target, to)).map(|to| to as u32));
    let (mut nearest, mut idle, mut last_taken) = (gap_of(head), 0, usize::MAX);
    // The chain may have linked a closer to the target on its way.
    while !closers.contains(&(head as u32)) || cover.linked(head, target) {
        let Some(strides) = graph.strides(head) else { return Ok(Some(head)) };
        budget.spend(strides.len())?;
        // The least is the best: the gap, then the neighbour and which of its links to take.
        // It is packed in one word so that choosing needs no branch.
        let mut best = u64::MAX;
        for taken in strides.iter().map(|&stride| head.wrapping_add_signed(stride)) {
            let is_barred = cover.linked(taken, head) | (taken == last_taken);
            for (side, partner) in cover.links[taken].into_iter().enumerate() {
                let mut gap = gap_of(partner as usize);
                if gap <= span {
                    gap = if closers.contains(&partner) { 0 } else { gap + 1 };
                }
                let choice = u64::from(gap) << 32 | (2 * taken + side) as u64;
                best = best.min(choice | u64::from(is_barred | (partner >= area)).wrapping_neg());
            }
        }
        let (gap, taken, side) = ((best >> 32) as u32, best as u32 as usize / 2, best as usize % 2);
        idle += u32::from(gap >= nearest);
        if best == u64::MAX || idle > MOST_IDLE_MOVES {
            return Ok(Some(head));
        }
        let partner = core::mem::replace(&mut cover.links[taken][side], head as u32) as usize;
        cover.replace(head, OPEN, taken as u32);
        cover.replace(partner, taken as u32, OPEN);
        (head, nearest, last_taken) = (partner, nearest.min(gap), taken);
    }
    cover.link(head, target);
    Ok(None)
}
