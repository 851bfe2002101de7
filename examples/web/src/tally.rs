//! Counts the tours of a question, and says what counts as one.

use crate::error::Error;
use crate::question::Question;
use crate::report::Report;
use crate::scene::squares;
use crate::tour::MOST_MIB;
use alloc::vec::Vec;
use gridtour::{DynBoard, Limit, TourError};
use serde::Serialize;

#[derive(Serialize)]
pub struct Tally {
    /// A count outgrows JavaScript's numbers, so it crosses in base 256, lowest byte first.
    pub bytes: Vec<u8>,
    pub counts: Unit,
}

/// What counts once.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    Numberings,
    /// Wherever each starts, and whichever way it runs.
    Loops,
    /// Wherever each starts. The piece has a move that it cannot undo, so direction counts.
    OneWayLoops,
    /// From one given square, so that each loop counts twice.
    BothWays,
}

pub fn count(question: &Question, report: Report) -> Result<Tally, Error> {
    let board = question.board()?;
    let search = report.of(question.search(&board)).max_memory(MOST_MIB << 20);
    let given = question.ends(&board).iter().flatten().count();
    let if_reversible =
        |unit| if is_reversible(question, &board) { unit } else { Unit::OneWayLoops };
    let (count, counts) = match (question.closed, given, squares(&board).nth(2)) {
        (false, ..) | (true, 2, _) | (true, 1, None) => (search.count(), Unit::Numberings),
        // A cycle needs three squares, but two have a closed tour: there, and back.
        (true, 0, None) => {
            (squares(&board).take(1).fold(search, gridtour::Search::start).count(), Unit::Loops)
        }
        (true, 0, _) => (search.count_cycles(), if_reversible(Unit::Loops)),
        (true, ..) => (search.count(), if_reversible(Unit::BothWays)),
    };
    match count {
        Ok(count) => Ok(Tally { bytes: count.to_bytes_le(), counts }),
        Err(TourError::Limit(Limit::Memory)) => Err(Error::CountTooLarge { mib: MOST_MIB }),
        Err(error) => Err(error.into()),
    }
}

fn is_reversible(question: &Question, board: &DynBoard) -> bool {
    let moves = |from| board.moves(from, &question.piece.moves);
    squares(board).all(|from| moves(from).all(|to| moves(to).any(|back| back == from)))
}
