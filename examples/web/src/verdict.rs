//! A tour, a route, or why there is none, ready to be drawn.

use crate::finding::Finding;
use crate::scene::{MOST_SIDE, Scene};
use alloc::vec::Vec;
use gridtour::{DynBoard, Square};
use serde::Serialize;

#[derive(Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// A board that is too large to draw has none.
    pub scene: Option<Scene>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Outcome {
    /// `only` says that another was asked for, and that there is none.
    Tour {
        squares: usize,
        ends: (Square, Square),
        closed: bool,
        only: bool,
    },
    Route {
        walk: bool,
        visits: usize,
        bound: usize,
        missed: Vec<Square>,
        ends: (Square, Square),
        closed: bool,
    },
    Refuted {
        why: Finding,
    },
}

impl Verdict {
    pub fn new(board: &DynBoard, outcome: Outcome) -> Self {
        let fits = board.width().max(board.height()) <= MOST_SIDE;
        Self { outcome, scene: fits.then(|| Scene::of(board)) }
    }
}
