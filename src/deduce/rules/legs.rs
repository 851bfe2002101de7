//! Each waypoint must keep a route to the next.
//!
//! The line from one waypoint to the next is a **leg**, and meets no other. So the pieces that have
//! waypoints fence the rest of the board into **regions**, and a leg can cross only a region that
//! both its waypoints touch.

use super::Tools;
use crate::deduce::fact::{Applied, DeadEnd, Why};
use crate::deduce::pieces::Pieces;
use crate::deduce::sheet::{Sheet, Way};
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// A way out from a waypoint's piece is crossed if it leads to neither waypoint next to it, and
/// drawn if it is the only one that leads to one of them.
pub(in crate::deduce) fn route_to_the_next(
    sheet: &mut Sheet,
    _: usize,
    tools: &mut Tools,
) -> Applied {
    if sheet.waypoint_count == 0 {
        return Ok(());
    }
    let pieces = Pieces::trace(sheet, tools.budget)?;
    let all = exits(sheet, &pieces, tools.budget)?;
    let leads_to = |region, to| {
        all.binary_search_by_key(&(to, region), |exit| (exit.waypoint, exit.region)).is_ok()
    };
    for exits in all.chunk_by(|one, other| one.waypoint == other.waypoint) {
        let from = exits[0].waypoint;
        let partners = pieces.partners(from);
        for to in partners.into_iter().flatten() {
            let mut routes = exits.iter().filter(|exit| leads_to(exit.region, to));
            let why = Why::OnlyRoute(from as u32, to as u32);
            match (routes.next(), routes.next()) {
                (None, _) => return Err(DeadEnd::NoRoute(from.min(to) as u32).into()),
                (Some(only), None) => sheet.decide(only.way, Way::Drawn, why)?,
                _ => {}
            }
        }
        for exit in exits {
            if !partners.into_iter().flatten().any(|to| leads_to(exit.region, to)) {
                sheet.decide(exit.way, Way::Crossed, Why::NoRoute(from as u32))?;
            }
        }
    }
    Ok(())
}

/// An open way from a tip, with the waypoint nearest that tip and the region that the way enters.
#[derive(Clone, Copy)]
struct Exit {
    waypoint: usize,
    region: usize,
    way: usize,
}

/// All the exits, sorted.
///
/// A region is known by one of its nodes. A way straight from one waypoint's piece to another's
/// is a region by itself.
fn exits(sheet: &Sheet, pieces: &Pieces, budget: &mut Budget) -> Result<Vec<Exit>, Limit> {
    let nodes = sheet.map.node_count();
    let (mut is_seen, mut waiting) = (memory::zeroed::<bool>(nodes)?, Vec::new());
    let mut exits = Vec::new();
    for (tip, _) in pieces.tips() {
        if let Some(waypoint) = pieces.nearest_waypoint(tip) {
            for (way, to) in sheet.ways(tip, Way::Open) {
                if pieces.nearest_waypoint(to).is_some() {
                    exits.try_push(Exit { waypoint, region: nodes + way, way })?;
                }
            }
            continue;
        }
        waiting.try_push(tip)?;
        while let Some(node) = waiting.pop() {
            if is_seen[node] {
                continue;
            }
            is_seen[node] = true;
            waiting.try_push(pieces.far(node))?;
            for (way, to) in sheet.ways(node, Way::Open) {
                match pieces.nearest_waypoint(to) {
                    Some(waypoint) => exits.try_push(Exit { waypoint, region: tip, way })?,
                    None => waiting.try_push(to)?,
                }
            }
        }
    }
    budget.pass(exits.len())?;
    memory::sort_by_key(&mut exits, |exit| {
        ((exit.waypoint as u64) << 32 | exit.region as u64, exit.way as u32)
    })?;
    Ok(exits)
}
