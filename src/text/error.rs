//! Why text could not be read, and where.

use super::signs::{LINE_BREAKS, line_ends, offset};
use crate::error::InputError;
use crate::memory::NoMemory;
use alloc::string::String;
use thiserror::Error;

/// Text that is not a board, a list of moves, a piece or a count, or that could mean more than one.
///
/// ```
/// let error = "1 2 3\n4 - 6".parse::<gridtour::DynBoard>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 3));
/// assert_eq!(error.kind(), gridtour::ParseErrorKind::AmbiguousMark);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ParseError {
    line: usize,
    column: usize,
    cause: Cause,
}

impl ParseError {
    /// The line of the fault, counted from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character of that line at which the fault begins, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there, for a program that words its own messages.
    #[must_use]
    pub fn kind(&self) -> ParseErrorKind {
        match self.cause {
            Cause::Input(InputError::NoSquares) => ParseErrorKind::Empty,
            Cause::Input(InputError::HasRules)
            | Cause::Rule(_)
            | Cause::UnknownRule(_)
            | Cause::DrawnWall
            | Cause::UnknownTopology(_)
            | Cause::SecondTopology
            | Cause::SecondWaypoints
            | Cause::WaypointOutOfOrder
            | Cause::NotRowAndColumn(_)
            | Cause::NotAPair(_)
            | Cause::RunOn => ParseErrorKind::Rule,
            Cause::Input(_) => ParseErrorKind::Size,
            Cause::UnknownMark(_) | Cause::LabelOrMark(_) => ParseErrorKind::UnknownMark,
            Cause::AmbiguousMark(_)
            | Cause::TwoMarks(..)
            | Cause::SecondEnd
            | Cause::SpaceInMap => ParseErrorKind::AmbiguousMark,
            Cause::HugeNumber(_) | Cause::LongCount => ParseErrorKind::NumberTooLarge,
            Cause::NotAPiece(_) => ParseErrorKind::NotAPiece,
            Cause::NotACount => ParseErrorKind::NotACount,
            Cause::Ragged { .. } => ParseErrorKind::Ragged,
            Cause::WrongSizeLine { .. }
            | Cause::WrongMapSize { .. }
            | Cause::SizeOrRow
            | Cause::HalfFrame
            | Cause::RowOrColumn
            | Cause::Staggered
            | Cause::NotStaggered
            | Cause::SpareColumn
            | Cause::SpareRow
            | Cause::EmptyLine
            | Cause::GapBesideTitle
            | Cause::SecondBoard
            | Cause::TallOrSeveral
            | Cause::Labels
            | Cause::Index
            | Cause::Header(_)
            | Cause::OutOfOrder => ParseErrorKind::AmbiguousLayout,
            Cause::TooDeep | Cause::Unclosed | Cause::Misplaced(_) | Cause::SecondList => {
                ParseErrorKind::Brackets
            }
            Cause::NotASquare(_) | Cause::Coordinates => ParseErrorKind::NotASquare,
            Cause::OffBoard { .. } => ParseErrorKind::OffBoard,
        }
    }
}

/// The kinds of [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The board has no squares.
    Empty,
    /// The board is too large for the limit or for memory, or is not the size of its `Board`.
    Size,
    /// A field is not a number, a blank or a hole.
    UnknownMark,
    /// A field is a blank in some sources and a hole in others, or the text has two marks where one
    /// would do.
    AmbiguousMark,
    /// A number does not fit an `i32`, or a count has over a million digits.
    NumberTooLarge,
    /// The rows differ in length.
    Ragged,
    /// A line, a label or a frame may be part of the board, or may not; or the text has several
    /// boards or lists of moves.
    AmbiguousLayout,
    /// Brackets and commas do not make a list of rows.
    Brackets,
    /// A name in a list of moves is not a square such as `a1`.
    NotASquare,
    /// A square in a list of moves is off the board.
    OffBoard,
    /// A topology, a wall, a link or a waypoint is miswritten, or is one that the board cannot
    /// have; or a line may be a rule of some other kind.
    Rule,
    /// A term of a piece is neither a name nor a move.
    NotAPiece,
    /// A count is not plain digits.
    NotACount,
}

/// Each `String` is an [`excerpt`], and is escaped as it is printed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Input(InputError),
    #[error(
        "{0:?} is not a number, a blank (.) or a hole (#); declare a mark with `Marks::blank`, `Marks::hole`, `Marks::start` or `Marks::end`"
    )]
    UnknownMark(String),
    #[error(
        "{0:?} is a blank in some sources and a hole in others; declare which with `Marks::blank` or `Marks::hole`"
    )]
    AmbiguousMark(String),
    #[error(
        "{0:?} and {1:?} both stand here, so one may be a blank and the other a hole; declare either with `Marks::blank` or `Marks::hole`"
    )]
    TwoMarks(String, String),
    #[error(
        "{0:?} is not a number, and may be one of some labels that do not plainly count from a or 1; remove the labels, or declare a mark with `Marks::blank`, `Marks::hole`, `Marks::start` or `Marks::end`"
    )]
    LabelOrMark(String),
    #[error("{0:?} does not fit an i32")]
    HugeNumber(String),
    #[error(
        "this row has {found} cells, but the first has {expected}{}",
        if *is_drawn { "; spaces hold no square, so write # for each hole, or read staggered rows with `Marks::hex`" } else { "" }
    )]
    Ragged { expected: usize, found: usize, is_drawn: bool },
    #[error(
        "the size line {line:?} does not match the board below, which is {width} wide and {height} high; if it is a row, write # for each square that it lacks, or read staggered rows with `Marks::hex`"
    )]
    WrongSizeLine { line: String, width: usize, height: usize },
    #[error("this does not match the map below, which is {width} wide and {height} high")]
    WrongMapSize { width: usize, height: usize },
    #[error(
        "this may be a size line or a row; write a size as 3x4, and put one above this line if it is a row"
    )]
    SizeOrRow,
    #[error(
        "a bar on one side of every row may be a frame or a column of blanks; frame both sides, or write . for a blank"
    )]
    HalfFrame,
    #[error(
        "a separator at the edge of every line may be spare, or may stand for a column of blanks; give a size line such as 3x4, or write . for each blank"
    )]
    SpareColumn,
    #[error(
        "a last line of nothing but separators may be spare, or may be a row of blanks; give a size line such as 3x4, or write . for each blank"
    )]
    SpareRow,
    #[error(
        "in a single column, an empty line may be a gap or a blank; remove it, or write . for a blank"
    )]
    EmptyLine,
    #[error(
        "each row lies half a cell to one side of the last, as hexagons do; read them with `Marks::hex`, or line up the columns"
    )]
    Staggered,
    #[error(
        "in staggered rows each lies half a cell to one side of the last, and this one does not"
    )]
    NotStaggered,
    #[error(
        "an empty row under a title or over a footer may be a gap or a row of blanks; remove it, or write . for a blank"
    )]
    GapBesideTitle,
    #[error("a space in a map may be a hole or a blank; write # for a hole, and . for a blank")]
    SpaceInMap,
    #[error(
        "a second board begins here; read one board at a time or, if this is all one, close the gap"
    )]
    SecondBoard,
    #[error("a second board begins here, and is out of place after the list of rows")]
    SecondList,
    #[error(
        "these lines may be one tall row or several rows; give a size line, or write . for each blank"
    )]
    TallOrSeveral,
    #[error("these may be labels, but they are not plainly labels that fit the board; remove them")]
    Labels,
    #[error(
        "the first row or column counts 1, 2, 3 and the rest repeats its numbers, so they may be labels; remove them, or give a size line if they are squares"
    )]
    Index,
    #[error(
        "{0:?} is no title, but a header that may change what the rows mean; remove it, and choose the piece or the rules to match"
    )]
    Header(String),
    #[error("brackets are nested deeper than a list of rows needs")]
    TooDeep,
    #[error(
        "a list with one entry on each line may be a row or a column; put brackets round each row"
    )]
    RowOrColumn,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("{0:?} is out of place in a list of rows")]
    Misplaced(String),
    #[error("{0:?} is not a square such as a1")]
    NotASquare(String),
    #[error(
        "pairs of numbers differ from source to source in their axes and in where they count from; give (row, col) from 0 to `DynBoard::from_squares`, or write squares such as a1"
    )]
    Coordinates,
    #[error("this number does not follow the last; list the moves of one tour, in order")]
    OutOfOrder,
    #[error("{name:?} is off a board {width} wide and {height} high")]
    OffBoard { name: String, width: usize, height: usize },
    #[error("{0}")]
    Rule(InputError),
    #[error(
        "{0:?} may be a rule, but the rules are `walls:`, `links:`, `waypoints:` and `topology:` with flat, cylinder or torus; correct the line or remove it, and write holes and ends on the board"
    )]
    UnknownRule(String),
    #[error(
        "the frame is drawn differently here, which may be a wall; draw it evenly, and list the walls on a line such as `walls: 0,1-1,1`"
    )]
    DrawnWall,
    #[error("{0:?} is not a topology; write flat, cylinder or torus")]
    UnknownTopology(String),
    #[error("an earlier line names another topology")]
    SecondTopology,
    #[error(
        "the numbers on the board are the waypoints already; give them in one way or the other"
    )]
    SecondWaypoints,
    #[error(
        "waypoints count up from 1, but this number is repeated, or the one before it is missing"
    )]
    WaypointOutOfOrder,
    #[error("a tour has one start and one end, and an earlier square has this mark too")]
    SecondEnd,
    #[error("{0:?} does not begin with a square such as 2,3: its row and its column, from 0")]
    NotRowAndColumn(String),
    #[error("{0:?} does not begin with two squares and a dash between, such as 2,3-2,4")]
    NotAPair(String),
    #[error("these numbers may be squares or not; put a space between squares, as in 0,0 2,3")]
    RunOn,
    #[error(
        "{0:?} is not a piece; write knight, king, wazir, hex, rook, bishop, queen, camel, zebra, giraffe, antelope, a leaper such as 2,3 or one move such as move(-1,0), and join several with +"
    )]
    NotAPiece(String),
    #[error("a count is written with the digits 0 to 9 alone, such as 1728")]
    NotACount,
    #[error("a count is read with at most 1,000,000 digits")]
    LongCount,
}

impl Cause {
    pub fn at(self, place: &str) -> Fault<'_> {
        Fault { place, cause: self }
    }
}

/// A cause, and the slice of the text where it lies.
pub(super) struct Fault<'a> {
    place: &'a str,
    cause: Cause,
}

/// It has no place, and is reported at the start of the text.
impl From<NoMemory> for Fault<'_> {
    fn from(error: NoMemory) -> Self {
        Cause::Input(error.into()).at("")
    }
}

impl Fault<'_> {
    pub fn within(self, text: &str) -> ParseError {
        let before = text.get(..offset(text, self.place)).unwrap_or("");
        let line = 1 + line_ends(before);
        let column = 1 + before.chars().rev().take_while(|c| !LINE_BREAKS.contains(c)).count();
        ParseError { line, column, cause: self.cause }
    }
}

/// The beginning of a token, short enough for a message.
pub(super) fn excerpt(token: &str) -> String {
    const LONGEST: usize = 16;
    match token.char_indices().nth(LONGEST) {
        Some((end, _)) => [&token[..end], "..."].concat(),
        None => token.into(),
    }
}
