//! Witnesses from random descents of a search tree, weighted as in Knuth's estimate of its size.
//!
//! A descent costs a step or so a square, and is right on average. But the more choices it makes,
//! the more seldom it ends in a tour, and the more a few weights outdo the rest.

use super::witness::{self, Witness};
use crate::board::Tour;
use crate::error::Limit;
use crate::find::Strategy;
use crate::find::backtrack::Backtrack;
use crate::find::edges::Edges;
use crate::memory::TryPush;
use crate::problem::Problem;
use crate::run::{Budget, Halt, ITEMS_A_STEP, Random};
use crate::search::plan;
use alloc::vec::Vec;

/// A tree with longer odds than these is too deep to be judged so.
const LONGEST_ODDS: f64 = 1e30;

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
enum Tree {
    Edges(Edges),
    Backtrack(Backtrack),
    TooDeep,
}

pub(super) struct Descents {
    tree: Tree,
    found: Vec<Witness>,
}

impl Descents {
    /// The question has this `tour`.
    pub fn new(problem: &Problem, tour: &Tour, budget: &mut Budget) -> Result<Self, Halt> {
        let tree = match plan::edges_ring(problem)? {
            Some(ring) => Tree::Edges(Edges::new(&ring, Some(tour.try_clone()?), budget)?),
            None => Tree::Backtrack(Backtrack::new(problem, Strategy::Auto, None, budget)?),
        };
        Ok(Self { tree, found: Vec::new() })
    }

    /// Goes on for about so many `steps`. True if there is no more to gain, as when the tours found
    /// are [worth](witness::worth) as many as are `wanted`.
    pub fn go_on(
        &mut self,
        problem: &Problem,
        wanted: f64,
        steps: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let until = budget.steps().saturating_add(steps);
        while budget.steps() < until {
            // Even one that fails at once may have read every square.
            budget.spend(1 + problem.len() / ITEMS_A_STEP)?;
            let (weight, tour) = match &mut self.tree {
                Tree::Edges(edges) => edges.descend(random, budget)?,
                Tree::Backtrack(backtrack) => backtrack.descend(problem, random, budget)?,
                Tree::TooDeep => return Ok(true),
            };
            if weight > LONGEST_ODDS {
                (self.tree, self.found) = (Tree::TooDeep, Vec::new());
            } else if let Some(tour) = tour {
                self.found.try_push(Witness::new(tour, weight, budget)?)?;
                budget.pass(self.found.len())?;
                if witness::worth(&self.found) >= wanted {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Their weights add up to their worth, so that they can join others.
    pub fn witnesses(mut self) -> Vec<Witness> {
        let scale = witness::worth(&self.found) / witness::weight(&self.found);
        self.found.iter_mut().for_each(|witness| witness.weight *= scale);
        self.found
    }
}
