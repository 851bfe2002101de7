//! Finds and counts the tours of a question.

use crate::error::Error;
use crate::finding::Finding;
use crate::question::Question;
use crate::report::Report;
use crate::verdict::Verdict;
use alloc::vec::Vec;
use gridtour::{DynBoard, Limit, TourError};
use serde::Serialize;

/// The most that a count's tables may take. A phone ends a tab that asks for much more.
const MOST_MIB: usize = 256;

#[derive(Serialize)]
pub struct Tally {
    /// A count outgrows JavaScript's numbers, so it crosses in base 256, lowest byte first.
    pub bytes: Vec<u8>,
    /// Whether each closed tour counts once, and not once for each start and direction.
    pub cycles: bool,
}

pub fn find(question: &Question, seed: u32, report: Report) -> Result<Verdict, Error> {
    let (board, piece) = (question.board()?, &question.piece);
    match report.of(question.search(&board)).mixed().seed(seed.into()).find() {
        Ok(tour) => {
            let ends = (tour.start(), tour.end());
            Verdict::tour(&DynBoard::from_grid(&tour)?, piece, ends, tour.is_closed())
        }
        Err(TourError::Impossible(reason)) => {
            Verdict::no_tour(&board, piece, Finding::of_reason(&reason, &board))
        }
        Err(error) => Err(error.into()),
    }
}

pub fn count(question: &Question, report: Report) -> Result<Tally, Error> {
    let board = question.board()?;
    let search = report.of(question.search(&board)).max_memory(MOST_MIB << 20);
    let cycles = question.closed && question.ends(&board) == [None, None];
    match if cycles { search.count_cycles() } else { search.count() } {
        Ok(count) => Ok(Tally { bytes: count.to_bytes_le(), cycles }),
        Err(TourError::Limit(Limit::Memory)) => Err(Error::CountTooLarge { mib: MOST_MIB }),
        Err(error) => Err(error.into()),
    }
}
