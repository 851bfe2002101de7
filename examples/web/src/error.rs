//! Why a call gave no answer.

use crate::wording::{beside_controls, of_an_address};
use alloc::string::String;
use gridtour::{InputError, ParseError, Square, TourError};
use thiserror::Error;

/// JavaScript receives this as an `Error` with the same message.
#[derive(Debug, PartialEq, Error)]
pub enum Error {
    #[error("{}", of_an_address(.0))]
    Input(#[from] InputError),
    #[error("{}", of_an_address(.0))]
    Parse(#[from] ParseError),
    #[error("{}", of_an_address(.0))]
    Tour(#[from] TourError),
    #[error("{}", beside_controls(.0))]
    Pasted(ParseError),
    #[error("the text gives the board other joined edges than the chosen shape has")]
    TwoShapes,
    #[error("only the Hex piece moves on a hexagon")]
    NotHex,
    #[error("this page takes boards of up to {most} squares a side, and this one has {side}")]
    TooLarge { side: usize, most: usize },
    #[error("this page reads up to {most} bytes of text, and this is {length}")]
    TooLong { length: usize, most: usize },
    #[error(
        "the count gave up, because it needs more than this page's {mib} MiB; try a narrower board"
    )]
    CountTooLarge { mib: usize },
    #[error("a Hidato or a Numbrix has numbers, and no links or waypoints")]
    NotNumbers,
    #[error("a Zip has waypoints, and no numbers or links")]
    NotWaypoints,
    #[error("a Maze has two waypoints, and no numbers or links")]
    NotAMaze,
    #[error("a Fill has the number 1, and no other number, link or waypoint")]
    NotAStart,
    #[error("gave up after {attempts} attempts; try another grade, size or pattern of clues")]
    Unmet { attempts: usize },
    #[error("no puzzle may have several solutions, and this has two that differ on {0:?}")]
    Ambiguous(Square),
    #[error("{0:?} is not a square that the player can write on")]
    NotWritable(Square),
    #[error("no move joins {0:?} and {1:?}")]
    NotAMove(Square, Square),
    #[error("only a Zip or a Maze is played with a line")]
    NoLine,
    #[error("“{found}” is not {expected}")]
    Unknown { expected: &'static str, found: String },
}

impl Error {
    pub fn unknown(expected: &'static str, found: &str) -> Self {
        /// Enough to know the text by.
        const QUOTED: usize = 40;
        Self::Unknown { expected, found: found.chars().take(QUOTED).collect() }
    }
}

/// Refuses a board whose longer side passes `most`.
pub fn limit_side(width: usize, height: usize, most: usize) -> Result<(), Error> {
    let side = width.max(height);
    if side > most { Err(Error::TooLarge { side, most }) } else { Ok(()) }
}

/// Refuses text of more than `most` bytes.
pub fn limit_text(text: &str, most: usize) -> Result<(), Error> {
    if text.len() > most { Err(Error::TooLong { length: text.len(), most }) } else { Ok(()) }
}
