//! Finds a tour through givens that are far apart, by letting its legs bargain for squares.
//!
//! It keeps a [`walk`] that meets the givens in order by legal moves, but may miss a square, use
//! one twice, or have a leg of the wrong length. Each step picks one such fault, makes it dearer
//! ([`prices`]), and changes the walk nearby in the cheapest way: it reroutes a few squares
//! ([`window`]), and turns or moves a loop ([`loops`]). A fault that stays grows so dear that it is
//! worth making others to mend it. This is negotiated congestion, by which chips are wired.
//!
//! No small change takes one leg round the end of another, so a walk that has stopped improving is
//! dropped, and the legs are laid afresh ([`routes`]). It may fail for ever, which proves nothing.
//! Memory is linear in the moves.

mod loops;
mod prices;
mod routes;
mod temper;
mod walk;
mod window;

use crate::find::Method;
use crate::graph::Adjacency;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome, Random, Receipt};
use prices::Item;
use temper::Temper;
use walk::Walk;
use window::Window;

/// A change costs about this many steps, and one more for each `MOVES_A_STEP` that it reads.
const STEPS_A_CHANGE: usize = 8;
const MOVES_A_STEP: usize = 4;

/// The changes use no longer slides. These are enough to cross a leg, and keep the lists short.
const LONGEST_SLIDE: usize = 2;

/// Each walk is given this many times the patience of the last, so that a slow board still ends.
const PATIENCE_GROWTH: f32 = 1.15;

/// What the lists, the walk and its prices take.
const BYTES_A_SQUARE: u64 = 48;
const BYTES_A_MOVE: u64 = 12;

/// In a search for the cheapest route: its far end, and the entry for the square before.
#[derive(Clone, Copy)]
struct Entry {
    square: u32,
    parent: u32,
    cost: f32,
}

pub(crate) struct Reroute {
    problem: Problem,
    random: Random,
    lists: Adjacency,
    temper: Temper,
    window: Window,
    walk: Option<Walk>,
    /// The walks that have been laid.
    laid: u32,
    /// The fewest faults that this walk has had, the changes since then, and the most to allow.
    fewest: usize,
    idle: usize,
    patience: f32,
    _receipt: Receipt,
}

impl Reroute {
    /// The question has givens, and no links or inner waypoints.
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let graph = problem.graph.shortened(LONGEST_SLIDE)?;
        let temper = Temper::of(graph.most_moves());
        let bytes = BYTES_A_SQUARE + graph.most_moves() as u64 * BYTES_A_MOVE;
        Ok(Self {
            _receipt: budget.pay(graph.area() as u64 * bytes)?,
            problem: problem.clone(),
            random: Random::new(problem.seed),
            lists: Adjacency::new(&graph, graph.area(), &|index| index as u32, budget)?,
            temper,
            window: Window::new(problem.graph.area())?,
            walk: None,
            laid: 0,
            fewest: 0,
            idle: 0,
            patience: temper.patience * problem.len() as f32,
        })
    }
}

impl Method for Reroute {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        let (problem, random) = (&self.problem, &mut self.random);
        while budget.steps() < until {
            let Some(walk) = &mut self.walk else {
                let routes = routes::lay(problem, self.laid > 0, random, budget)?;
                let Some(routes) = routes else { return Ok(Outcome::Paused) };
                self.walk = Some(Walk::new(problem, &routes, self.temper, budget)?);
                (self.laid, self.fewest) = (self.laid.saturating_add(1), usize::MAX);
                continue;
            };
            let Some(fault) = walk.prices.any_fault(random) else {
                return Ok(Outcome::Found(problem.tour(walk.path(problem), budget)?));
            };
            budget.spend(STEPS_A_CHANGE)?;
            let near = match fault {
                Item::Square(square) => walk.visit_near(square, &self.lists, random),
                Item::Leg(leg) => walk.visit_in(leg, random, budget)?,
            };
            // A square that no leg has come near is no one's fault yet.
            let Some(visit) = near else { continue };
            let weight = walk.prices.raise(fault);
            loops::turn_one(walk, visit, &self.lists, random, budget)?;
            loops::move_one(walk, visit, &self.lists, self.temper.noise, random, budget)?;
            let sides = window::sides_of_a_gap(walk, visit, weight, random);
            self.window.reroute(walk, sides, &self.lists, self.temper.noise, random, budget)?;
            self.idle += 1;
            if walk.prices.faults() < self.fewest {
                (self.fewest, self.idle) = (walk.prices.faults(), 0);
            } else if self.idle as f32 > self.patience {
                self.walk = None;
                self.patience *= PATIENCE_GROWTH;
            }
        }
        Ok(Outcome::Paused)
    }
}
