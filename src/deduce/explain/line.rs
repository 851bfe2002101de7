//! The grounds that lie at one square, or along one piece of the line.

use super::grounds::{Grounds, MOST_IN_A_REGION};
use crate::deduce::fact::Fact;
use crate::deduce::pieces;
use crate::deduce::sheet::Way;
use crate::hint::{Claim, Rule};
use alloc::vec::Vec;

pub(super) fn full(grounds: &mut Grounds, node: usize) -> Option<()> {
    grounds.ways(node, Way::Drawn)
}

pub(super) fn third_link(grounds: &mut Grounds, node: usize) -> Option<()> {
    grounds.name_square(Rule::ThirdLink, node);
    full(grounds, node)
}

/// The step claims all the ways that are left, whichever of them a proof goes on to use.
pub(super) fn two_ways(grounds: &mut Grounds, node: usize) -> Option<()> {
    let (sheet, map) = (grounds.sheet, grounds.sheet.map);
    too_few_ways(grounds, node)?;
    for (way, to) in map.ways(node) {
        if sheet.states[way] != Way::Crossed && !grounds.is_on_the_board(way) {
            let claim = match (map.is_outside(node), map.is_outside(to)) {
                (true, _) => Claim::End { square: map.square(to) },
                (_, true) => Claim::End { square: map.square(node) },
                _ => Claim::Linked { from: map.square(node), to: map.square(to) },
            };
            grounds.step.as_mut()?.claims.push(claim);
        }
    }
    Some(())
}

pub(super) fn too_few_ways(grounds: &mut Grounds, node: usize) -> Option<()> {
    grounds.ways(node, Way::Crossed)?;
    let rule = if grounds.sheet.map.is_outside(node) { Rule::TwoEnds } else { Rule::TwoWays };
    grounds.name_square(rule, node);
    if let Some(rank) = grounds.written_on(node) {
        grounds.name_number(rule, rank);
    }
    Some(())
}

/// The piece of line from a tip, or the loop through a node.
pub(super) fn early_loop(grounds: &mut Grounds, first: usize) -> Option<()> {
    let (sheet, map) = (grounds.sheet, grounds.sheet.map);
    grounds.links(first, first, usize::MAX)?;
    let nodes = pieces::along(sheet, first).filter(|&node| !map.is_outside(node));
    let region = &mut grounds.step(Rule::EarlyLoop).region;
    // A line is easy to follow however long it is, so the start of a long one stands for it.
    region.extend(nodes.take(MOST_IN_A_REGION).map(|node| map.square(node)));
    Some(())
}

/// A loop has closed, so one of the latest links is on it.
pub(super) fn closed(grounds: &mut Grounds) -> Option<()> {
    let sheet = grounds.sheet;
    let first = sheet.log.iter().rev().find_map(|&(fact, _)| {
        let Fact::Drawn(way) = fact else { return None };
        let [node, _] = sheet.map.ends(way as usize);
        pieces::onwards(sheet, node, node).any(|(_, to)| to == node).then_some(node)
    })?;
    early_loop(grounds, first)
}

pub(super) fn out_of_order(grounds: &mut Grounds, way: usize) -> Option<()> {
    let mut last = None;
    for tip in grounds.sheet.map.ends(way) {
        let (place, links) = grounds.next_waypoint(tip, tip)?;
        // To join a waypoint to itself is to close a loop, which is another rule.
        (last.replace(place) != Some(place)).then_some(())?;
        grounds.links(tip, tip, links)?;
        grounds.name_waypoint(Rule::OutOfOrder, place)?;
    }
    Some(())
}

pub(super) fn joined_out_of_order(grounds: &mut Grounds, one: u32, other: u32) -> Option<()> {
    let links = links_between(grounds, one, other)?;
    links.into_iter().try_for_each(|way| grounds.way(way, Way::Drawn))?;
    [one, other].into_iter().try_for_each(|place| grounds.name_waypoint(Rule::OutOfOrder, place))
}

/// The links that lead from one waypoint straight to another, if any do.
pub(super) fn links_between(grounds: &mut Grounds, one: u32, other: u32) -> Option<Vec<usize>> {
    let (sheet, node) = (grounds.sheet, grounds.waypoint(one)?);
    let mut ways = sheet.ways(node, Way::Drawn).filter(|&(_, to)| !sheet.map.is_outside(to));
    ways.find_map(|(way, first)| {
        let (_, links) = grounds.next_waypoint(first, node).filter(|next| next.0 == other)?;
        let rest = pieces::onwards(sheet, first, node).take(links).map(|(way, _)| way);
        Some([way].into_iter().chain(rest).collect())
    })
}
