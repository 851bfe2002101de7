//! A puzzle: its grade, its board, its solution and, from version 2, its question.

use super::grown::{self, Grown};
use super::version::Version;
use super::whole::Whole;
use crate::board::{DynBoard, Rows, Size, Tour};
use crate::conflicts::Conflict;
use crate::error::InputError;
use crate::grade::Grade;
use crate::piece::CustomPiece;
use crate::puzzle::{Puzzle, Question};
use crate::square::{Cell, Square};
use serde::de::{self, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version<2>,
    grade: Grade,
    board: DynBoard,
    solution: Tour,
    question: Option<QuestionRecord<CustomPiece>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Question", deny_unknown_fields, expecting = "a puzzle's question")]
struct QuestionRecord<P> {
    piece: P,
    closed: bool,
    start: Option<Whole<Square>>,
    end: Option<Whole<Square>>,
}

#[derive(Debug, Error)]
enum Misfit {
    #[error("the solution is {} wide and {} high, but the board is {} wide and {} high", .0.width, .0.height, .1.width, .1.height)]
    Size(Size, Size),
    #[error("the solution does not fit the board's number or hole at {0:?}")]
    Cell(Square),
    #[error("the solution does not have the board's topology, walls, links and waypoints")]
    Rules,
    #[error("in version 1, a puzzle's grade runs from easy to expert")]
    Guesswork,
    #[error("a puzzle has a `question` in version 2, and none in version 1")]
    Version,
    #[error("the solution does not answer the puzzle's `question`: {0}")]
    Conflict(Conflict),
    #[error("in `question`: {0}")]
    Question(#[from] InputError),
}

/// A puzzle that was opened from version 1 has no question, and is written as it was.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, solution, grade, question } = self;
        let (version, len) = match question {
            Some(_) => (Version::<2>::LATEST, Record::FIELDS.len()),
            None => (Version::FIRST, Record::FIELDS.len() - 1),
        };
        let mut record = serializer.serialize_struct(Record::NAME, len)?;
        record.serialize_field("version", &version)?;
        record.serialize_field("grade", grade)?;
        record.serialize_field("board", board)?;
        record.serialize_field("solution", solution)?;
        if let Some(Question { ref piece, closed, start, end }) = *question {
            let [start, end] = [start, end].map(|end| end.map(Whole));
            record.serialize_field("question", &QuestionRecord { piece, closed, start, end })?;
        }
        record.end()
    }
}

/// Checks that the solution fits the board and answers the question. The grade, and that there is
/// no other solution, would take a search, and are taken on trust.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version, grade, board, solution, question } = Record::read(deserializer)?;
        let question = question.map(|QuestionRecord { piece, closed, start, end }| Question {
            piece,
            closed,
            start: start.map(|Whole(square)| square),
            end: end.map(|Whole(square)| square),
        });
        let puzzle = Self { board, solution, grade, question };
        check_board(&puzzle)
            .and_then(|()| check_question(&puzzle, version))
            .map_err(de::Error::custom)?;
        Ok(puzzle)
    }
}

impl Grown for Record {
    const NAME: &str = "Puzzle";
    const FIELDS: &[&str] = &["version", "grade", "board", "solution", "question"];
    const EXPECTED: &str = "a puzzle";

    fn in_order<'de, A: SeqAccess<'de>>(
        version: Version<2>,
        mut fields: A,
    ) -> Result<Self, A::Error> {
        Ok(Self {
            version,
            grade: grown::next(&mut fields, "grade")?,
            board: grown::next(&mut fields, "board")?,
            solution: grown::next(&mut fields, "solution")?,
            question: if version == Version::FIRST { None } else { fields.next_element()? },
        })
    }
}

fn check_question(puzzle: &Puzzle, version: Version<2>) -> Result<(), Misfit> {
    match &puzzle.question {
        question if question.is_some() == (version == Version::FIRST) => Err(Misfit::Version),
        Some(question) => {
            puzzle.first_conflict(question)?.map(Misfit::Conflict).map_or(Ok(()), Err)
        }
        None if puzzle.grade == Grade::Guesswork => Err(Misfit::Guesswork),
        None => Ok(()),
    }
}

fn check_board(Puzzle { board, solution, .. }: &Puzzle) -> Result<(), Misfit> {
    let size = solution.size;
    if size != board.size() {
        return Err(Misfit::Size(size, board.size()));
    }
    let fits = |square| match (board.get(square), solution.get(square)) {
        (Some(Cell::Blank), Some(Cell::Number(_))) => true,
        (given, solved) => given == solved,
    };
    if let Some(square) = size.squares().find(|&square| !fits(square)) {
        Err(Misfit::Cell(square))
    } else if Rows::rules(solution) != &board.rules {
        Err(Misfit::Rules)
    } else {
        Ok(())
    }
}
