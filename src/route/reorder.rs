//! Shortens a walk by the local search of the travelling salesman problem, on its [`Stops`].
//!
//! Only a leg of two moves or more is waste, so every change begins at one, from `a` to `b`:
//!
//! ```text
//! a|b ... c|d             ->   a|c ... b|d                 2-opt, if moves can be undone
//! a|b ... c|d ... e|f     ->   a|d ... e|b ... c|f         or-3opt, for any piece
//! ```
//!
//! As in Lin and Kernighan's method, changes come in a chain, each of which replaces the new leg at
//! `b`, the *anchor*. The chain may cost a little on the way, and is undone back to where it last
//! cost nothing. Most chains gain nothing, but they move the waste about until some can cancel.

use super::best::Best;
use super::instance::Instance;
use super::stops::{Change, Stops};
use crate::graph::Side;
use crate::graph::reach::Reach;
use crate::memory::TryPush;
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

/// The chains from each long leg, before the stops are picked afresh.
const CHAINS_A_PASS: usize = 8;
/// The changes that a chain tries. One in `ONE_UPHILL_IN` may cost something, up to `SLACK` in all.
const TRIES: usize = 64;
const ONE_UPHILL_IN: usize = 4;
const SLACK: i64 = 4;
/// A new leg may reach the anchor from this many squares.
const NEAR_SQUARES: usize = 96;
/// The most stops that a change may move, if it gains nothing and if it gains.
const LONGEST_IDLE_CHANGE: usize = 3000;
const LONGEST_CHANGE: usize = 50_000;

struct Chains<'a> {
    instance: &'a Instance,
    /// The way that the walk is being read.
    side: Side,
    stops: Stops,
    /// The squares that have a short way to the anchor.
    near: Reach,
    undo: Vec<Change>,
    random: &'a mut Random,
}

/// A change, the moves that it adds, and the leg that then has the anchor at one end.
type Proposal = (Change, i64, usize);

/// Makes one pass over the walk, or stops at `until`.
pub(super) fn improve(
    instance: &Instance,
    best: &mut Best,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (mut walk, side) = (instance.framed(&best.route)?, Side::BOTH[random.below(2)]);
    if side == Side::Before {
        walk.reverse();
    }
    let (stops, near) = (Stops::new(instance, &walk, random, budget)?, Reach::new(instance.len())?);
    let mut chains = Chains { instance, side, stops, near, undo: Vec::new(), random };
    for _ in 0..CHAINS_A_PASS {
        budget.spend(chains.stops.costs.len() / ITEMS_A_STEP)?;
        for leg in 0..chains.stops.costs.len() {
            if chains.stops.costs[leg] > 1 && budget.steps() < until {
                chains.chain(leg, budget)?;
            }
        }
    }
    let Chains { mut stops, mut near, .. } = chains;
    if side == Side::Before {
        stops.nodes.reverse();
    }
    best.offer(instance, &stops.walk(instance, &mut near, budget)?, best.squares, budget)
}

impl Chains<'_> {
    fn chain(&mut self, mut leg: usize, budget: &mut Budget) -> Result<(), Limit> {
        let anchor = self.stops.nodes[leg + 1];
        self.near.start_at(anchor as usize);
        while self.near.nearest_first.len() < NEAR_SQUARES
            && let Some(node) =
                self.near.next_within(self.stops.costs[leg] as usize + SLACK as usize)
        {
            let moves = self.instance.moves(node as u32, self.side.opposite());
            budget.read(moves.len())?;
            for &from in moves {
                self.near.add(from as usize);
            }
        }
        let mut loss = 0;
        for _ in 0..TRIES {
            budget.spend(1)?;
            let allowed = if self.random.below(ONE_UPHILL_IN) == 0 { SLACK - loss } else { 0 };
            let Some((change, cost, next)) = self.propose(leg, anchor) else { continue };
            let longest = if loss + cost < 0 { LONGEST_CHANGE } else { LONGEST_IDLE_CHANGE };
            if cost > allowed || change.span() > longest {
                continue;
            }
            budget.spend(2 + change.span() / ITEMS_A_STEP)?;
            self.undo.try_push(self.stops.apply(change))?;
            (loss, leg) = ((loss + cost).max(0), next);
            if loss == 0 {
                self.undo.clear();
            }
            if self.stops.costs[leg] <= 1 {
                break;
            }
        }
        while let Some(change) = self.undo.pop() {
            budget.spend(2 + change.span() / ITEMS_A_STEP)?;
            self.stops.apply(change);
        }
        Ok(())
    }

    /// A random change of a leg that has the anchor at one end. `None` if it would leave no tour.
    fn propose(&mut self, leg: usize, anchor: u32) -> Option<Proposal> {
        // A reversal may have put the anchor first. Every leg is then read from its last stop.
        let is_turned = self.stops.nodes[leg + 1] != anchor;
        let [tail, head] = [is_turned, !is_turned].map(usize::from);
        let (to, first_cost) = self.wander(self.stops.nodes[leg + tail])?;
        let old_cost = |stops: &Stops, legs: &[usize]| {
            legs.iter().map(|&leg| i64::from(stops.costs[leg])).sum::<i64>()
        };
        if self.instance.reversible && self.random.below(2) == 0 {
            let other = self.stops.leg_at(to, is_turned).filter(|&other| other != leg)?;
            let last_cost = self.moves_to_anchor(self.stops.nodes[other + head])?;
            let cost = i64::from(first_cost + last_cost) - old_cost(&self.stops, &[leg, other]);
            let legs = [leg.min(other), leg.max(other)];
            let costs = if is_turned { [last_cost, first_cost] } else { [first_cost, last_cost] };
            return Some((Change::Reverse(legs, costs), cost, legs[head]));
        }
        let second = self.stops.leg_at(to, !is_turned)?;
        let (to, middle_cost) = self.wander(self.stops.nodes[second + tail])?;
        let third = self.stops.leg_at(to, !is_turned)?;
        let last_cost = self.moves_to_anchor(self.stops.nodes[third + tail])?;
        let cost = i64::from(first_cost + middle_cost + last_cost)
            - old_cost(&self.stops, &[leg, second, third]);
        // Each old leg, with the cost of the new one that leaves the same stop. The new one arrives
        // where the next of these did, so they must come in this order round the tour.
        let mut legs = if is_turned {
            [(leg, last_cost), (third, middle_cost), (second, first_cost)]
        } else {
            [(third, last_cost), (leg, first_cost), (second, middle_cost)]
        };
        let lowest = (0..3).min_by_key(|&nth| legs[nth].0)?;
        legs.rotate_left(lowest);
        let [(i, from_i), (j, from_j), (k, from_k)] = legs;
        let change = Change::Swap([i, j, k], [from_i, from_k, from_j]);
        (i < j && j < k).then(|| (change, cost, [i, i + k - j, k][lowest]))
    }

    /// A stop that a few random moves lead to, and their number. Now and then it is the hub.
    fn wander(&mut self, mut node: u32) -> Option<(u32, u32)> {
        if node == self.instance.hub() {
            return None;
        } else if self.random.below(16) == 0 {
            return Some((self.instance.hub(), 0));
        }
        // Each further move is a quarter as likely.
        let moves = 1 + self.random.word().trailing_zeros().min(8) / 2;
        for _ in 0..moves {
            node = self.random.pick(self.instance.moves(node, self.side))?;
        }
        Some((node, moves))
    }

    fn moves_to_anchor(&self, stop: u32) -> Option<u32> {
        if stop == self.instance.hub() {
            return Some(0);
        }
        self.near.has(stop as usize).then(|| self.near.moves_to(stop as usize) as u32)
    }
}
