//! The colour count: every way joins a light square to a dark one, so in any pocket of the board
//! the two colours must need as many ways as each other.
//!
//! ```text
//! D - L - x       The pocket on the left has as many light needs as dark. Its only way out
//! |   |           leaves from a light square, so taking it would leave a dark one short.
//! L - D
//! ```
//!
//! All such pockets are found at once: give every square its two ways, with loops allowed, and see
//! which ways could not be otherwise. So that it holds for a piece that keeps its colour too, each
//! square is counted once as light and once as dark.

use super::Tools;
use crate::deduce::fact::{DeadEnd, Step, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::error::Limit;
use crate::find::exchanges::Exchanges;
use crate::find::matching::Matching;
use crate::graph::Groups;
use crate::memory;
use crate::problem::Network;
use crate::run::Meter;

/// A way is crossed if no balanced choice takes it, and drawn if every one does.
pub(in crate::deduce) fn colour_count(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Step {
    let (map, dark, budget) = (sheet.map, sheet.map.node_count(), &mut *tools.budget);
    let open = memory::collected((0..map.way_count()).filter(|&way| sheet.way(way) == Way::Open))?;
    let halves = |&way: &usize| {
        let [one, other] = map.ends(way);
        [(one, dark + other), (other, dark + one), (dark + one, other), (dark + other, one)]
    };
    let network =
        Twice { sheet, ways: Groups::new(2 * dark, open.iter().flat_map(halves), budget)? };
    let mut choice = Matching::new(&network, budget)?;
    for light in 0..dark {
        while choice.wanting(light) > 0 {
            if !choice.augment(&network, [light, light], usize::MAX, budget)? {
                return Err(DeadEnd::Colours.into());
            }
        }
    }
    let neighbour = |node, nth| network.ways.get(node).get(nth).map(|&to: &u32| to as usize);
    let most_moves = map.problem.graph.most_moves();
    let exchanges = Exchanges::new(&network, &choice, neighbour, most_moves, budget)?;
    for way in open {
        let [one, other] = map.ends(way);
        match (exchanges.can_change(one, dark + other), choice.linked(one, dark + other)) {
            (true, _) => {}
            (false, true) => sheet.draw(way, Why::Colours)?,
            (false, false) => sheet.cross(way, Why::Colours)?,
        }
    }
    Ok(())
}

/// The open ways, from each node as a light one to each neighbour as a dark one.
struct Twice<'a> {
    sheet: &'a Sheet<'a>,
    ways: Groups,
}

impl Network for Twice<'_> {
    fn nodes(&self) -> usize {
        2 * self.sheet.map.node_count()
    }

    fn need(&self, node: usize) -> usize {
        2 - self.sheet.drawn_at(node % self.sheet.map.node_count())
    }

    fn each_neighbour(
        &self,
        node: usize,
        meter: &mut impl Meter<Stop = Limit>,
        visit: impl FnMut(usize),
    ) -> Result<(), Limit> {
        meter.look_at(self.ways.get(node).len())?;
        self.ways.get(node).iter().map(|&to| to as usize).for_each(visit);
        Ok(())
    }
}
