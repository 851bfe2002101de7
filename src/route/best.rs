//! The best route so far, and what is proved of the others.

use super::instance::{Instance, NO_ROUTE, Score};
use crate::memory;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) struct Best {
    pub route: Vec<u32>,
    /// Its different squares.
    pub squares: usize,
    pub score: Score,
    /// No route scores more than this.
    pub bound: Score,
    /// For each node, a score that no better route through it beats.
    pub ceilings: Vec<Score>,
}

impl Best {
    pub fn new(ceilings: Vec<Score>) -> Self {
        Self { route: Vec::new(), squares: 0, score: NO_ROUTE, bound: Score::MAX, ceilings }
    }

    pub fn is_proved(&self) -> bool {
        self.score >= self.bound
    }

    /// Whether a better route may go through a node.
    pub fn has_hope(&self, node: u32) -> bool {
        self.ceilings[node as usize] > self.score
    }

    /// Takes a route of so many different `squares`, unless it is worse.
    pub fn offer(
        &mut self,
        instance: &Instance,
        route: &[u32],
        squares: usize,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let score = instance.goal.score(squares, route.len());
        if score >= self.score {
            (self.route, self.squares, self.score) = (memory::copied(route)?, squares, score);
            budget.progress.best = route.len();
        }
        budget.pass(route.len())
    }

    /// Works out the bound again, after some ceilings have been lowered.
    pub fn tighten(&mut self, instance: &Instance, budget: &mut Budget) -> Result<(), Limit> {
        let highest = self.ceilings.iter().copied().max().unwrap_or(NO_ROUTE);
        self.bound = self.bound.min(highest.max(self.score));
        // Where every move changes colour, the ends settle whether the visits are odd or even.
        let has_even_visits = instance.colours.as_ref().and_then(|dark| match instance.ends {
            [Some(start), Some(end)] => Some(dark[start as usize] != dark[end as usize]),
            _ => instance.closed.then_some(true),
        });
        if has_even_visits.is_some_and(|even| even != (self.bound % 2 == 0)) {
            self.bound -= 1;
        }
        budget.progress.bound = instance.goal.visits(self.bound);
        budget.pass(self.ceilings.len())
    }
}
