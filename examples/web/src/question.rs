//! The board and the piece that a visitor has set up.

use crate::error::{Error, limit_side};
use crate::piece::NamedPiece;
use crate::scene::{MOST_SIDE, Scene, squares};
use crate::shape::Shape;
use alloc::vec::Vec;
use gridtour::{Cell, DynBoard, Search, Square, Symmetry};
use serde::Serialize;

/// Whatever lies off the board is passed over, so that it comes back when the board grows again. So
/// is a wall that does not bind the piece.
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
    pub symmetry: Option<Symmetry>,
}

/// A question before it has an answer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    pub scene: Scene,
    /// The shape alone, whose holes are no part of the board.
    pub outline: Scene,
    pub start: Option<Square>,
    pub end: Option<Square>,
    /// The walls on the board that do not bind the piece, and are not in the scene.
    pub idle_walls: usize,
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
            Shape::Hexagon if !self.piece.is_hex => Err(Error::NotHex),
            Shape::Hexagon => {
                let across = self.side.saturating_mul(2).saturating_sub(1);
                limit_side(across, across, MOST_SIDE)?;
                Ok(DynBoard::hexagon(self.side)?)
            }
        }
    }

    pub fn board(&self) -> Result<DynBoard, Error> {
        let mut board = self.with_every_wall()?;
        self.piece.drop_idle_walls(&mut board)?;
        Ok(board)
    }

    fn with_every_wall(&self) -> Result<DynBoard, Error> {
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

    /// The start and the end, where they are on `board`. A closed tour comes back to its start, so
    /// an end on that square asks for nothing more.
    pub fn ends(&self, board: &DynBoard) -> [Option<Square>; 2] {
        let end = self.end.filter(|_| !self.closed || self.end != self.start);
        [self.start, end].map(|end| end.filter(|&square| is_blank(board, square)))
    }

    /// Whether it asks for a closed tour with no start and no end.
    pub fn is_any_loop(&self, board: &DynBoard) -> bool {
        self.closed && self.ends(board) == [None, None]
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
        if let Some(symmetry) = self.symmetry {
            search = search.symmetric(symmetry);
        }
        if self.closed { search.closed() } else { search }
    }

    pub fn sketch(&self) -> Result<Sketch, Error> {
        let mut board = self.with_every_wall()?;
        let idle_walls = self.piece.drop_idle_walls(&mut board)?;
        let [start, end] = self.ends(&board);
        Ok(Sketch {
            scene: Scene::of(&board),
            outline: Scene::of(&self.outline()?),
            start,
            end,
            idle_walls,
        })
    }

    /// The squares with which `from` can share a wall.
    pub fn wall_partners(&self, from: Square) -> Result<Vec<Square>, Error> {
        let open = self.outline()?;
        Ok(squares(&self.board()?)
            .filter(|&to| self.piece.is_bound_by((from, to), &open))
            .collect())
    }
}

fn is_blank(board: &DynBoard, square: Square) -> bool {
    board.get(square) == Some(Cell::Blank)
}
