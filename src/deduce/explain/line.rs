//! The argument for drawing a way.

use super::argument::{Argument, MOST_SQUARES};
use crate::deduce::fact::{Fact, Why};
use crate::deduce::sheet::{Sheet, Way};
use alloc::vec::Vec;

/// Tells the player to draw a way, and gives its nodes, first the one that the argument is about.
pub(super) fn link(argument: &mut Argument, way: usize, why: Why) -> [usize; 2] {
    let mut ends = argument.sheet.map.ends(way);
    if why == (Why::TwoWays(ends[1] as u32)) {
        ends.reverse();
    }
    let [from, to] = ends.map(|node| argument.square(node));
    write!(argument, "link {from:?} to {to:?}: ");
    need(argument, way, why);
    ends
}

/// Says why the line needs a way.
pub(super) fn need(argument: &mut Argument, way: usize, why: Why) {
    let map = argument.sheet.map;
    match why {
        Why::TwoWays(node) if map.is_outside(node as usize) => {
            write!(argument, "only two squares can still be ends");
        }
        Why::TwoWays(node) => two_ways(argument, node as usize),
        Why::OnlyTwoInto(other) => match map.ends(other as usize) {
            [one, other] if map.is_outside(other) => {
                let end = argument.square(one);
                write!(argument, "no other way leads into the part of the board that has {end:?}");
            }
            ends => {
                let [one, other] = ends.map(|node| argument.square(node));
                write!(argument, "part of the board would be cut off, since its only other ");
                write!(argument, "way in is from {one:?} to {other:?}");
            }
        },
        Why::OnlyRoute(from, to) => {
            let (from, to) = (argument.waypoint(from), argument.waypoint(to));
            write!(argument, "no other way leads from waypoint {from} towards waypoint {to}");
        }
        Why::Colours => {
            write!(argument, "doing without that way ");
            imbalance(argument, way);
        }
        Why::Trial(dead_end) => {
            write!(argument, "doing without that way ");
            argument.dead_end(dead_end);
        }
        _ => write!(argument, "the two are linked"),
    }
}

fn two_ways(argument: &mut Argument, node: usize) {
    let (map, square) = (argument.sheet.map, argument.square(node));
    let crossing = |&(fact, why): &(Fact, Why)| match fact {
        Fact::Crossed(way) if map.ends(way as usize).contains(&node) => Some((way as usize, why)),
        _ => None,
    };
    let mut crossed: Vec<_> = argument.earlier.iter().rev().filter_map(crossing).collect();
    let left = map.ways(node).filter(|&(way, _)| crossed.iter().all(|other| other.0 != way));
    let left: Vec<_> = left.map(|(_, to)| to).filter(|&to| !map.is_outside(to)).collect();
    let still =
        if crossed.iter().all(|&(way, _)| map.is_outside(map.ends(way)[1])) { "" } else { " left" };
    if let [one, other] = left[..] {
        let (one, other) = (argument.square(one), argument.square(other));
        write!(argument, "{square:?} has only two ways{still}, to {one:?} and {other:?}");
    } else {
        write!(argument, "{square:?} has only one way{still}");
    }
    crossed.retain(|&(way, why)| !is_plain(argument, why) && !map.is_outside(map.ends(way)[1]));
    if !crossed.is_empty() {
        write!(argument, ", since ");
    }
    argument.list(crossed.into_iter(), |argument, (way, why)| {
        let to = argument.square(map.other_end(way, node));
        write!(argument, "going to {to:?} ");
        objection(argument, way, why);
    });
}

/// Whether a player sees at a glance why a way is crossed: it leads to a number that cannot be a
/// neighbour, or to a square that has both its links.
fn is_plain(argument: &Argument, why: Why) -> bool {
    let fills = |full, fact| matches!(fact, Fact::Placed(_, node) if node == full);
    match why {
        Why::Full(node) => {
            argument.sheet.placed == 0 || argument.earlier.iter().any(|entry| fills(node, entry.0))
        }
        _ => why == Why::Plain,
    }
}

/// Says what is wrong with a way.
fn objection(argument: &mut Argument, way: usize, why: Why) {
    match why {
        Why::OutOfOrder(one, other) => {
            let (one, other) = (argument.waypoint(one), argument.waypoint(other));
            write!(argument, "would join waypoint {one} to waypoint {other}");
        }
        Why::NoRoute(from) => {
            let from = argument.waypoint(from);
            write!(argument, "would lead from waypoint {from} to no waypoint next to it");
        }
        Why::Full(..) => write!(argument, "would give that square a third way"),
        Why::Colours => imbalance(argument, way),
        Why::Trial(dead_end) => argument.dead_end(dead_end),
        _ => write!(argument, "would close the line too soon"),
    }
}

/// Says that a way upsets the colour count, and points at the smaller pocket beside it.
fn imbalance(argument: &mut Argument, way: usize) {
    let (sheet, [one, other]) = (argument.sheet, argument.sheet.map.ends(way));
    let pockets = [pocket(sheet, one), pocket(sheet, other)];
    let smaller =
        pockets.iter().filter(|pocket| pocket.len() > 1).min_by_key(|pocket| pocket.len());
    let squares = smaller.into_iter().flatten().filter(|&&node| !sheet.map.is_outside(node));
    let near = sheet.map.square(squares.clone().next().copied().unwrap_or(one));
    for &node in squares {
        argument.square(node);
    }
    if sheet.map.problem.colours.is_some() {
        write!(argument, "would leave the light and dark squares round {near:?} out of balance");
    } else {
        write!(argument, "would leave the squares round {near:?} too few ways to share");
    }
}

/// The nearest few of the nodes that open ways lead to.
fn pocket(sheet: &Sheet, from: usize) -> Vec<usize> {
    let (mut pocket, mut nth) = (alloc::vec![from], 0);
    while let Some(&node) = pocket.get(nth) {
        for (_, to) in sheet.ways(node, Way::Open) {
            if pocket.len() < MOST_SQUARES && !pocket.contains(&to) {
                pocket.push(to);
            }
        }
        nth += 1;
    }
    pocket
}
