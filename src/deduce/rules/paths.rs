//! The rules that follow each piece of the line from one tip to the other.

use super::Tools;
use crate::deduce::fact::{Applied, Why};
use crate::deduce::pieces::Pieces;
use crate::deduce::sheet::{Sheet, Way};

/// No way may close a loop that leaves out a square.
pub(in crate::deduce) fn no_early_loop(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Applied {
    let (map, pieces) = (sheet.map, Pieces::trace(sheet, tools.budget)?);
    if sheet.drawn + 1 >= map.node_count() {
        return Ok(());
    }
    for (tip, far) in pieces.tips() {
        if tip < far
            && let Some(way) = map.way_between(tip, far)
            && sheet.states[way] == Way::Open
        {
            sheet.decide(way, Way::Crossed, Why::EarlyLoop)?;
        }
    }
    Ok(())
}

/// No way may join two waypoints that are not next to each other in the order.
pub(in crate::deduce) fn in_order(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Applied {
    if sheet.waypoint_count == 0 {
        return Ok(());
    }
    let (map, pieces) = (sheet.map, Pieces::trace(sheet, tools.budget)?);
    for (tip, _) in pieces.tips() {
        let Some(one) = pieces.nearest_waypoint(tip) else { continue };
        for (way, to) in map.ways(tip) {
            if sheet.states[way] == Way::Open
                && let Some(other) = pieces.nearest_waypoint(to)
                && pieces.leg(one, other).is_none()
            {
                sheet.decide(way, Way::Crossed, Why::OutOfOrder)?;
            }
        }
    }
    Ok(())
}
