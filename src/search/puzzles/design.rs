//! What a designer asks for, beyond a recipe.

use super::generating;
use super::solutions::Solutions;
use crate::board::Tour;
use crate::error::InputError;
use crate::grade::Grade;
use crate::memory;
use crate::puzzle::{Clues, Demands, Made, Puzzle, Recipe};
use crate::run::TourError;
use crate::search::Search;
use crate::square::Square;
use alloc::vec::Vec;

/// A [`Recipe`] for one board, to which you can add the solution or the squares of the clues.
///
/// It comes from [`Search::design`], and keeps that search's setters and limits.
///
/// ```
/// use gridtour::{Cell, DynBoard, Recipe, Search, Wazir};
///
/// let squares = (0..9).flat_map(|row| (0..9).map(move |col| (row, col)));
/// let rim = squares.filter(|&(row, col)| row % 8 == 0 || col % 8 == 0);
/// let search = Search::new(&DynBoard::new(9, 9)?, Wazir);
/// let numbrix = search.design(Recipe::numbers()).clue_squares(rim).generate()?;
/// assert_eq!(numbrix.board().get((1, 1)), Some(Cell::Blank));
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Design {
    search: Search,
    recipe: Recipe,
    solution: Option<Tour>,
    /// Their indices, sorted.
    clue_squares: Option<Result<Vec<usize>, InputError>>,
}

impl Search {
    /// Makes a puzzle with exactly one solution, at the recipe's grade, so hints finish it.
    ///
    /// It keeps the grid's holes, numbers and rules, and the solution keeps to a start or an end.
    /// Each attempt costs a [`find`](Self::find), and several times what grading does. Most
    /// recipes need only one or a few. [`Recipe`] and [`Puzzle`] have examples.
    ///
    /// # Errors
    /// The same as [`find`](Self::find), or [`InputError::UnmetRecipe`], which names the demand
    /// that failed, or [`InputError::GuessworkRecipe`], or [`InputError::AlreadySolved`].
    pub fn generate(&self, recipe: Recipe) -> Result<Puzzle, TourError> {
        self.design(recipe).generate()
    }

    /// Begins a puzzle whose solution, or whose pattern of clues, is your own. [`Design`] has an
    /// example.
    pub fn design(&self, recipe: Recipe) -> Design {
        Design { search: self.clone(), recipe, solution: None, clue_squares: None }
    }

    /// The indices of some squares, sorted, and each once.
    fn indices(&self, squares: &mut dyn Iterator<Item = Square>) -> Result<Vec<usize>, InputError> {
        let graph = &self.setup()?.graph;
        let mut is_listed: Vec<bool> = memory::zeroed(graph.area())?;
        for square in squares {
            is_listed[graph.index_of(square)?] = true;
        }
        Ok(memory::collected(graph.indices().filter(|&index| is_listed[index]))?)
    }
}

impl Design {
    /// Makes this line the solution. It is numbered from the search's first number.
    ///
    /// It must answer the search, whose walls and other rules stand in place of its own. For
    /// [`Recipe::holes`] it may miss squares, and those are the holes. To get a `Tour` from a line
    /// that you have drawn, in whole or in part, [`find`](Search::find) one on it.
    ///
    /// ```
    /// use gridtour::{DynBoard, Recipe, Search, Wazir};
    ///
    /// let drawn: DynBoard = "1 2 3 4\n12 13 14 5\n11 16 15 6\n10 9 8 7".parse()?;
    /// let spiral = Search::new(&drawn, Wazir).find()?;
    /// let design = Search::new(&DynBoard::new(4, 4)?, Wazir).design(Recipe::numbers());
    /// assert_eq!(design.solution(&spiral).generate()?.solution(), &spiral);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution(mut self, line: &Tour) -> Self {
        self.solution = Some(line.clone());
        self
    }

    /// Puts a number on exactly these squares, or for [`Recipe::waypoints`] a waypoint. The grade
    /// is then a ceiling.
    ///
    /// The first number and the last are shown only if they fall on these squares. Waypoints always
    /// mark both ends, so the solution begins and ends on them. A second call replaces the first.
    pub fn clue_squares(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.clue_squares = Some(self.search.indices(&mut squares.into_iter()));
        self
    }

    /// Makes the puzzle, which has exactly one solution.
    ///
    /// Where few solutions meet the design, it improves one by small changes, which may take some
    /// thousands of attempts.
    ///
    /// # Errors
    /// The same as [`Search::generate`], or a clue's square is a hole or off the board.
    pub fn generate(&self) -> Result<Puzzle, TourError> {
        let Self { search, recipe, solution, clue_squares } = self;
        search.refuse_a_selection("generate")?;
        if recipe.grade == Grade::Guesswork {
            return Err(InputError::GuessworkRecipe.into());
        }
        let clue_squares = clue_squares.clone().transpose()?;
        let (mut job, written) = match recipe.clues {
            Clues::Holes => search.begin_on_shape()?,
            Clues::Numbers | Clues::Waypoints => search.begin_on_puzzle()?,
        };
        let has_own_solution = solution.is_some();
        let demands = &Demands { recipe: *recipe, written, clue_squares, has_own_solution };
        let solutions = Solutions::new(job.problem, solution.as_ref(), demands, &mut job.budget)?;
        let Made { board, solution, grade } = generating::generate(&solutions, &mut job.budget)?;
        Ok(Puzzle { board, solution, grade, question: Some(search.question()?) })
    }
}
