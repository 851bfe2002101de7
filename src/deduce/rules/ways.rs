//! Each square takes exactly two ways. An end's second way is the one to the outside.

use super::Tools;
use crate::deduce::fact::{Applied, DeadEnd, Why};
use crate::deduce::sheet::{Sheet, Way};

/// A square with only two ways in must use both.
pub(in crate::deduce) fn two_ways(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Applied {
    match sheet.open_at(node) + sheet.drawn_at(node) {
        ..2 => Err(DeadEnd::TooFewWays(node as u32).into()),
        2 => decide_the_rest(sheet, node, Way::Drawn, Why::TwoWays(node as u32)),
        _ => Ok(()),
    }
}

/// A square with two ways drawn can use no other.
pub(in crate::deduce) fn no_third_way(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Applied {
    match sheet.drawn_at(node) {
        3.. => Err(DeadEnd::ThirdLink(node as u32).into()),
        2 => decide_the_rest(sheet, node, Way::Crossed, Why::Full(node as u32)),
        _ => Ok(()),
    }
}

fn decide_the_rest(sheet: &mut Sheet, node: usize, state: Way, why: Why) -> Applied {
    let mut ways = sheet.map.ways(node);
    while sheet.open_at(node) > 0
        && let Some((way, _)) = ways.find(|&(way, _)| sheet.states[way] == Way::Open)
    {
        sheet.decide(way, state, why)?;
    }
    Ok(())
}
