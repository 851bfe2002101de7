//! A puzzle in the making: a solution, the clues that must be shown, and those that may be.

use super::recipe::{Clues, Recipe};
use crate::board::{DynBoard, Tour};
use crate::deduce::{Clue, Ladder};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Given, Problem, Waypoints};
use crate::run::Limit;
use alloc::vec::Vec;

/// A square's index, which stands for its images too. Their clues are shown together or not at all.
pub(super) type Orbit = usize;

pub(super) struct Draft<'a> {
    pub shape: &'a Problem,
    pub tour: &'a Tour,
    pub recipe: Recipe,
    pub fixed: Vec<Clue>,
    pub optional: Vec<Orbit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Optional,
    Hidden,
    Shown,
}

impl Draft<'_> {
    /// Lists the clues. `written` is the numbers on the shape's grid. False if symmetry would both
    /// show and hide a square, or if there is no room for two waypoints.
    pub fn list(&mut self, written: &[Given]) -> Result<bool, NoMemory> {
        let (graph, tour, recipe) = (&self.shape.graph, self.tour, self.recipe);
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
            let orbit = || graph.orbit(recipe.symmetries, index);
            let has = |role| orbit().any(|image| roles[image] == role);
            match (has(Role::Shown), has(Role::Hidden)) {
                (true, true) => return Ok(false),
                (true, false) => self.fixed.try_push(clue(index, is_waypoint))?,
                (false, false) if orbit().all(|image| index <= image) => {
                    self.optional.try_push(index)?;
                }
                _ => {}
            }
        }
        Ok(!is_waypoint || graph.len() > 1)
    }

    /// The clues on the squares of some orbits.
    pub fn clues(&self, orbits: &[Orbit]) -> impl Iterator<Item = Clue> {
        let Recipe { clues, symmetries, .. } = self.recipe;
        let squares = orbits.iter().flat_map(move |&one| self.shape.graph.orbit(symmetries, one));
        squares.map(move |index| Clue {
            given: Given { rank: self.tour.rank(index), index },
            is_waypoint: clues == Clues::Waypoints,
        })
    }

    /// The fixed clues, and the `chosen` ones.
    pub fn shown(&self, chosen: &[Orbit]) -> impl Iterator<Item = Clue> {
        self.fixed.iter().copied().chain(self.clues(chosen))
    }

    /// The waypoints or the numbers, in order, among the fixed clues and the `chosen` ones.
    fn givens(&self, chosen: &[Orbit], is_waypoint: bool) -> Result<Vec<Given>, NoMemory> {
        let of_the_kind = self.shown(chosen).filter(|clue| clue.is_waypoint == is_waypoint);
        let mut givens = memory::collected(of_the_kind.map(|clue| clue.given))?;
        memory::sort_by_key(&mut givens, |given| (0, given.rank as u32))?;
        Ok(givens)
    }

    /// The question that a player is put, with the fixed clues and these.
    pub fn problem(&self, chosen: &[Orbit]) -> Result<Problem, NoMemory> {
        let mut problem = self.shape.with_givens(self.givens(chosen, false)?);
        let waypoints = self.givens(chosen, true)?;
        problem.constraints.waypoints = Waypoints::new(waypoints.iter().map(|given| given.index))?;
        problem.give_waypoint_ends()?;
        Ok(problem)
    }

    /// The ladder that the puzzle will have, given that it shows these clues.
    pub fn ladder(&self, problem: &Problem, chosen: &[Orbit]) -> Ladder {
        Ladder::of(problem, self.shown(chosen).any(|clue| !clue.is_waypoint))
    }

    /// The board and its solution. `problem` is the one that has the `chosen` clues.
    pub fn finish(self, problem: &Problem, chosen: &[Orbit]) -> Result<(DynBoard, Tour), Limit> {
        let waypoints = problem.waypoints().in_order().iter().map(|&index| problem.square(index));
        let (mut rules, waypoints) = (problem.graph.rules().clone(), memory::collected(waypoints)?);
        rules.edit(|rules| rules.waypoints = waypoints);
        let solution = problem.adopt(Tour { rules, ..self.tour.try_clone()? });
        let givens = self.givens(chosen, false)?;
        Ok((DynBoard::showing(&solution, givens.iter().map(|given| given.index))?, solution))
    }
}
