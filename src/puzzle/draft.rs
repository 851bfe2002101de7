//! A puzzle in the making: a solution, the clues that must be shown, and those that may be.

use super::recipe::{Clues, Recipe};
use crate::board::{DynBoard, Tour};
use crate::deduce::{Clue, Ladder};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Given, Problem, Waypoints};
use crate::run::Limit;
use crate::symmetry::Transform;
use alloc::vec::Vec;

/// Clues that are shown together or not at all: a square's and, under symmetry, its twin's.
pub(super) type Twins = [Clue; 2];

pub(super) struct Draft<'a> {
    pub shape: &'a Problem,
    pub tour: &'a Tour,
    pub fixed: Vec<Clue>,
    /// A square with no twin has its clue twice.
    pub optional: Vec<Twins>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Optional,
    Hidden,
    Shown,
}

impl Draft<'_> {
    /// Lists the clues. `written` is the numbers on the shape's grid. False if symmetry would both
    /// show and hide a square, or if there is no room for two waypoints.
    pub fn list(&mut self, written: &[Given], recipe: Recipe) -> Result<bool, NoMemory> {
        let graph = &self.shape.graph;
        let tour = self.tour;
        let is_waypoint = recipe.clues == Clues::Waypoints;
        let given = |index| Given { rank: tour.rank(index), index };
        let clue = |index, is_waypoint| Clue { given: given(index), is_waypoint };
        let mut roles = memory::filled(graph.area(), Role::Hidden)?;
        graph.indices().for_each(|index| roles[index] = Role::Optional);
        let ends = if recipe.hide_ends && !is_waypoint { Role::Hidden } else { Role::Shown };
        (roles[tour.start], roles[tour.end]) = (ends, ends);
        // The shape's clues of the recipe's kind are part of its pattern. The others just stay.
        let numbers = written.iter().map(|given| clue(given.index, false));
        for own in numbers.chain(self.shape.waypoints().in_order().iter().map(|&at| clue(at, true)))
        {
            if own.is_waypoint == is_waypoint {
                roles[own.given.index] = Role::Shown;
            } else {
                self.fixed.try_push(own)?;
            }
        }
        for index in graph.indices() {
            let twin =
                if recipe.symmetric { graph.image(Transform::HALF_TURN, index) } else { index };
            match (roles[index].min(roles[twin]), roles[index].max(roles[twin])) {
                (Role::Hidden, Role::Shown) => return Ok(false),
                (_, Role::Shown) => self.fixed.try_push(clue(index, is_waypoint))?,
                (_, Role::Optional) if index <= twin => {
                    self.optional.try_push([clue(index, is_waypoint), clue(twin, is_waypoint)])?;
                }
                _ => {}
            }
        }
        Ok(!is_waypoint || graph.len() > 1)
    }

    /// The waypoints or the numbers, in order, among the fixed clues and the `chosen` ones.
    fn givens(&self, chosen: &[Twins], is_waypoint: bool) -> Result<Vec<Given>, NoMemory> {
        let mut givens = memory::with_capacity(self.fixed.len() + 2 * chosen.len())?;
        for clues in [&self.fixed, chosen.as_flattened()] {
            let of_the_kind = clues.iter().filter(|clue| clue.is_waypoint == is_waypoint);
            givens.extend(of_the_kind.map(|clue| clue.given));
        }
        memory::sort_by_key(&mut givens, |given| (0, given.rank as u32))?;
        givens.dedup();
        Ok(givens)
    }

    /// The question that a player is put, with the fixed clues and these.
    pub fn problem(&self, chosen: &[Twins]) -> Result<Problem, NoMemory> {
        let mut problem = self.shape.with_givens(self.givens(chosen, false)?);
        let waypoints = self.givens(chosen, true)?;
        problem.constraints.waypoints = Waypoints::new(waypoints.iter().map(|given| given.index))?;
        problem.give_waypoint_ends()?;
        Ok(problem)
    }

    /// The ladder that the puzzle will have, given that it shows these clues.
    pub fn ladder(&self, problem: &Problem, chosen: &[Twins]) -> Ladder {
        let mut clues = self.fixed.iter().chain(chosen.as_flattened());
        Ladder::of(problem, clues.any(|clue| !clue.is_waypoint))
    }

    /// The board and its solution. `problem` is the one that has the `chosen` clues.
    pub fn finish(self, problem: &Problem, chosen: &[Twins]) -> Result<(DynBoard, Tour), Limit> {
        let waypoints = problem.waypoints().in_order().iter().map(|&index| problem.square(index));
        let (mut rules, waypoints) = (problem.graph.rules().clone(), memory::collected(waypoints)?);
        rules.edit(|rules| rules.waypoints = waypoints);
        let solution = problem.adopt(Tour { rules, ..self.tour.try_clone()? });
        let givens = self.givens(chosen, false)?;
        Ok((DynBoard::showing(&solution, givens.iter().map(|given| given.index))?, solution))
    }
}
