//! A puzzle that is ready to play.

use crate::board::{DynBoard, Tour};
use crate::grade::Grade;

/// A board with one solution and a known grade, from [`generate`](crate::Search::generate).
///
/// ```
/// use gridtour::{DynBoard, Grade, King, Recipe, Search};
///
/// let puzzle = Search::new(&DynBoard::new(6, 6)?, King).generate(Recipe::numbers())?;
/// assert_eq!(puzzle.grade(), Grade::Medium);
/// assert_eq!(&Search::new(puzzle.board(), King).find()?, puzzle.solution());
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) board: DynBoard,
    pub(crate) solution: Tour,
    pub(crate) grade: Grade,
}

impl Puzzle {
    /// What the player is given. It does not say which piece it is for, what the first number is,
    /// or whether the tour is closed, so ask about it as you asked for it.
    #[must_use]
    pub fn board(&self) -> &DynBoard {
        &self.board
    }

    /// The board's only tour, which has the board's rules.
    #[must_use]
    pub fn solution(&self) -> &Tour {
        &self.solution
    }

    /// What [`Search::grade`](crate::Search::grade) says of the board.
    #[must_use]
    pub fn grade(&self) -> Grade {
        self.grade
    }
}
