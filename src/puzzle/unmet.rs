//! Names the demand that a design fails on.

use super::demands::Demands;
use super::miss::Miss;
use super::recipe::Clues;
use crate::error::InputError;
use crate::grade::Grade;
use crate::square::Square;

/// The parts of [`InputError::UnmetRecipe`] that say what failed.
pub(crate) struct Unmet {
    pub demand: &'static str,
    pub cause: &'static str,
    pub square: Option<Square>,
    pub nearest: Option<u32>,
}

impl Unmet {
    pub fn new(demand: &'static str, cause: &'static str) -> Self {
        Self { demand, cause, square: None, nearest: None }
    }

    pub fn at(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }

    /// What a search failed on, if it came no nearer than `miss`.
    pub fn of(miss: Miss, demands: &Demands) -> Self {
        let fixed_by = match demands.recipe.clues {
            Clues::Holes => Some("holes"),
            _ => demands.clue_squares.is_some().then_some("clue_squares"),
        };
        let (demand, cause, nearest) = match miss {
            Miss::Rating(_, rating) => ("rating", "the rating was out of range", Some(rating)),
            Miss::Grade if demands.recipe.most_clues < usize::MAX => {
                ("grade", "no puzzle within `most_clues` had it", None)
            }
            Miss::Grade if demands.has_own_solution => {
                ("grade", "no choice of clues for this `solution` had it", None)
            }
            Miss::Grade => ("grade", "no puzzle had it; try another grade, board or recipe", None),
            Miss::Walls(walls) => ("walls", "so few clues needed more walls", Some(walls as u32)),
            Miss::Clues(clues) => ("most_clues", "more clues were needed", Some(clues as u32)),
            Miss::Hints(_) | Miss::Rules(_) => {
                let cause = "with just those clues, hints up to the grade did not finish the board";
                (fixed_by.unwrap_or("most_clues"), cause, None)
            }
            Miss::Ends if demands.recipe.most_clues == 2 && fixed_by.is_none() => {
                ("symmetry", "with two clues the solution must have it too, and none did", None)
            }
            Miss::Ends | Miss::Places => {
                let cause = "no solution had its ends where the clues allow";
                (fixed_by.unwrap_or("symmetry"), cause, None)
            }
        };
        Self { nearest, ..Self::new(demand, cause) }
    }

    pub fn into_error(self, grade: Grade, attempts: usize) -> InputError {
        let Self { demand, cause, square, nearest } = self;
        InputError::UnmetRecipe { grade, attempts, demand, cause, square, nearest }
    }
}
