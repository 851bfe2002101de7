//! The board and the piece that a visitor has set up.

use crate::error::{Error, limit_side};
use crate::piece::NamedPiece;
use crate::scene::{MOST_SIDE, Scene, squares};
use alloc::vec::Vec;
use core::str::FromStr;
use gridtour::{Cell, DynBoard, Search, Square, Topology};
use serde::Serialize;

#[derive(Clone, Copy)]
pub enum Shape {
    Rectangle(Topology),
    Hexagon,
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "rectangle" => Ok(Self::Rectangle(Topology::Flat)),
            "cylinder" => Ok(Self::Rectangle(Topology::Cylinder)),
            "torus" => Ok(Self::Rectangle(Topology::Torus)),
            "hexagon" => Ok(Self::Hexagon),
            _ => Err(Error::unknown("a shape", name)),
        }
    }
}

/// Whatever lies off the board is passed over, so that it comes back when the board grows again.
pub struct Question {
    pub piece: NamedPiece,
    pub shape: Shape,
    pub width: usize,
    pub height: usize,
    /// The cells along a side of a hexagon, which has no use for the width or the height.
    pub side: usize,
    pub holes: Vec<Square>,
    pub walls: Vec<(Square, Square)>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
}

/// A question before it has an answer.
#[derive(Serialize)]
pub struct Sketch {
    pub scene: Scene,
    /// The shape alone, whose holes are no part of the board.
    pub outline: Scene,
    pub start: Option<Square>,
    pub end: Option<Square>,
}

impl Question {
    fn outline(&self) -> Result<DynBoard, Error> {
        match self.shape {
            Shape::Rectangle(topology) => {
                limit_side(self.width, self.height, MOST_SIDE)?;
                let mut board = DynBoard::new(self.width, self.height)?;
                board.set_topology(topology);
                Ok(board)
            }
            Shape::Hexagon => {
                let across = self.side.saturating_mul(2).saturating_sub(1);
                limit_side(across, across, MOST_SIDE)?;
                Ok(DynBoard::hexagon(self.side)?)
            }
        }
    }

    pub fn board(&self) -> Result<DynBoard, Error> {
        let mut board = self.outline()?;
        for &hole in &self.holes {
            if is_blank(&board, hole) {
                board.set(hole, Cell::Hole)?;
            }
        }
        for &(one, other) in &self.walls {
            if is_blank(&board, one) && is_blank(&board, other) {
                board.add_wall(one, other)?;
            }
        }
        Ok(board)
    }

    /// The start and the end, where they are on `board`.
    pub fn ends(&self, board: &DynBoard) -> [Option<Square>; 2] {
        [self.start, self.end].map(|end| end.filter(|&square| is_blank(board, square)))
    }

    /// The search for a tour of `board`, which is this question's.
    pub fn search(&self, board: &DynBoard) -> Search {
        let mut search = Search::new(board, &self.piece.moves);
        let [start, end] = self.ends(board);
        if let Some(start) = start {
            search = search.start(start);
        }
        if let Some(end) = end {
            search = search.end(end);
        }
        if self.closed { search.closed() } else { search }
    }

    pub fn sketch(&self) -> Result<Sketch, Error> {
        let board = self.board()?;
        let [start, end] = self.ends(&board);
        Ok(Sketch { scene: Scene::of(&board), outline: Scene::of(&self.outline()?), start, end })
    }

    /// The squares with which `from` can share a wall. A wall stops a single step, in either
    /// direction, and one that is there already can always be taken away.
    pub fn wall_partners(&self, from: Square) -> Result<Vec<Square>, Error> {
        let (board, open) = (self.board()?, self.outline()?);
        let steps = self.piece.moves.clone().with_reach(1);
        let has_step = |from, to| open.moves(from, &steps).any(|reached| reached == to);
        let has_wall = |to| board.walls().any(|wall| wall == (from, to) || wall == (to, from));
        let is_partner = |&to: &Square| has_step(from, to) || has_step(to, from) || has_wall(to);
        Ok(squares(&board).filter(is_partner).collect())
    }
}

fn is_blank(board: &DynBoard, square: Square) -> bool {
    board.get(square) == Some(Cell::Blank)
}
