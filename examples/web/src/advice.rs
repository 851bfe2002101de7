//! A hint: the next move and why, or else the mistake that stands in its way.

use crate::error::Error;
use crate::game::Game;
use crate::moves::Move;
use crate::puzzle::checked;
use crate::report::Report;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use gridtour::{Action, Cell, Hint, Square, Step, Tour};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Advice {
    pub is: Sort,
    /// All of it in one sentence.
    pub message: String,
    /// The move that follows the advice.
    pub play: String,
    /// The squares of that move.
    pub squares: Vec<Square>,
    /// Only a hint has any.
    pub steps: Vec<Step>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Hint,
    Mistake,
    /// A piece of the solution, where no hint can be given.
    Answer,
}

/// The advice for the square `at`, or else for the head of a line, or else for any square. It
/// is `None` if the game is solved.
pub fn advise(game: &Game, at: Option<Square>, report: Report) -> Result<Option<Advice>, Error> {
    let puzzle = checked(&game.kind.search(&game.clues))?;
    // gridtour gives no hint on top of a mistake.
    if let Some(mistake) = puzzle.mistakes(&game.board).into_iter().find_map(take_back) {
        return Ok(Some(mistake));
    }
    let (search, solution) = (report.of(puzzle.search_on(&game.board)), puzzle.solution());
    let Some(next) = next_in_order(game, solution) else { return Ok(None) };
    let head = if let Move::Link(head, _) = next { Some(head) } else { None };
    let hint = match at.or(head).map(|square| search.hint_at(square)).transpose()?.flatten() {
        None => search.hint()?,
        hint => hint,
    };
    Ok(Some(hint.as_ref().and_then(follow).unwrap_or_else(|| give_away(next))))
}

/// The advice to take back each of the player's mistakes.
pub fn review(game: &Game, report: Report) -> Result<Vec<Advice>, Error> {
    let puzzle = checked(&report.of(game.kind.search(&game.clues)))?;
    Ok(puzzle.mistakes(&game.board).into_iter().filter_map(take_back).collect())
}

impl Advice {
    fn new(is: Sort, message: String, play: Move) -> Self {
        Self { is, message, play: play.to_string(), squares: play.squares(), steps: Vec::new() }
    }
}

fn follow(hint: &Hint) -> Option<Advice> {
    let play = match hint.action {
        Action::Place { square, number, .. } => Move::Place(square, number),
        Action::Link { from, to, .. } => Move::Link(from, to),
        _ => return None,
    };
    Some(Advice { steps: hint.steps().to_vec(), ..Advice::new(Sort::Hint, hint.to_string(), play) })
}

fn take_back(mistake: Action) -> Option<Advice> {
    let (fault, play) = match mistake {
        Action::Place { square, number, .. } => {
            (format!("has {number} on {square:?}"), Move::Erase(square))
        }
        Action::Link { from, to, .. } => {
            (format!("joins {from:?} to {to:?}"), Move::Unlink(from, to))
        }
        _ => return None,
    };
    Some(Advice::new(Sort::Mistake, format!("no solution {fault}, so take it back"), play))
}

fn give_away(play: Move) -> Advice {
    let answer = match play {
        Move::Place(square, number) => format!("has {number} on {square:?}"),
        _ => format!("links {:?} to {:?}", play.squares()[0], play.squares()[1]),
    };
    let message = format!("no argument from here is short enough to follow; the solution {answer}");
    Advice::new(Sort::Answer, message, play)
}

/// The first number or link of the solution that the board lacks.
fn next_in_order(game: &Game, solution: &Tour) -> Option<Move> {
    let mut squares = solution.squares();
    if game.kind.is_a_line() {
        let mut links = squares.clone().zip(squares.skip(1));
        let is_drawn =
            |from: Square, to| game.board.links().any(|it| it == (from.min(to), from.max(to)));
        return links
            .find(|&(from, to)| !is_drawn(from, to))
            .map(|(from, to)| Move::Link(from, to));
    }
    let square = squares.find(|&square| game.board.get(square) == Some(Cell::Blank))?;
    let Some(Cell::Number(number)) = solution.get(square) else { return None };
    Some(Move::Place(square, number))
}
