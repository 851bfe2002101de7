//! What the methods share while they work on one question.

use super::best::Best;
use super::instance::{Goal, Instance};
use super::outline::Outline;
use super::rooms::Rooms;
use super::{detours, first, links, regrow, reorder, whole, windows};
use crate::memory;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Limit, Random, Reason};
use alloc::vec::Vec;

/// Each method works until the budget has counted about `until` steps, and says whether another
/// turn could gain anything.
pub(crate) struct Router {
    instance: Instance,
    rooms: Rooms,
    /// The most links that each room can hold.
    links: Vec<usize>,
    best: Best,
    /// The squares in a window.
    window: usize,
    random: Random,
}

impl Router {
    /// Makes a first route and a first bound, or proves that there is no route at all.
    pub fn new(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Self, Halt> {
        if problem.is_closed() {
            prove::ends(problem)?;
            prove::closing_move(problem)?;
        }
        let instance = Instance::new(problem, goal, budget)?;
        let rooms = Rooms::new(&instance, budget)?;
        let links = links::by_colours(&instance, &rooms)?;
        let Outline { ceilings, legs } = Outline::new(&instance, &rooms, &links, budget)?;
        if legs.is_empty() {
            let [start, end] =
                [problem.start(), problem.end()].map(|end| Some(problem.square(end?)));
            return Err(match start.zip(end) {
                Some((from, square)) if !instance.closed => Reason::CutOff { square, from },
                _ => Reason::NoWayBack { square: start.or(end) },
            }
            .into());
        }
        let (route, squares) = first::route(&instance, &rooms, &legs, budget)?;
        let mut best = Best::new(ceilings);
        best.tighten(&instance, budget)?;
        best.offer(&instance, &route, squares, budget)?;
        let (window, random) = (windows::FIRST_SIZE, Random::new(problem.seed));
        Ok(Self { instance, rooms, links, best, window, random })
    }

    pub fn is_proved(&self) -> bool {
        self.best.is_proved()
    }

    /// Whether the bound leaves room for a tour.
    pub fn may_be_a_tour(&self) -> bool {
        self.best.bound >= self.instance.score_of_a_tour()
    }

    /// Takes in a proof that there is no tour.
    pub fn rule_out_a_tour(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        self.best.bound = self.best.bound.min(self.instance.score_of_a_tour() - 1);
        self.best.tighten(&self.instance, budget)
    }

    /// The indices of the best route's squares, and the bound on its visits.
    pub fn finish(self) -> (Vec<u32>, usize) {
        (self.instance.answer(self.best.route), self.instance.goal.visits(self.best.bound))
    }

    pub fn matching(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let Self { instance, rooms, links, best, .. } = self;
        if !instance.has_every_move {
            return Ok(false);
        }
        let is_finished = links::by_matching(instance, rooms, links, until, budget)?;
        let lower = Outline::new(instance, rooms, links, budget)?.ceilings;
        for (ceiling, lower) in best.ceilings.iter_mut().zip(lower) {
            *ceiling = lower.min(*ceiling);
        }
        best.tighten(instance, budget).map(|()| !is_finished)
    }

    /// When a pass of detours has gained nothing, the next regrows a segment.
    pub fn detours(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let mut gains = true;
        while self.begins_a_pass(until, budget) {
            let Self { instance, best, random, .. } = self;
            let before = best.score;
            if gains {
                detours::grown(
                    instance,
                    best,
                    memory::copied(&best.route)?,
                    until,
                    random,
                    budget,
                )?;
            } else {
                regrow::attempt(instance, best, until, random, budget)?;
            }
            gains = best.score > before;
        }
        Ok(true)
    }

    pub fn windows(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let turn = until.saturating_sub(budget.steps());
        while self.begins_a_pass(until, budget) {
            let Self { instance, best, window, random, .. } = self;
            windows::improve(instance, best, window, turn, until, random, budget)?;
        }
        Ok(true)
    }

    pub fn reorder(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        while self.begins_a_pass(until, budget) {
            reorder::improve(&self.instance, &mut self.best, until, &mut self.random, budget)?;
        }
        Ok(true)
    }

    /// A one-way walk may use an edge any number of times, which no state records.
    pub fn decomposition(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let Self { instance, best, random, .. } = self;
        let takes =
            instance.has_every_move && (instance.reversible || instance.goal == Goal::Longest);
        Ok(takes && whole::by_decomposition(instance, best, until, random, budget)?)
    }

    pub fn subsets(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        if self.instance.has_every_move {
            whole::by_subsets(&self.instance, &mut self.best, until, budget)?;
        }
        Ok(self.instance.has_every_move)
    }

    /// No pass moves the first square of a cycle, so one that has no given start gets another.
    fn begins_a_pass(&mut self, until: u64, budget: &Budget) -> bool {
        if self.instance.frame().is_none() {
            let by = self.random.below(self.best.route.len());
            self.best.route.rotate_left(by);
        }
        budget.steps() < until && !self.is_proved()
    }
}
