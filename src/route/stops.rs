//! A walk as a travelling salesman's tour.
//!
//! One visit to each square is its *stop*, and a *leg* leads from each stop to the next. A leg is
//! known by the rank of the stop that it leaves.

use super::first;
use super::instance::Instance;
use crate::graph::Side;
use crate::graph::reach::Reach;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;

const NO_RANK: u32 = u32::MAX;

/// Some legs in order, and the costs of those that replace them.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// Turns round the stops between two legs.
    Reverse([usize; 2], [u32; 2]),
    /// Swaps the two runs of stops between three legs.
    Swap([usize; 3], [u32; 3]),
}

impl Change {
    /// The number of stops that it moves.
    pub fn span(self) -> usize {
        match self {
            Self::Reverse([first, last], _) | Self::Swap([first, _, last], _) => last - first,
        }
    }
}

pub(super) struct Stops {
    /// They are framed.
    pub nodes: Vec<u32>,
    /// Each leg takes at most so many moves.
    pub costs: Vec<u32>,
    ranks: Vec<u32>,
}

impl Stops {
    /// Picks the stops of a framed walk at random.
    pub fn new(
        instance: &Instance,
        walk: &[u32],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (hub, last) = (instance.hub(), walk.len() - 1);
        budget.spend(instance.len() / 4)?;
        let mut visits: Vec<u32> = memory::zeroed(instance.len() + 1)?;
        let mut picked: Vec<usize> = memory::zeroed(instance.len() + 1)?;
        for (nth, &node) in walk.iter().enumerate() {
            budget.spend(1)?;
            visits[node as usize] += 1;
            if random.below(visits[node as usize] as usize) == 0 {
                picked[node as usize] = nth;
            }
        }
        (picked[walk[0] as usize], picked[walk[last] as usize]) = (0, last);
        let ranks = memory::filled(instance.len() + 1, NO_RANK)?;
        let mut stops = Self { nodes: alloc::vec![walk[0]], costs: Vec::new(), ranks };
        stops.ranks[walk[0] as usize] = 0;
        let mut previous = 0;
        for nth in (1..=last).filter(|&nth| picked[walk[nth] as usize] == nth) {
            let is_free = walk[nth] == hub || walk[previous] == hub;
            stops.costs.try_push(if is_free { 0 } else { (nth - previous) as u32 })?;
            stops.ranks[walk[nth] as usize] = stops.nodes.len() as u32;
            stops.nodes.try_push(walk[nth])?;
            previous = nth;
        }
        Ok(stops)
    }

    /// The walk that joins the stops by shortest paths, unframed.
    pub fn walk(
        &self,
        instance: &Instance,
        reach: &mut Reach,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Limit> {
        let mut stops = self.nodes.iter().copied().filter(|&stop| stop != instance.hub());
        let mut walk = memory::collected(stops.next())?;
        for stop in stops {
            let moves = instance.moves(walk[walk.len() - 1], Side::After);
            budget.pass(moves.len())?;
            if moves.contains(&stop) {
                walk.try_push(stop)?;
            } else {
                first::extend_to(instance, &mut walk, reach, &|_| true, stop, budget)?;
            }
        }
        walk.truncate(walk.len() - usize::from(instance.closed));
        Ok(walk)
    }

    /// The leg that `arrives` at a stop, or else the one that leaves it.
    pub fn leg_at(&self, stop: u32, arrives: bool) -> Option<usize> {
        // The first stop may also be the last.
        let outermost = if arrives { self.costs.len() } else { 0 };
        let rank = if self.nodes[outermost] == stop {
            outermost
        } else {
            self.ranks[stop as usize] as usize
        };
        rank.checked_sub(usize::from(arrives)).filter(|&leg| leg < self.costs.len())
    }

    /// Gives the change that undoes this one.
    pub fn apply(&mut self, change: Change) -> Change {
        let (undo, moved) = match change {
            Change::Reverse(legs @ [i, j], costs) => {
                let undo = Change::Reverse(legs, legs.map(|leg| self.costs[leg]));
                self.nodes[i + 1..=j].reverse();
                self.costs[i + 1..j].reverse();
                [self.costs[i], self.costs[j]] = costs;
                (undo, i + 1..j + 1)
            }
            Change::Swap(legs @ [i, j, k], costs) => {
                let undo = Change::Swap([i, i + k - j, k], legs.map(|leg| self.costs[leg]));
                self.nodes[i + 1..=k].rotate_left(j - i);
                self.costs[i + 1..=k].rotate_left(j - i);
                [self.costs[i], self.costs[i + k - j], self.costs[k]] = costs;
                (undo, i + 1..k + 1)
            }
        };
        for (&stop, rank) in self.nodes[moved.clone()].iter().zip(moved.start as u32..) {
            self.ranks[stop as usize] = rank;
        }
        undo
    }
}
