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
use crate::deduce::fact::{Applied, DeadEnd, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::groups::Groups;
use crate::memory;
use crate::problem::Network;
use crate::run::{Budget, Limit};
use crate::shared::alternating::AlternatingCycles;
use crate::shared::matching::Matching;

/// A way is crossed if no balanced choice takes it, and drawn if every one does.
pub(in crate::deduce) fn colour_count(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Applied {
    let (map, dark) = (sheet.map, sheet.map.node_count());
    let Balance { network, choice, short: None } = Balance::new(sheet, tools.budget)? else {
        return Err(DeadEnd::Colours.into());
    };
    let neighbour = |node, nth| network.ways.get(node).get(nth).map(|&to: &u32| to as usize);
    let cycles = AlternatingCycles::new(&network, &choice, neighbour, tools.budget)?;
    for way in 0..map.way_count() {
        let [one, other] = map.ends(way);
        if sheet.states[way] == Way::Open && !cycles.can_change(one, dark + other) {
            let state = if choice.linked(one, dark + other) { Way::Drawn } else { Way::Crossed };
            sheet.decide(way, state, Why::Colours)?;
        }
    }
    Ok(())
}

/// One choice of open ways that gives each node the links that it needs, if there is one.
pub(in crate::deduce) struct Balance<'a> {
    network: DoubleCover<'a>,
    choice: Matching,
    /// A light node that can get no more, and is still short.
    pub short: Option<usize>,
}

impl<'a> Balance<'a> {
    pub fn new(sheet: &'a Sheet<'a>, budget: &mut Budget) -> Result<Self, Limit> {
        let (map, dark) = (sheet.map, sheet.map.node_count());
        let open = (0..map.way_count()).filter(|&way| sheet.states[way] == Way::Open);
        let mut halves = memory::with_capacity(4 * open.clone().count())?;
        let first_dark = dark as u32;
        for way in open {
            let [one, other] = map.ends(way).map(|node| node as u32);
            for (light, dark) in [(one, first_dark + other), (other, first_dark + one)] {
                halves.extend([(light, dark), (dark, light)]);
            }
        }
        budget.pass(halves.len())?;
        let network = DoubleCover { sheet, ways: Groups::new(2 * dark, &halves)? };
        let (mut choice, mut short) = (Matching::new(&network, budget)?, None);
        for light in 0..dark {
            if !choice.fill(&network, light, budget)? {
                short = Some(light);
                break;
            }
        }
        Ok(Self { network, choice, short })
    }

    /// The nodes of the other colour that a node has an open way to, and whether each is chosen.
    pub fn ways(&self, node: usize) -> impl Iterator<Item = (usize, bool)> {
        let others = self.network.ways.get(node).iter().map(|&to| to as usize);
        others.map(move |to| (to, self.choice.linked(node, to)))
    }
}

/// The bipartite double cover: the open ways, from each node as light to each neighbour as dark.
/// The dark nodes come after all the light ones.
struct DoubleCover<'a> {
    sheet: &'a Sheet<'a>,
    ways: Groups,
}

impl Network for DoubleCover<'_> {
    fn nodes(&self) -> usize {
        2 * self.sheet.map.node_count()
    }

    fn need(&self, node: usize) -> usize {
        2 - self.sheet.drawn_at(node % self.sheet.map.node_count())
    }

    fn adjacent_to<'b>(&self, node: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        budget.lend(self.ways.get(node).iter().map(|&to| to as usize))
    }
}
