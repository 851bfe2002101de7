//! Makes a puzzle, and reads one that came in an address.

use crate::error::{Error, limit_side, limit_text};
use crate::pattern::Pattern;
use crate::report::Report;
use crate::scene::{numbers, squares};
use alloc::string::ToString;
use core::str::FromStr;
use gridtour::{
    CustomPiece, DynBoard, Grade, InputError, King, Recipe, Search, Square, TourError, Wazir,
};
use serde::{Serialize, Serializer};

/// The longest side of a puzzle. Past this, a finger covers several squares.
const MOST_SIDE: usize = 20;

/// Room for the largest puzzle with every wall that it can have.
const MOST_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Hidato,
    Numbrix,
    Zip,
    /// A Zip with walls, and no waypoints but its ends.
    Maze,
    /// A Numbrix with holes, and no number but the first.
    Fill,
}

/// A puzzle travels as the text of its clues, and not as its seed. Every later gridtour reads that
/// text, but may make another puzzle from the seed.
#[derive(Debug, Serialize)]
pub struct Puzzle {
    pub kind: Kind,
    #[serde(serialize_with = "as_text")]
    pub clues: DynBoard,
}

impl Kind {
    pub fn piece(self) -> CustomPiece {
        let none = CustomPiece::default();
        if self == Self::Hidato { none.or(King) } else { none.or(Wazir) }
    }

    /// Whether it is played by drawing a line, and not by writing numbers.
    pub fn is_a_line(self) -> bool {
        matches!(self, Self::Zip | Self::Maze)
    }

    pub fn search(self, board: &DynBoard) -> Search {
        Search::new(board, self.piece())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "hidato" => Ok(Self::Hidato),
            "numbrix" => Ok(Self::Numbrix),
            "zip" => Ok(Self::Zip),
            "maze" => Ok(Self::Maze),
            "fill" => Ok(Self::Fill),
            _ => Err(Error::unknown("hidato, numbrix, zip, maze or fill", name)),
        }
    }
}

pub fn parse_grade(name: &str) -> Result<Grade, Error> {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
    let named = grades.into_iter().find(|grade| grade.to_string() == name);
    named.ok_or_else(|| Error::unknown("a grade", name))
}

impl Puzzle {
    pub fn make(
        kind: Kind,
        side: usize,
        grade: Grade,
        seed: u32,
        pattern: Pattern,
        report: Report,
    ) -> Result<Self, Error> {
        limit_side(side, side, MOST_SIDE)?;
        let recipe = match kind {
            Kind::Hidato | Kind::Numbrix => Recipe::numbers(),
            Kind::Zip => Recipe::waypoints().walls(side),
            Kind::Maze => Recipe::waypoints().most_clues(2).walls(usize::MAX),
            Kind::Fill => Recipe::holes(),
        }
        .grade(grade);
        let board = DynBoard::new(side, side)?;
        let search = report.of(kind.search(&board)).seed(seed.into());
        let is_on_the_rim =
            |square: &Square| [0, side - 1].iter().any(|at| [square.0, square.1].contains(at));
        let design = match pattern {
            Pattern::Anywhere => search.design(recipe),
            Pattern::Symmetric(symmetry) => search.design(recipe.symmetry(symmetry)),
            Pattern::Rim => {
                search.design(recipe).clue_squares(squares(&board).filter(is_on_the_rim))
            }
        };
        let puzzle = design.generate().map_err(|error| match error {
            TourError::Input(InputError::UnmetRecipe { attempts, .. }) => Error::Unmet { attempts },
            error => error.into(),
        })?;
        Ok(Self { kind, clues: puzzle.board().clone() })
    }

    pub fn read(kind: Kind, text: &str) -> Result<Self, Error> {
        limit_text(text, MOST_BYTES)?;
        let clues: DynBoard = text.parse()?;
        limit_side(clues.width(), clues.height(), MOST_SIDE)?;
        let has_numbers = numbers(&clues).next().is_some();
        let (has_waypoints, has_links) = (!clues.waypoints().is_empty(), clues.links().len() > 0);
        match kind {
            Kind::Zip if has_numbers || has_links || !has_waypoints => Err(Error::NotWaypoints),
            Kind::Maze if has_numbers || has_links || clues.waypoints().len() != 2 => {
                Err(Error::NotAMaze)
            }
            Kind::Fill
                if has_waypoints || has_links || !numbers(&clues).map(|held| held.0).eq([1]) =>
            {
                Err(Error::NotAStart)
            }
            Kind::Hidato | Kind::Numbrix if has_waypoints || has_links || !has_numbers => {
                Err(Error::NotNumbers)
            }
            _ => Ok(Self { kind, clues }),
        }
    }

    /// Grades the puzzle, and proves that it has exactly one solution.
    pub fn grade(&self, report: Report) -> Result<Grade, Error> {
        Ok(checked(&report.of(self.kind.search(&self.clues)))?.grade())
    }
}

/// The clues of a question with their only solution. Their grade may be `Guesswork`.
pub fn checked(search: &Search) -> Result<gridtour::Puzzle, Error> {
    search.to_puzzle().map_err(|error| match error {
        TourError::Input(InputError::SeveralSolutions { square, .. }) => Error::Ambiguous(square),
        error => error.into(),
    })
}

fn as_text<S: Serializer>(board: &DynBoard, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&board.to_string())
}
