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
use crate::deduce::fact::{Applied, DeadEnd, Stop, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::groups::Groups;
use crate::memory;
use crate::problem::Network;
use crate::run::{Budget, Limit};
use crate::shared::alternating::AlternatingCycles;
use crate::shared::matching::Matching;

/// A way is crossed if no balanced choice takes it, and drawn if every one does.
pub(in crate::deduce) fn colour_count(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Applied {
    let (map, dark, budget) = (sheet.map, sheet.map.node_count(), &mut *tools.budget);
    let open =
        memory::collected((0..map.way_count()).filter(|&way| sheet.states[way] == Way::Open))?;
    let mut halves = memory::with_capacity(4 * open.len())?;
    let first_dark = dark as u32;
    for &way in &open {
        let [one, other] = map.ends(way).map(|node| node as u32);
        for (light, dark) in [(one, first_dark + other), (other, first_dark + one)] {
            halves.extend([(light, dark), (dark, light)]);
        }
    }
    budget.pass(halves.len())?;
    let network = DoubleCover { sheet, ways: Groups::new(2 * dark, &halves)? };
    let mut choice = Matching::new(&network, budget)?;
    for light in 0..dark {
        if !choice.fill(&network, light, budget)? {
            return Err(Stop::Impossible(DeadEnd::Colours));
        }
    }
    let neighbour = |node, nth| network.ways.get(node).get(nth).map(|&to: &u32| to as usize);
    let cycles = AlternatingCycles::new(&network, &choice, neighbour, budget)?;
    for way in open {
        let [one, other] = map.ends(way);
        if !cycles.can_change(one, dark + other) {
            let state = if choice.linked(one, dark + other) { Way::Drawn } else { Way::Crossed };
            sheet.decide(way, state, Why::Colours)?;
        }
    }
    Ok(())
}

/// The bipartite double cover: the open ways, from each node as light to each neighbour as dark.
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
