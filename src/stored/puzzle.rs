//! A puzzle: its board, its solution and its grade.

use super::version::Version;
use crate::board::{DynBoard, Rows, Size, Tour};
use crate::grade::Grade;
use crate::puzzle::Puzzle;
use crate::square::{Cell, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields, expecting = "a puzzle")]
struct Record<B, T> {
    version: Version,
    grade: Grade,
    board: B,
    solution: T,
}

#[derive(Debug, Error)]
enum Misfit {
    #[error("the solution is {} wide and {} high, but the board is {} wide and {} high", .0.width, .0.height, .1.width, .1.height)]
    Size(Size, Size),
    #[error("the solution does not fit the board's number or hole at {0:?}")]
    Cell(Square),
    #[error("the solution does not have the board's topology, walls, links and waypoints")]
    Rules,
    #[error("a puzzle's grade runs from easy to expert")]
    Guesswork,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, solution, grade, question: _ } = self;
        Record { version: Version, grade: *grade, board, solution }.serialize(serializer)
    }
}

/// Checks that the solution fits the board. A puzzle does not know its piece, so its grade, and
/// that it has no other solution, are taken on trust.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: Version, grade, board, solution } =
            Record::deserialize(deserializer)?;
        check(&board, &solution, grade).map_err(de::Error::custom)?;
        Ok(Self { board, solution, grade, question: None })
    }
}

fn check(board: &DynBoard, solution: &Tour, grade: Grade) -> Result<(), Misfit> {
    let size = Size { width: solution.width(), height: solution.height() };
    if size != board.size() {
        return Err(Misfit::Size(size, board.size()));
    }
    let fits = |square| match (board.get(square), solution.get(square)) {
        (Some(Cell::Blank), Some(Cell::Number(_))) => true,
        (given, solved) => given == solved,
    };
    if let Some(square) = size.squares().find(|&square| !fits(square)) {
        Err(Misfit::Cell(square))
    } else if Rows::rules(solution) != board.rules() {
        Err(Misfit::Rules)
    } else if grade == Grade::Guesswork {
        Err(Misfit::Guesswork)
    } else {
        Ok(())
    }
}
