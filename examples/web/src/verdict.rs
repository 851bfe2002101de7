//! A tour, or why there is none, ready to be drawn and saved.

use crate::error::Error;
use crate::finding::Finding;
use crate::piece::NamedPiece;
use crate::scene::{MOST_SIDE, Scene, squares};
use alloc::string::{String, ToString};
use gridtour::{DynBoard, Square, Svg};
use serde::Serialize;

/// Past this side, a picture's numbers are too small to read.
const MOST_NUMBERED_SIDE: usize = 30;

#[derive(Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// A board that is too large to draw has none.
    pub drawing: Option<Drawing>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Outcome {
    Tour { squares: usize, start: Square, end: Square, closed: bool },
    Refuted { why: Finding },
}

#[derive(Serialize)]
pub struct Drawing {
    pub scene: Scene,
    /// The text of an SVG file.
    pub picture: String,
}

impl Verdict {
    pub fn tour(
        board: &DynBoard,
        piece: &NamedPiece,
        (start, end): (Square, Square),
        closed: bool,
    ) -> Result<Self, Error> {
        let outcome = Outcome::Tour { squares: squares(board).count(), start, end, closed };
        Ok(Self { outcome, drawing: draw(board, piece, closed)? })
    }

    pub fn no_tour(board: &DynBoard, piece: &NamedPiece, why: Finding) -> Result<Self, Error> {
        Ok(Self { outcome: Outcome::Refuted { why }, drawing: draw(board, piece, false)? })
    }
}

fn draw(board: &DynBoard, piece: &NamedPiece, closed: bool) -> Result<Option<Drawing>, Error> {
    let side = board.width().max(board.height());
    if side > MOST_SIDE {
        return Ok(None);
    }
    let mut picture = Svg::new(board)?.numbers(side <= MOST_NUMBERED_SIDE);
    if piece.is_hex {
        picture = picture.hex();
    }
    if closed {
        picture = picture.closed();
    }
    Ok(Some(Drawing { scene: Scene::of(board), picture: picture.to_string() }))
}
