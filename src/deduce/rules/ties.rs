//! What the numbers say about the ways, and the ways about the numbers.
//!
//! The outside counts as a placed number between the last and the first, so these rules also settle
//! which squares can be ends.

use super::Tools;
use crate::deduce::fact::{Applied, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::graph::Side;

/// The way between two placed numbers is taken exactly when they are consecutive.
pub(in crate::deduce) fn between_numbers(sheet: &mut Sheet, rank: usize, _: &mut Tools) -> Applied {
    let map = sheet.map;
    let Some(node) = sheet.node_of(rank) else { return Ok(()) };
    let neighbours = Side::BOTH.map(|side| map.round(rank, side));
    for (way, to) in map.ways(node) {
        let Some(other) = sheet.rank_on(to) else { continue };
        let state = if neighbours.contains(&other) { Way::Drawn } else { Way::Crossed };
        sheet.decide(way, state, Why::Plain)?;
    }
    Ok(())
}

/// The way from a number to an empty square is taken exactly when that square holds its neighbour.
pub(in crate::deduce) fn beside_numbers(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Applied {
    let map = sheet.map;
    if !sheet.is_empty(node) {
        return Ok(());
    }
    for (way, to) in map.ways(node) {
        let Some(rank) = sheet.rank_on(to) else { continue };
        let neighbours = Side::BOTH.map(|side| map.round(rank, side));
        let fitting = neighbours.map(|rank| {
            if sheet.is_placed(rank) { None } else { sheet.candidates.find(rank, node) }
        });
        let to = to as u32;
        match (sheet.states[way], fitting) {
            (_, [None, None]) => sheet.decide(way, Way::Crossed, Why::Plain)?,
            (Way::Open, _) => {}
            (Way::Crossed, _) => {
                sheet.strike_on(node, Why::NoWay(to), |rank| neighbours.contains(&rank))?;
            }
            (Way::Drawn, [Some(only), None] | [None, Some(only)]) => {
                return sheet.place(sheet.candidates.all.rank(only), node, Why::Follows(to));
            }
            (Way::Drawn, _) => {
                sheet.strike_on(node, Why::Tied(to), |rank| !neighbours.contains(&rank))?;
            }
        }
    }
    Ok(())
}
