//! A hint: the next step and why, or else the mistake that stands in its way.

use crate::error::Error;
use crate::game::Game;
use crate::moves::Move;
use crate::report::Report;
use crate::scene::squares;
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use gridtour::{Action, Cell, Square, Tour};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Advice {
    pub message: String,
    /// The move that follows the advice.
    pub play: String,
    /// The squares of that move.
    pub squares: Vec<Square>,
    /// The squares that the argument rests on.
    pub because: Vec<Square>,
}

/// `None` if the game is solved.
pub fn advise(game: &Game, report: Report) -> Result<Option<Advice>, Error> {
    // gridtour gives no hint on top of a mistake. The puzzle has one solution, which shows where.
    if let Some(advice) = mistake(game, &game.kind.search(&game.clues).find()?) {
        return Ok(Some(advice));
    }
    let Some(hint) = report.of(game.kind.search(&game.board)).hint()? else { return Ok(None) };
    let (play, squares) = match hint.action {
        Action::Place { square, number, .. } => (Move::Place(square, number), vec![square]),
        Action::Link { from, to, .. } => (Move::Link(from, to), vec![from, to]),
        _ => return Ok(None),
    };
    Ok(Some(Advice {
        message: hint.to_string(),
        play: play.to_string(),
        squares,
        because: hint.because,
    }))
}

fn mistake(game: &Game, solution: &Tour) -> Option<Advice> {
    for square in squares(&game.board) {
        if let Some(Cell::Number(number)) = game.board.get(square)
            && solution.square_of(number) != Some(square)
        {
            let message = format!("no solution has {number} on {square:?}, so take it back");
            let (play, squares) = (Move::Erase(square).to_string(), vec![square]);
            return Some(Advice { message, play, squares, because: Vec::new() });
        }
    }
    for (one, other) in game.board.links() {
        if let (Some(Cell::Number(from)), Some(Cell::Number(to))) =
            (solution.get(one), solution.get(other))
            && from.abs_diff(to) != 1
        {
            let message = format!("no solution joins {one:?} to {other:?}, so take that back");
            let (play, squares) = (Move::Unlink(one, other).to_string(), vec![one, other]);
            return Some(Advice { message, play, squares, because: Vec::new() });
        }
    }
    None
}
