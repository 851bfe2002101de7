//! A puzzle and a player's moves. Undo is the same game without its last move.

use crate::error::Error;
use crate::finding::Finding;
use crate::moves::Move;
use crate::puzzle::{Kind, Puzzle};
use crate::scene::{Scene, numbers, places, squares};
use alloc::vec::Vec;
use gridtour::{Cell, DynBoard, Square};
use serde::Serialize;

pub struct Game {
    pub kind: Kind,
    pub clues: DynBoard,
    /// The clues, and what the player has added.
    pub board: DynBoard,
}

/// All that the page shows of a game.
#[derive(Serialize)]
pub struct Position {
    pub scene: Scene,
    pub givens: Vec<Square>,
    pub conflicts: Vec<Finding>,
    /// The numbers that are not on the board yet, in order. A line has none.
    pub missing: Vec<i32>,
    pub solved: bool,
}

impl Game {
    pub fn new(Puzzle { kind, clues }: Puzzle) -> Self {
        Self { kind, board: clues.clone(), clues }
    }

    /// A move that is refused changes nothing. One that is only a mistake is not refused.
    pub fn play(&mut self, played: Move) -> Result<(), Error> {
        match played {
            Move::Place(square, number) => self.write(square, Cell::Number(number))?,
            Move::Erase(square) => self.write(square, Cell::Blank)?,
            Move::Link(..) | Move::Unlink(..) if !self.kind.is_a_line() => Err(Error::NoLine)?,
            Move::Link(from, to) | Move::Unlink(from, to) if !self.is_a_move(from, to) => {
                Err(Error::NotAMove(from, to))?;
            }
            Move::Link(from, to) => self.board.add_link(from, to)?,
            Move::Unlink(from, to) => _ = self.board.remove_link(from, to),
            Move::Restart => self.board = self.clues.clone(),
        }
        Ok(())
    }

    fn write(&mut self, square: Square, cell: Cell) -> Result<(), Error> {
        if self.kind.is_a_line() || self.clues.get(square) != Some(Cell::Blank) {
            return Err(Error::NotWritable(square));
        }
        Ok(self.board.set(square, cell)?)
    }

    fn is_a_move(&self, from: Square, to: Square) -> bool {
        self.clues.moves(from, self.kind.piece()).any(|reached| reached == to)
    }

    pub fn position(&self) -> Result<Position, Error> {
        let conflicts = self.kind.search(&self.board).conflicts()?;
        let (missing, is_full) = if self.kind.is_a_line() {
            (Vec::new(), self.board.links().len() + 1 == squares(&self.board).count())
        } else {
            let places = places(&self.board, 1);
            let missing = (1..).zip(&places).filter(|(_, place)| place.is_none());
            (missing.map(|(number, _)| number).collect(), !places.contains(&None))
        };
        Ok(Position {
            scene: Scene::of(&self.board),
            givens: numbers(&self.clues).map(|(_, square)| square).collect(),
            conflicts: conflicts.iter().map(Finding::of_conflict).collect(),
            missing,
            solved: is_full && conflicts.is_empty(),
        })
    }
}
