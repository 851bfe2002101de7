//! Each square takes exactly two ways. An end's second way is the one to the outside.

use super::Tools;
use crate::deduce::fact::{Step, Stop, Why};
use crate::deduce::sheet::{Sheet, Way};

/// A square with only two ways in must use both.
pub(in crate::deduce) fn two_ways(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Step {
    let (map, open) = (sheet.map, sheet.open_at(node));
    match open + sheet.drawn_at(node) {
        ..2 => return Err(Stop::at_square(node)),
        2 if open > 0 => {}
        _ => return Ok(()),
    }
    for (way, _) in map.ways(node) {
        if sheet.way(way) == Way::Open {
            sheet.draw(way, Why::TwoWays(node as u32))?;
        }
    }
    Ok(())
}

/// A square with two ways drawn can use no other.
pub(in crate::deduce) fn no_third_way(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Step {
    let map = sheet.map;
    match sheet.drawn_at(node) {
        3.. => return Err(Stop::at_square(node)),
        2 if sheet.open_at(node) > 0 => {}
        _ => return Ok(()),
    }
    for (way, _) in map.ways(node) {
        if sheet.way(way) == Way::Open {
            sheet.cross(way, Why::Full(node as u32))?;
        }
    }
    Ok(())
}
