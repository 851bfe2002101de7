//! A puzzle in the making: a solution, the clues that must be shown, and those that may be.

use super::demands::Demands;
use super::miss::{Miss, Stop};
use super::recipe::Clues;
use crate::board::{DynBoard, Tour};
use crate::deduce::{Clue, Ladder};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Given, Problem, Waypoints};
use crate::run::Limit;
use alloc::vec::Vec;

/// A square's index, which stands for its images too. Their clues are shown together or not at all.
pub(super) type Orbit = usize;

pub(super) struct Draft<'a> {
    pub demands: &'a Demands,
    /// The designer's question, with any walls that have been added.
    pub shape: Problem,
    pub tour: &'a Tour,
    pub fixed: Vec<Clue>,
    pub optional: Vec<Orbit>,
    /// Those of the optional clues that are shown.
    pub chosen: Vec<Orbit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Optional,
    Hidden,
    Shown,
}

impl<'a> Draft<'a> {
    /// Lists the clues, and chooses none.
    pub fn new(shape: &Problem, tour: &'a Tour, demands: &'a Demands) -> Result<Self, Stop> {
        let (graph, recipe) = (&shape.graph, demands.recipe);
        let (mut fixed, mut optional) = (Vec::new(), Vec::new());
        let mut roles = memory::filled(graph.area(), Role::Hidden)?;
        for index in graph.indices() {
            if demands.is_a_clue_square(index) {
                roles[index] = Role::Shown;
            } else if !demands.fixes_the_clues() {
                roles[index] = Role::Optional;
            }
        }
        for end in [tour.start, tour.end] {
            let Some(is_shown) = demands.shows_end(end) else { continue };
            let role = if is_shown { Role::Shown } else { Role::Hidden };
            if ![role, Role::Optional].contains(&roles[end]) {
                return Err(Miss::Ends.into());
            }
            roles[end] = role;
        }
        if recipe.clues == Clues::Holes {
            roles[tour.start] = Role::Shown;
        }
        // The shape's clues of the recipe's kind are part of its pattern. The others just stay.
        let is_waypoint = recipe.clues == Clues::Waypoints;
        let [same, others] = demands.own_clues(shape)?;
        for index in same {
            roles[index] = Role::Shown;
        }
        for index in others {
            fixed.try_push(clue(tour, index, !is_waypoint))?;
        }
        for index in graph.indices() {
            let orbit = || graph.orbit(recipe.symmetries, index);
            let has = |role| orbit().any(|image| roles[image] == role);
            match (has(Role::Shown), has(Role::Hidden)) {
                (true, true) => return Err(Miss::Ends.into()),
                (true, false) => fixed.try_push(clue(tour, index, is_waypoint))?,
                (false, false) if orbit().all(|image| index <= image) => {
                    optional.try_push(index)?;
                }
                _ => {}
            }
        }
        Ok(Self { demands, shape: shape.clone(), tour, fixed, optional, chosen: Vec::new() })
    }

    /// The clues on the squares of some orbits.
    pub fn clues(&self, orbits: &[Orbit]) -> impl Iterator<Item = Clue> {
        let (graph, recipe) = (&self.shape.graph, self.demands.recipe);
        let squares = orbits.iter().flat_map(move |&one| graph.orbit(recipe.symmetries, one));
        squares.map(move |index| clue(self.tour, index, recipe.clues == Clues::Waypoints))
    }

    /// The fixed clues, and the chosen ones.
    pub fn shown(&self) -> impl Iterator<Item = Clue> {
        self.fixed.iter().copied().chain(self.clues(&self.chosen))
    }

    pub fn has_too_many_clues(&self) -> bool {
        self.shown().count() > self.demands.recipe.most_clues
    }

    /// The waypoints or the numbers that are shown, in order.
    fn givens(&self, is_waypoint: bool) -> Result<Vec<Given>, NoMemory> {
        let of_the_kind = self.shown().filter(|clue| clue.is_waypoint == is_waypoint);
        let mut givens = memory::collected(of_the_kind.map(|clue| clue.given))?;
        memory::sort_by_key(&mut givens, |given| (0, given.rank as u32))?;
        Ok(givens)
    }

    /// The question that a player is put.
    pub fn problem(&self) -> Result<Problem, NoMemory> {
        let mut problem = self.shape.with_givens(self.givens(false)?);
        let waypoints = self.givens(true)?;
        problem.constraints.waypoints = Waypoints::new(waypoints.iter().map(|given| given.index))?;
        problem.give_waypoint_ends()?;
        Ok(problem)
    }

    /// How the draft's `problem` is played.
    pub fn ladder(&self, problem: &Problem) -> Ladder {
        Ladder::of(problem, self.shown().any(|clue| !clue.is_waypoint))
    }

    /// The board and its solution.
    pub fn finish(self) -> Result<(DynBoard, Tour), Limit> {
        let graph = &self.shape.graph;
        let waypoints = self.givens(true)?.into_iter().map(|given| graph.square(given.index));
        let (mut rules, waypoints) = (graph.rules().clone(), memory::collected(waypoints)?);
        rules.edit(|rules| rules.waypoints = waypoints);
        let solution = self.shape.adopt(Tour { rules, ..self.tour.try_clone()? });
        let givens = self.givens(false)?;
        Ok((DynBoard::showing(&solution, givens.iter().map(|given| given.index))?, solution))
    }
}

fn clue(tour: &Tour, index: usize, is_waypoint: bool) -> Clue {
    Clue { given: Given { rank: tour.rank(index), index }, is_waypoint }
}
