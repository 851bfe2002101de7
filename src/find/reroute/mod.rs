//! Finds a tour through givens or waypoints, by negotiated congestion, as in the `PathFinder`
//! router: a square's price rises while two legs use it, or none does.
//!
//! It keeps a [`walk`] that meets them in order by legal moves, but may miss a square, use one
//! twice, or have a leg of the wrong length. Each step picks one such fault, raises its price
//! ([`prices`]), and changes the walk nearby in the cheapest way: it reroutes a few squares
//! ([`window`]), and reverses or moves a loop ([`loops`]). A fault that stays grows so costly that
//! it is worth making others to mend it.
//!
//! No small change takes one leg round the end of another, so a walk that has stopped improving is
//! dropped, and the legs are laid afresh ([`routes`]). It may fail for ever, which proves nothing.
//! Memory is linear in the moves.

mod legs;
mod loops;
mod prices;
mod routes;
mod tools;
mod tuning;
mod walk;
mod window;

use crate::find::Method;
use crate::graph::Adjacency;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome, Random, Receipt};
use alloc::vec::Vec;
use legs::Leg;
use prices::Item;
use tools::{MOVES_A_STEP, Tools};
use tuning::Tuning;
use walk::Walk;
use window::Window;

/// A change costs about this many steps, and one more for each `MOVES_A_STEP` that it reads.
const STEPS_A_CHANGE: usize = 8;

/// The changes use no longer slides. These are enough to cross a leg, and keep the lists short.
const LONGEST_SLIDE: usize = 2;
/// A piece with no more moves than this keeps them all, since close clues may call for long slides.
const MOST_WHOLE_MOVES: usize = 128;

/// Each walk is given this many times the patience of the last, so that a slow board still ends.
const PATIENCE_GROWTH: f32 = 1.15;

/// What the lists, the walk and its prices take.
const BYTES_A_SQUARE: u64 = 48;
const BYTES_A_MOVE: u64 = 12;

pub(crate) struct Reroute {
    problem: Problem,
    legs: Vec<Leg>,
    tools: Tools,
    tuning: Tuning,
    window: Window,
    walk: Option<Walk>,
    /// The fewest faults that this walk has had, the changes since then, and the most to allow.
    fewest: usize,
    idle: usize,
    patience: f32,
    _receipt: Receipt,
}

impl Reroute {
    /// The question has inner givens or inner waypoints, and no links.
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let has_few_moves = problem.graph.most_moves() <= MOST_WHOLE_MOVES;
        let graph =
            problem.graph.shortened(if has_few_moves { usize::MAX } else { LONGEST_SLIDE })?;
        let legs = legs::of(problem)?;
        let tuning = Tuning::of(&graph, &legs);
        let bytes = BYTES_A_SQUARE + graph.most_moves() as u64 * BYTES_A_MOVE;
        let receipt = budget.pay(graph.area() as u64 * bytes)?;
        let moves = Adjacency::new(&graph, graph.area(), &|index| index as u32, budget)?;
        let tools =
            Tools { moves, random: Random::new(problem.seed), noise: tuning.noise, moves_read: 0 };
        Ok(Self {
            _receipt: receipt,
            problem: problem.clone(),
            legs,
            tools,
            tuning,
            window: Window::new(problem.graph.area())?,
            walk: None,
            fewest: 0,
            idle: 0,
            patience: tuning.patience * problem.len() as f32,
        })
    }
}

impl Method for Reroute {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        let problem = &self.problem;
        let tools = &mut self.tools;
        while budget.steps() < until {
            let Some(walk) = &mut self.walk else {
                let routes = routes::lay(&problem.graph, &self.legs, &mut tools.random, budget)?;
                let Some(routes) = routes else { return Ok(Outcome::Paused) };
                self.walk = Some(Walk::new(problem, &self.legs, &routes, self.tuning, budget)?);
                self.fewest = usize::MAX;
                continue;
            };
            let Some(fault) = walk.prices.any_fault(&mut tools.random) else {
                return Ok(Outcome::Found(problem.tour(walk.path(problem), budget)?));
            };
            budget.spend(STEPS_A_CHANGE + core::mem::take(&mut tools.moves_read) / MOVES_A_STEP)?;
            let near = match fault {
                Item::Square(square) => walk.visit_near(square, tools),
                Item::Leg(leg) => walk.visit_in(leg, tools),
            };
            // A square that no leg has come near cannot be mended yet.
            let Some(visit) = near else { continue };
            let weight = walk.prices.raise(fault);
            loops::turn_one(walk, visit, tools);
            loops::move_one(walk, visit, tools)?;
            let sides = window::sides_of_a_gap(walk, visit, weight, &mut tools.random);
            self.window.reroute(walk, sides, tools)?;
            self.idle += 1;
            if walk.prices.faults.len() < self.fewest {
                (self.fewest, self.idle) = (walk.prices.faults.len(), 0);
            } else if self.idle as f32 > self.patience {
                self.walk = None;
                self.patience *= PATIENCE_GROWTH;
            }
        }
        Ok(Outcome::Paused)
    }
}
