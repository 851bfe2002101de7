//! The options that say what kind of puzzle to make.

use crate::common::{self, Outcome};
use clap::{Args, ValueEnum};
use gridtour::{CustomPiece, DynBoard, Grade, Puzzle, Recipe, Search, Square, Symmetry};
use std::ops::RangeInclusive;

/// Any of these asks for a puzzle that a person can solve.
#[derive(Args, Default, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Kind {
    /// How hard to make it, or several grades for the seeds to take in turn; the options below
    /// imply medium
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    grade: Vec<Level>,
    /// Give waypoints in place of numbers, as in Zip
    #[arg(long)]
    pub waypoints: bool,
    /// Give only the start, and cut holes
    #[arg(long, conflicts_with = "waypoints")]
    pub holes: bool,
    /// Add up to this many walls, or "unlimited"
    #[arg(long, value_name = "COUNT", value_parser = count)]
    walls: Option<usize>,
    /// Give at most this many numbers or waypoints; 2 with unlimited walls makes a maze
    #[arg(long, value_name = "COUNT")]
    most_clues: Option<usize>,
    /// Make the clues look the same after a half turn
    #[arg(long)]
    symmetric: bool,
    /// Make the clues look the same after this turn or mirror; give it again for several
    #[arg(long, value_parser = common::symmetry())]
    symmetry: Vec<Symmetry>,
    /// Leave out the first number and the last
    #[arg(long, conflicts_with = "waypoints")]
    hide_ends: bool,
    /// Keep the rating within a range, such as 70-90
    #[arg(long, value_name = "LOW-HIGH", value_parser = range)]
    rating: Option<RangeInclusive<u32>>,
    /// Put the clues on exactly the outermost rows and columns
    #[arg(long)]
    rim: bool,
    /// Put the clues on exactly these squares; give it once for each
    #[arg(long, value_name = "ROW,COL", value_parser = common::square, conflicts_with = "rim")]
    clue: Vec<Square>,
    /// Keep the line that is numbered in this file, in whole or in part, as the solution
    #[arg(long, value_name = "FILE", value_parser = common::board)]
    solution: Option<DynBoard>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

fn count(text: &str) -> Result<usize, std::num::ParseIntError> {
    if text == "unlimited" { Ok(usize::MAX) } else { text.parse() }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    common::pair(text, '-').map(|(low, high)| low..=high).ok_or("expected LOW-HIGH, such as 70-90")
}

/// What is asked of any board.
pub struct Question {
    pub piece: CustomPiece,
    pub closed: bool,
}

impl Question {
    pub fn on(&self, board: &DynBoard) -> Search {
        let search = Search::new(board, &self.piece);
        if self.closed { search.closed() } else { search }
    }
}

impl Kind {
    fn recipe(&self, seed: u64) -> Recipe {
        let mut recipe = match (self.waypoints, self.holes) {
            (true, _) => Recipe::waypoints(),
            (_, true) => Recipe::holes(),
            _ => Recipe::numbers(),
        };
        let half_turn = self.symmetric.then_some(Symmetry::HalfTurn);
        recipe = self.symmetry.iter().copied().chain(half_turn).fold(recipe, Recipe::symmetry);
        recipe = self.walls.into_iter().fold(recipe, Recipe::walls);
        recipe = self.most_clues.into_iter().fold(recipe, Recipe::most_clues);
        recipe = self.rating.clone().into_iter().fold(recipe, Recipe::rating);
        recipe = if self.hide_ends { recipe.hide_ends() } else { recipe };
        recipe.grade(match self.grade.get((seed % self.grade.len().max(1) as u64) as usize) {
            Some(Level::Easy) => Grade::Easy,
            Some(Level::Medium) | None => Grade::Medium,
            Some(Level::Hard) => Grade::Hard,
            Some(Level::Expert) => Grade::Expert,
        })
    }

    pub fn generate(&self, question: &Question, shape: &DynBoard, seed: u64) -> Outcome<Puzzle> {
        let mut design = question.on(shape).seed(seed).design(self.recipe(seed));
        if let Some(drawn) = &self.solution {
            design = design.solution(&question.on(drawn).seed(seed).mixed().find()?);
        }
        if self.rim {
            let (low, right) = (shape.height() - 1, shape.width() - 1);
            let is_outermost =
                |&(row, col): &Square| [0, low].contains(&row) || [0, right].contains(&col);
            design = design.clue_squares(common::squares(shape).filter(is_outermost));
        } else if !self.clue.is_empty() {
            design = design.clue_squares(self.clue.iter().copied());
        }
        Ok(design.generate()?)
    }
}
