//! A square that every route across a short gap uses can hold no number from outside the gap.
//!
//! ```text
//! 1 a b       2 and 3 go on a and b, or on a and c.
//! # c 4       Either way a is taken.
//! ```

use super::Tools;
use crate::deduce::fact::{Applied, DeadEnd, Why};
use crate::deduce::sheet::Sheet;
use crate::graph::Side;
use crate::run::{Budget, Limit};

/// The most numbers between the ends of a short gap. The routes grow exponentially with it, for a
/// player as for us.
const SHORT_GAP: usize = 4;

/// Looks at each short gap that begins just after `from`.
///
/// A gap may have placed numbers inside it. Otherwise, placing one would hide what the rule had
/// seen before.
pub(in crate::deduce) fn every_route(sheet: &mut Sheet, from: usize, tools: &mut Tools) -> Applied {
    let map = sheet.map;
    let Some(start) = sheet.node_of(from) else { return Ok(()) };
    let (mut ranks, mut last) = ([0; SHORT_GAP], from);
    for len in 1..=SHORT_GAP {
        let Some(rank) = map.next(last, Side::After).filter(|&rank| rank != from) else { break };
        (ranks[len - 1], last) = (rank, rank);
        if sheet.is_placed(ranks[0]) {
            break;
        }
        if let Some(to) = map.next(last, Side::After)
            && let Some(end) = sheet.node_of(to)
            && len > 1
            && !sheet.is_placed(last)
        {
            let ranks = &ranks[..len];
            let mut routes = Routes { sheet, ranks, end, route: [0; SHORT_GAP], common: None };
            routes.extend(start, 0, tools.budget)?;
            let common = routes.common.ok_or(DeadEnd::NoRouteAcross(from as u32, to as u32))?;
            let why = Why::Needed(from as u32, to as u32);
            for node in common.into_iter().flatten() {
                sheet.strike_on(node, why, |rank| !ranks.contains(&rank))?;
            }
        }
    }
    Ok(())
}

/// The numbers that a short gap with this one in it may begin after.
pub(in crate::deduce) fn starts_near(sheet: &Sheet, rank: usize) -> impl Iterator<Item = usize> {
    let earlier = core::iter::successors(Some(rank), |&rank| sheet.map.next(rank, Side::Before));
    earlier.take(SHORT_GAP + 2).filter(|&rank| sheet.is_placed(rank))
}

/// A walk through the routes of one gap, until no square is common to them all.
struct Routes<'a> {
    sheet: &'a Sheet<'a>,
    ranks: &'a [usize],
    end: usize,
    route: [usize; SHORT_GAP],
    /// The empty squares on every route so far. `None` until there is a route.
    common: Option<[Option<usize>; SHORT_GAP]>,
}

impl Routes<'_> {
    /// Goes on from `at`, after `len` numbers. It recurses no deeper than the gap is long.
    fn extend(&mut self, at: usize, len: usize, budget: &mut Budget) -> Result<(), Limit> {
        let sheet = self.sheet;
        budget.spend(sheet.map.problem.graph.steps_a_square())?;
        let Some(&rank) = self.ranks.get(len) else {
            if sheet.map.is_move(at, self.end) {
                self.keep_common();
            }
            return Ok(());
        };
        for node in sheet.node_of(rank).into_iter().chain(sheet.candidates.nodes_for(rank)) {
            if self.common == Some([None; SHORT_GAP]) {
                break;
            }
            if !self.route[..len].contains(&node) && sheet.map.is_move(at, node) {
                self.route[len] = node;
                self.extend(node, len + 1, budget)?;
            }
        }
        Ok(())
    }

    fn keep_common(&mut self) {
        let route = &self.route[..self.ranks.len()];
        let so_far = self.common.unwrap_or(self.route.map(Some));
        let stays = |node: &usize| route.contains(node) && self.sheet.is_empty(*node);
        self.common = Some(so_far.map(|node| node.filter(stays)));
    }
}
