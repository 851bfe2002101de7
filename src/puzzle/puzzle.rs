//! A puzzle that is ready to play.

use crate::board::{DynBoard, Tour};
use crate::grade::Grade;
use crate::piece::CustomPiece;
use crate::square::Square;

/// A board with one solution and a known grade, and all that makes the solution the only one: the
/// piece's moves, `closed`, `first_number`, `start` and `end`.
///
/// It comes from [`generate`](crate::Search::generate) or [`to_puzzle`](crate::Search::to_puzzle).
///
/// ```
/// use gridtour::{DynBoard, Grade, King, Recipe, Search};
///
/// let puzzle = Search::new(&DynBoard::new(6, 6)?, King).closed().generate(Recipe::numbers())?;
/// assert_eq!(puzzle.grade(), Grade::Medium);
/// assert_eq!(&puzzle.search().find()?, puzzle.solution());
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) board: DynBoard,
    pub(crate) solution: Tour,
    pub(crate) grade: Grade,
    /// `None` in a puzzle that was stored in version 1.
    pub(crate) question: Option<Question>,
}

/// What a puzzle asks of its board. The first number is that of its solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Question {
    pub piece: CustomPiece,
    pub closed: bool,
    pub start: Option<Square>,
    pub end: Option<Square>,
}

impl Puzzle {
    /// What the player is given. The board alone does not hold the piece or the setters, so ask
    /// about it through [`search`](Self::search) or [`search_on`](Self::search_on).
    #[must_use]
    pub fn board(&self) -> &DynBoard {
        &self.board
    }

    /// The board's only tour, which has the board's rules.
    #[must_use]
    pub fn solution(&self) -> &Tour {
        &self.solution
    }

    /// What [`Search::grade`](crate::Search::grade) says of the puzzle's [`search`](Self::search).
    #[must_use]
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether the move from the last square to the first is part of the solution. Without a
    /// question, it is if there is such a move.
    pub(super) fn is_closed(&self) -> bool {
        self.question.as_ref().map_or(self.solution.closed, |question| question.closed)
    }
}
