//! All that a design asks of a puzzle.

use super::recipe::{Clues, Recipe};
use crate::grade::Grade;
use crate::memory::{self, NoMemory};
use crate::problem::{Given, Problem};
use alloc::vec::Vec;

pub(crate) struct Demands {
    pub recipe: Recipe,
    /// The numbers on the grid.
    pub written: Vec<Given>,
    /// The indices of the only squares that get a clue, sorted.
    pub clue_squares: Option<Vec<usize>>,
    pub has_own_solution: bool,
}

impl Demands {
    /// Whether no clue is left to choose. The grade is then a ceiling.
    pub fn fixes_the_clues(&self) -> bool {
        self.clue_squares.is_some() || self.recipe.clues == Clues::Holes
    }

    pub fn allows(&self, grade: Grade) -> bool {
        grade == self.recipe.grade || (grade < self.recipe.grade && self.fixes_the_clues())
    }

    /// Whether every attempt would be the same.
    pub fn leaves_no_choice(&self) -> bool {
        self.has_own_solution && self.fixes_the_clues() && self.recipe.most_walls == 0
    }

    /// Whether it asks for something that few solutions may give.
    pub fn is_strict(&self) -> bool {
        let Recipe { most_clues, rating, .. } = self.recipe;
        self.fixes_the_clues() || most_clues < usize::MAX || rating != Recipe::ANY_RATING
    }

    pub fn is_a_clue_square(&self, index: usize) -> bool {
        self.clue_squares.as_ref().is_some_and(|squares| squares.binary_search(&index).is_ok())
    }

    /// Whether the first square and the last get a clue wherever they are.
    pub fn shows_the_ends(&self) -> bool {
        let Recipe { clues, hide_ends, .. } = self.recipe;
        clues == Clues::Waypoints || !(hide_ends || self.fixes_the_clues())
    }

    /// Whether an end on this square must have a clue, or must have none. `None` if either will do.
    pub fn shows_end(&self, index: usize) -> Option<bool> {
        let is_hidden = || self.recipe.hide_ends && self.written.iter().all(|at| at.index != index);
        self.shows_the_ends().then_some(true).or_else(|| is_hidden().then_some(false))
    }

    /// The squares of the grid's own clues: those of the recipe's kind, and then the others.
    pub fn own_clues(&self, shape: &Problem) -> Result<[Vec<usize>; 2], NoMemory> {
        let numbers = memory::collected(self.written.iter().map(|given| given.index))?;
        let waypoints = memory::copied(shape.waypoints().in_order())?;
        let is_a_line = self.recipe.clues == Clues::Waypoints;
        Ok(if is_a_line { [waypoints, numbers] } else { [numbers, waypoints] })
    }
}
