//! Lays each leg along a route that is not too long, and shares no square if it can.
//!
//! Each route in turn takes the cheapest way. A square that several want costs more with each
//! round, until all but one go round it.

use super::legs::{ANYWHERE, Leg};
use super::tools::{Entry, MOVES_A_STEP};
use crate::graph::Graph;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;

/// Routes that still share a square after this many rounds are left so.
const MOST_ROUNDS: usize = 200;

/// What a square's cost is multiplied by for each round in which it is shared.
const PRICE_GROWTH: f32 = 1.3;

/// The chance in each cost, which breaks ties.
const NOISE: f32 = 0.3;

struct Congestion<'a> {
    graph: &'a Graph,
    random: &'a mut Random,
    budget: &'a mut Budget,
    /// For each square: its cost, which is infinite for a given; the routes on it; and its cheapest
    /// entry, or something stale.
    costs: Vec<f32>,
    users: Vec<u32>,
    cheapest: Vec<u32>,
    entries: Vec<Entry>,
}

/// The squares between the ends of each leg that has two. `None` if some two cannot be joined.
pub(super) fn lay(
    graph: &Graph,
    legs: &[Leg],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<Vec<u32>>>, Limit> {
    let area = graph.area();
    let (costs, users, cheapest) =
        (budget.table(area, |_| 1.0)?, memory::zeroed(area)?, memory::zeroed(area)?);
    let entries = Vec::new();
    let mut board = Congestion { graph, random, budget, costs, users, cheapest, entries };
    for leg in legs.iter().filter(|leg| leg.from != ANYWHERE) {
        board.costs[leg.from as usize] = f32::INFINITY;
    }
    let goals = legs.iter().cycle().skip(1).map(|next| next.from);
    let is_between_squares = |&(leg, goal): &(Leg, u32)| leg.from != ANYWHERE && goal != ANYWHERE;
    let legs = memory::collected(legs.iter().copied().zip(goals).take_while(is_between_squares))?;
    let mut routes = board.budget.table(legs.len(), |_| Vec::new())?;
    for round in 0..MOST_ROUNDS {
        for (&leg, route) in legs.iter().zip(&mut routes) {
            board.budget.pass(route.len())?;
            let is_shared = route.iter().any(|&square| board.users[square as usize] > 1);
            if (round == 0 || is_shared) && !board.reroute(leg, route)? {
                return Ok(None);
            }
        }
        let mut shared = (0..area).filter(|&index| board.users[index] > 1).peekable();
        if shared.peek().is_none() {
            break;
        }
        board.budget.pass(area)?;
        shared.for_each(|index| board.costs[index] = (board.costs[index] + 1.0) * PRICE_GROWTH);
    }
    Ok(Some(routes))
}

impl Congestion<'_> {
    /// Bellman and Ford's search, with one layer for each move that the leg has.
    fn reroute(&mut self, (leg, goal): (Leg, u32), route: &mut Vec<u32>) -> Result<bool, Limit> {
        route.drain(..).for_each(|square| self.users[square as usize] -= 1);
        self.entries.clear();
        self.entries.try_push(Entry { square: leg.from, parent: 0, cost: 0.0 })?;
        let (mut layer, mut least, mut arrival) = (0..1, f32::INFINITY, None);
        for _ in 0..=leg.length.unwrap_or(self.graph.len()) {
            for parent in layer.clone() {
                let Entry { square, cost, .. } = self.entries[parent];
                if cost >= least {
                    continue;
                }
                let count = self.graph.moves(square as usize, self.budget)?.len();
                self.budget.spend(1 + count / MOVES_A_STEP)?;
                for nth in 0..count {
                    let square = self.budget.list.moves[nth] as u32;
                    if square == goal {
                        (least, arrival) = (cost, Some(parent));
                        continue;
                    }
                    let crowding = (1 + self.users[square as usize]) as f32;
                    let cost = cost
                        + self.costs[square as usize] * crowding
                        + NOISE * self.random.fraction();
                    self.offer(Entry { square, parent: parent as u32, cost }, layer.end)?;
                }
            }
            layer = layer.end..self.entries.len();
            if layer.is_empty() {
                break;
            }
        }
        let Some(mut at) = arrival else { return Ok(false) };
        while at > 0 {
            let Entry { square, parent, .. } = self.entries[at];
            self.users[square as usize] += 1;
            route.try_push(square)?;
            at = parent as usize;
        }
        route.reverse();
        Ok(true)
    }

    /// Keeps an entry if it is its square's cheapest. Those of earlier layers may have children.
    fn offer(&mut self, entry: Entry, layer: usize) -> Result<(), Limit> {
        let place = self.cheapest[entry.square as usize] as usize;
        let old = self.entries.get(place).filter(|old| old.square == entry.square);
        if entry.cost >= old.map_or(f32::INFINITY, |old| old.cost) {
            return Ok(());
        }
        if old.is_some() && place >= layer {
            self.entries[place] = entry;
            return Ok(());
        }
        self.cheapest[entry.square as usize] =
            u32::try_from(self.entries.len()).map_err(|_| Limit::Memory)?;
        Ok(self.entries.try_push(entry)?)
    }
}
