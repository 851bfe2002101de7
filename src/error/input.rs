//! What can be wrong with a question.

use crate::square::Square;
#[cfg(feature = "puzzles")]
use alloc::format;
use thiserror::Error;

/// The input is not a question that has an answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InputError {
    /// The grid is empty, or all holes.
    #[error("the grid has no squares")]
    NoSquares,
    /// The rows differ in length.
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// The length of row 0.
        expected: usize,
        /// The length of `row`.
        found: usize,
    },
    /// The grid has more than 2<sup>28</sup> squares.
    #[error("a grid {width} wide and {height} high passes the limit of 2^28 squares")]
    #[non_exhaustive]
    TooLarge {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A [`MoveTable`](crate::MoveTable) would pass 2<sup>28</sup> moves.
    #[error("a table of up to {moves} moves passes the limit of 2^28; use `moves` instead")]
    #[non_exhaustive]
    TooManyMoves {
        /// The moves that the piece has on a board of this size without holes.
        moves: u64,
    },
    /// The allocator refused the memory for a copy or a table of the grid.
    #[error("there is not enough memory for a grid of this size")]
    OutOfMemory,
    /// The grid is not the size of the [`Board`](crate::Board) that should hold it.
    #[error("the grid is {} wide and {} high, but the board is {} wide and {} high", found.0, found.1, expected.0, expected.1)]
    #[non_exhaustive]
    WrongSize {
        /// The board's width and height.
        expected: (usize, usize),
        /// The grid's width and height.
        found: (usize, usize),
    },
    /// The grid has rules, and a [`Board`](crate::Board) cannot hold them.
    #[error("a `Board` cannot hold walls, links, waypoints or joined edges; use a `DynBoard`")]
    HasRules,
    /// A square lies outside the grid.
    #[error("(row, col) {square:?} is off a board {width} wide and {height} high")]
    #[non_exhaustive]
    OffBoard {
        /// The square.
        square: Square,
        /// The grid's width.
        width: usize,
        /// The grid's height.
        height: usize,
    },
    /// A wall or a link joins a square to itself.
    #[error("a wall or a link needs two squares, but this one has {square:?} twice")]
    #[non_exhaustive]
    SameSquare {
        /// The square.
        square: Square,
    },
    /// A square is named twice as a waypoint.
    #[error("{square:?} is a waypoint twice, but a tour visits it once")]
    #[non_exhaustive]
    RepeatedWaypoint {
        /// The square.
        square: Square,
    },
    /// There is only one waypoint.
    #[error(
        "{square:?} is the only waypoint, but the tour needs one to start on and one to end on"
    )]
    #[non_exhaustive]
    LoneWaypoint {
        /// The square.
        square: Square,
    },
    /// A start or an end is a hole.
    #[error("{square:?} is a hole")]
    #[non_exhaustive]
    OnHole {
        /// The hole.
        square: Square,
    },
    /// A number does not fit the type that must hold it: `i32` on a board, `i128` in an error.
    #[error("the number at {square:?} is too far from zero")]
    #[non_exhaustive]
    NumberTooLarge {
        /// Where the number stands.
        square: Square,
    },
    /// The last number of the tour would not fit an `i32`.
    #[error("numbering {squares} squares from {first} passes the largest i32")]
    #[non_exhaustive]
    FirstNumberTooLarge {
        /// The first number.
        first: i32,
        /// The number of squares.
        squares: usize,
    },
    /// A given number is not one of the tour's.
    #[error("{number} at {square:?} is outside the tour's numbers, {first} to {last}{}", mark_hint((*number).into()))]
    #[non_exhaustive]
    NumberOutOfRange {
        /// The given number.
        number: i32,
        /// Where it stands.
        square: Square,
        /// The tour's first number.
        first: i32,
        /// The tour's last number.
        last: i32,
    },
    /// Two squares are given one number. A start or an end counts as a given.
    #[error("{number} is given to both {first:?} and {second:?}{}", mark_hint((*number).into()))]
    #[non_exhaustive]
    RepeatedNumber {
        /// The number.
        number: i32,
        /// One square that has it.
        first: Square,
        /// The other.
        second: Square,
    },
    /// One square is given two numbers: by a start or an end, or by a list that names it twice.
    #[error("{square:?} cannot hold both {first} and {second}")]
    #[non_exhaustive]
    ConflictingNumbers {
        /// The square.
        square: Square,
        /// The number that it had.
        first: i32,
        /// The number that it was then given.
        second: i32,
    },
    /// A question about cycles was given a start, an end, a number or a waypoint.
    #[error(
        "`{question}` takes no `start`, `end`, number or waypoint, since a cycle has none, but {square:?} is given one; use `closed()` with `tours` or `count`"
    )]
    #[non_exhaustive]
    NumberedCycle {
        /// The start, the end, the numbered square or the first waypoint.
        square: Square,
        /// The name of the question.
        question: &'static str,
    },
    /// A question about routes was put to a board with a number, a link or a waypoint.
    #[error(
        "`{question}` takes no number, link or waypoint, but {square:?} has {clue}; clear it, and fix the ends with `start` and `end`"
    )]
    #[non_exhaustive]
    RouteWithClue {
        /// The name of the question.
        question: &'static str,
        /// The kind of clue, in words.
        clue: &'static str,
        /// A square that has it.
        square: Square,
    },
    /// The counts at each height were asked of a board that is not the same at every height.
    #[error("`{question}` takes a blank rectangle or cylinder, but {square:?} has {feature}")]
    #[non_exhaustive]
    NotAStrip {
        /// The name of the question.
        question: &'static str,
        /// What is in the way, in words.
        feature: &'static str,
        /// A square that has it.
        square: Square,
    },
    /// A symmetry was asked for that the board as a whole or the piece lacks.
    #[error("`symmetric` cannot use the {symmetry}, since {cause}")]
    #[cfg(feature = "search")]
    #[non_exhaustive]
    NoSuchSymmetry {
        /// The symmetry.
        symmetry: crate::symmetry::Symmetry,
        /// What is in the way, in words.
        cause: &'static str,
    },
    /// A symmetry was asked for that a hole, a wall, a link or a waypoint breaks.
    #[error(
        "the board lacks the {symmetry} that `symmetric` asks for: the {feature} at {square:?} has no match at {image:?}"
    )]
    #[cfg(feature = "search")]
    #[non_exhaustive]
    BrokenSymmetry {
        /// The symmetry.
        symmetry: crate::symmetry::Symmetry,
        /// What breaks it, in words.
        feature: &'static str,
        /// A square that has it.
        square: Square,
        /// Where the symmetry takes that square.
        image: Square,
    },
    /// A setter was used with a question that has no way to obey it.
    #[error("`{question}` cannot obey `{setter}`; ask without it")]
    #[non_exhaustive]
    RefusedSetter {
        /// The name of the setter.
        setter: &'static str,
        /// The name of the question.
        question: &'static str,
    },
    /// The index given to [`part`](crate::Search::part) is not below the number of parts.
    #[error(
        "there is no part {index} of {of}; parts count from 0, so the index must be less than {of}"
    )]
    #[non_exhaustive]
    NoSuchPart {
        /// The part asked for.
        index: usize,
        /// The number of parts.
        of: usize,
    },
    /// A board that was to be a [`Puzzle`](crate::Puzzle) has more than one solution.
    #[error(
        "the board has several solutions, which differ at {square:?}; `uniqueness` shows two, and `puzzle` adds numbers until one is left"
    )]
    #[non_exhaustive]
    SeveralSolutions {
        /// A square that two of them number differently.
        square: Square,
    },
    /// A question was put about a [`Puzzle`](crate::Puzzle) that was stored in version 1.
    #[error("this puzzle was stored without its piece; give it one with `Puzzle::with_piece`")]
    NoPiece,
    /// The piece given to [`with_piece`](crate::Puzzle::with_piece) cannot play the solution.
    #[error("the puzzle's solution joins {from:?} and {to:?}, and this piece cannot")]
    #[non_exhaustive]
    WrongPiece {
        /// One square of the move.
        from: Square,
        /// The other.
        to: Square,
    },
    /// A puzzle was to be made on a board that leaves a player nothing to do.
    #[error(
        "the board is solved already, and a puzzle keeps all that its board has; clear the numbers or links that should be hidden"
    )]
    AlreadySolved,
    /// A [`Recipe`](crate::Recipe) or a [`Design`](crate::Design) gave no puzzle. No limit was in
    /// the way: it is the board or the design that must change.
    #[error(
        "{}: {cause}{}{}",
        match attempts {
            0 => format!("the design cannot meet `{demand}`"),
            _ => format!("gave up on `{demand}` after {attempts} attempts at the grade `{grade}`"),
        },
        square.map(|square| format!(", at {square:?}")).unwrap_or_default(),
        nearest.map(|nearest| format!("; the nearest had {nearest}")).unwrap_or_default()
    )]
    #[cfg(feature = "puzzles")]
    #[non_exhaustive]
    UnmetRecipe {
        /// The grade asked for.
        grade: crate::grade::Grade,
        /// How many solutions were tried, which is no proof that there is no puzzle. It is 0 if the
        /// cause was plain without a search.
        attempts: usize,
        /// The name of the demand that failed, such as `grade`, `most_clues` or `solution`.
        demand: &'static str,
        /// What was in the way, in words.
        cause: &'static str,
        /// The square at fault, if there is one.
        square: Option<Square>,
        /// For `rating`, `most_clues` and `walls`, the figure of the attempt that came nearest.
        nearest: Option<u32>,
    },
    /// A [`Recipe`](crate::Recipe) asks for `Guesswork`, where no rules vouch for the solution.
    #[error("a recipe's grade runs from easy to expert; for a harder puzzle, use `puzzle()`")]
    GuessworkRecipe,
    /// A `timeout` was set on `wasm32-unknown-unknown`, without the `web` feature.
    #[error(
        "a timeout needs a clock, and bare WebAssembly has none; turn on gridtour's `web` feature, or use `max_steps`"
    )]
    NoClock,
}

/// Many sources write 0 or -1 for a blank or a hole.
pub(super) fn mark_hint(number: i128) -> &'static str {
    match number {
        0 | -1 => {
            "; it may be a mark for a blank or a hole, which `Marks::blank` or `Marks::hole` can declare"
        }
        _ => "",
    }
}
