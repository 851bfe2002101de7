//! Finds a tour of a question, or the best route where there is none.

use crate::error::Error;
use crate::finding::Finding;
use crate::question::Question;
use crate::report::Report;
use crate::scene::Scene;
use crate::verdict::{Outcome, Verdict};
use alloc::vec::Vec;
use gridtour::{DynBoard, Search, Square, Tour, TourError};

/// The most that the tables of a count or a route may take. A phone ends a tab that asks for much
/// more.
pub const MOST_MIB: usize = 256;

/// If the line of a tour is `shown`, it gives another if there is one.
pub fn find(
    question: &Question,
    seed: u32,
    shown: &[(Square, Square)],
    report: Report,
) -> Result<Verdict, Error> {
    let board = question.board()?;
    let search = report.of(question.search(&board)).mixed().seed(seed.into());
    let first = match search.find() {
        Ok(tour) => tour,
        Err(error) => return refuted(&board, error),
    };
    let is_a_loop = question.is_any_loop(&board);
    let is_new = |tour: &Tour| !follows(tour, shown, is_a_loop);
    let mut other = None;
    if !is_new(&first) {
        let mut tours = if is_a_loop { search.cycles() } else { search.tours() }?;
        other = tours
            .find(|tour| tour.as_ref().map_or(true, is_new))
            .transpose()
            .map_err(TourError::from)?;
    }
    let tour = other.unwrap_or(first);
    let (ends, closed) = ((tour.start(), tour.end()), tour.is_closed());
    let outcome =
        Outcome::Tour { squares: tour.square_count(), ends, closed, only: !is_new(&tour) };
    Ok(Verdict::new(&DynBoard::from_grid(&tour)?, outcome))
}

/// Whether a tour goes along a line. A loop does wherever it starts, and whichever way it runs.
fn follows(tour: &Tour, line: &[(Square, Square)], is_a_loop: bool) -> bool {
    if line.len() + 1 != tour.square_count() {
        return false;
    }
    let squares: Vec<_> = tour.squares().collect();
    let mut next: Vec<_> =
        squares.iter().copied().zip(squares.iter().copied().cycle().skip(1)).collect();
    if !is_a_loop {
        next.pop();
    }
    next.sort_unstable();
    let has = |pair| next.binary_search(&pair).is_ok();
    line.iter().all(|&(from, to)| has((from, to)) || is_a_loop && has((to, from)))
}

/// The shortest `walk`, or else the longest path.
pub fn route(question: &Question, walk: bool, report: Report) -> Result<Verdict, Error> {
    let board = question.board()?;
    let search = report.of(question.search(&board)).max_memory(MOST_MIB << 20);
    let route = match if walk { Search::walk } else { Search::longest }(&search) {
        Ok(route) => route,
        Err(error) => return refuted(&board, error),
    };
    let squares: Vec<_> = route.squares().collect();
    let (visits, bound, closed) = (squares.len(), route.bound(), route.is_closed());
    let (missed, ends) = (route.missed().collect(), (squares[0], squares[visits - 1]));
    let line = squares.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let scene = Scene { line, ..Scene::of(&DynBoard::from_grid(&route)?) };
    Ok(Verdict {
        outcome: Outcome::Route { walk, visits, bound, missed, ends, closed },
        scene: Some(scene),
    })
}

fn refuted(board: &DynBoard, error: TourError) -> Result<Verdict, Error> {
    let TourError::Impossible(reason) = error else { return Err(error.into()) };
    Ok(Verdict::new(board, Outcome::Refuted { why: Finding::of_reason(&reason, board) }))
}
