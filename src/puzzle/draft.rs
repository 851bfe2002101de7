//! A puzzle in the making: a solution, the clues that must be shown, and those that may be.

use super::recipe::{Clues, Recipe};
use crate::board::{DynBoard, Tour};
use crate::deduce::{Clue, Ladder};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Given, Problem, Waypoints};
use crate::run::{Budget, Limit};
use crate::square::Cell;
use alloc::vec::Vec;

/// Clues that are shown together or not at all: a square's and, under symmetry, its twin's.
pub(super) type Twins = (Clue, Option<Clue>);

pub(super) fn each_clue(twins: &[Twins]) -> impl Iterator<Item = Clue> + Clone {
    twins.iter().flat_map(|&(clue, twin)| [clue].into_iter().chain(twin))
}

pub(super) struct Draft<'a> {
    shape: &'a Problem,
    /// The index at each rank of the solution.
    path: &'a [usize],
    pub fixed: Vec<Clue>,
    pub optional: Vec<Twins>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Optional,
    Hidden,
    Shown,
}

impl<'a> Draft<'a> {
    /// `written` is the numbers on the shape's grid, and `path` is the order of `tour`. It is `None`
    /// if symmetry would both show and hide a square, or if there is no room for two waypoints.
    pub fn new(
        shape: &'a Problem,
        written: &[Given],
        tour: &Tour,
        path: &'a [usize],
        recipe: Recipe,
    ) -> Result<Option<Self>, NoMemory> {
        if recipe.clues == Clues::Waypoints && path.len() < 2 {
            return Ok(None);
        }
        let graph = &shape.graph;
        let given = |index: usize| Given { rank: tour.rank(index), index };
        let numbers = written.iter().copied().map(Clue::Number);
        let waypoints = shape.waypoints().in_order().iter().map(|&at| Clue::Waypoint(given(at)));

        // The shape's clues of the recipe's kind are part of its pattern. The others just stay.
        let (clue, own, mut fixed): (fn(Given) -> Clue, _, _) = match recipe.clues {
            Clues::Numbers => {
                (Clue::Number, memory::collected(numbers)?, memory::collected(waypoints)?)
            }
            Clues::Waypoints => {
                (Clue::Waypoint, memory::collected(waypoints)?, memory::collected(numbers)?)
            }
        };
        let is_on_the_board =
            |index| if graph.is_hole(index) { Role::Hidden } else { Role::Optional };
        let mut roles = memory::collected((0..graph.area()).map(is_on_the_board))?;
        let hides_ends = recipe.hides_ends && recipe.clues == Clues::Numbers;
        for end in [path[0], path[path.len() - 1]] {
            roles[end] = if hides_ends { Role::Hidden } else { Role::Shown };
        }
        for Clue::Number(given) | Clue::Waypoint(given) in own {
            roles[given.index] = Role::Shown;
        }

        let mut optional = Vec::new();
        for index in graph.indices() {
            let twin = if recipe.is_symmetric { graph.half_turn(index) } else { index };
            match (roles[index].min(roles[twin]), roles[index].max(roles[twin])) {
                (Role::Hidden, Role::Shown) => return Ok(None),
                (_, Role::Shown) => fixed.try_push(clue(given(index)))?,
                (_, Role::Optional) if index <= twin => {
                    optional.try_push((
                        clue(given(index)),
                        (twin != index).then(|| clue(given(twin))),
                    ))?;
                }
                _ => {}
            }
        }
        Ok(Some(Self { shape, path, fixed, optional }))
    }

    fn clues(&self, chosen: &[Twins]) -> impl Iterator<Item = Clue> + Clone {
        self.fixed.iter().copied().chain(each_clue(chosen))
    }

    fn numbers(&self, chosen: &[Twins]) -> impl Iterator<Item = Given> {
        self.clues(chosen)
            .filter_map(|clue| if let Clue::Number(given) = clue { Some(given) } else { None })
    }

    /// The question that a player is put, with the fixed clues and these.
    pub fn problem(&self, chosen: &[Twins]) -> Result<Problem, NoMemory> {
        let mut givens = memory::collected(self.numbers(chosen))?;
        memory::sort_by_key(&mut givens, |given| (0, given.rank as u32))?;
        let mut problem = self.shape.with_givens(givens);
        let is_a_waypoint =
            |clue| if let Clue::Waypoint(given) = clue { Some(given) } else { None };
        let mut waypoints = memory::collected(self.clues(chosen).filter_map(is_a_waypoint))?;
        memory::sort_by_key(&mut waypoints, |given| (0, given.rank as u32))?;
        problem.constraints.waypoints = Waypoints::new(waypoints.iter().map(|given| given.index))?;
        problem.give_waypoint_ends()?;
        Ok(problem)
    }

    /// The ladder that the puzzle will have, given that it shows these clues.
    pub fn ladder(&self, problem: &Problem, chosen: &[Twins]) -> Ladder {
        Ladder::of(problem, self.numbers(chosen).next().is_some())
    }

    /// The board and its solution. `problem` is the one that has the `chosen` clues.
    pub fn finish(
        &self,
        problem: &Problem,
        chosen: &[Twins],
        budget: &mut Budget,
    ) -> Result<(DynBoard, Tour), Limit> {
        let waypoints = problem.waypoints().in_order().iter().map(|&index| problem.square(index));
        let (mut rules, waypoints) = (problem.graph.rules().clone(), memory::collected(waypoints)?);
        rules.edit(|rules| rules.waypoints = waypoints);
        let solution =
            Tour { rules, ..problem.tour(self.path.iter().map(|&index| index as u32), budget)? };
        Ok((showing(&solution, self.numbers(chosen))?, solution))
    }
}

/// The board of a `solution`, with only these of its numbers.
pub(crate) fn showing(
    solution: &Tour,
    givens: impl Iterator<Item = Given>,
) -> Result<DynBoard, NoMemory> {
    let mut board = DynBoard::of_tour(solution)?;
    for index in (0..board.size().area()).filter(|&index| solution.cell(index) != Cell::Hole) {
        board.set_at(index, Cell::Blank);
    }
    givens.for_each(|Given { index, .. }| board.set_at(index, solution.cell(index)));
    Ok(board)
}
