//! Limits hold from the first moment, however many moves a piece has.
//!
//! Reading all the moves of one of these boards takes from minutes to hours. The watcher's calls
//! measure the work, since one comes after each few thousand moves.

use crate::common::{blank, validate};
use gridtour::Strategy::{Auto, Plain, Warnsdorff};
use gridtour::{Cell, CustomPiece, DynBoard, Event, Limit, Queen, Rook, Search, TourError};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

fn lopsided_queen() -> CustomPiece {
    CustomPiece::new([(0, 3)]).or(Queen)
}

fn many_leaps() -> CustomPiece {
    CustomPiece::new((-80_000..80_000).map(|right| (0, right)))
}

fn with(mut board: DynBoard, cells: &[((usize, usize), Cell)]) -> DynBoard {
    for &(square, cell) in cells {
        board.set(square, cell).unwrap();
    }
    board
}

fn searches() -> Vec<Search> {
    let (square, row) = (blank(400, 400), blank(100_000, 1));
    let (hole, number) = (((0, 399), Cell::Hole), ((0, 7), Cell::Number(3)));
    let holed_row = with(row.clone(), &[((0, 99_999), Cell::Hole)]);
    let leaps = many_leaps();
    // Each leap is undone by a slide, and only a look at every square can tell.
    let undone = CustomPiece::new((1..80_000).map(|right| (0, right))).or(Rook);
    vec![
        Search::new(&square, lopsided_queen()),
        Search::new(&with(square, &[hole, number]), lopsided_queen()),
        Search::new(&row, &leaps),
        Search::new(&with(row, &[number]), &leaps).closed(),
        Search::new(&holed_row, leaps.with_reach(usize::MAX)),
        Search::new(&holed_row, undone),
    ]
}

type Job = fn(&Search) -> Option<TourError>;

const JOBS: [Job; 5] = [
    |search| search.find().err(),
    |search| search.count().err(),
    |search| search.puzzle().err(),
    |search| search.tours().unwrap().find_map(Result::err).map(TourError::from),
    |search| match search.events().unwrap().last() {
        Some(Event::Limit(limit)) => Some(limit.into()),
        _ => None,
    },
];

/// The search, stopped at this call to its watcher.
fn stopped_at(search: Search, last_call: usize) -> Search {
    let calls = AtomicUsize::new(0);
    search.watch(
        move |_| {
            if calls.fetch_add(1, Relaxed) + 1 < last_call { Continue(()) } else { Break(()) }
        },
    )
}

#[test]
fn a_step_limit_alone_bounds_the_work() {
    for (nth, search) in searches().into_iter().enumerate() {
        let textbook = [Plain, Warnsdorff].map(|strategy| (strategy, JOBS[0]));
        for (strategy, job) in JOBS.map(|job| (Auto, job)).into_iter().chain(textbook) {
            let search = stopped_at(search.clone().strategy(strategy).max_steps(1), 5000);
            assert_eq!(job(&search), Some(Limit::Steps.into()), "search {nth}, {strategy:?}");
        }
    }
}

#[test]
fn a_watcher_can_stop_the_work_before_the_search() {
    for (nth, search) in searches().into_iter().enumerate() {
        for (strategy, job) in [(Auto, JOBS[1]), (Auto, JOBS[4]), (Warnsdorff, JOBS[0])] {
            let search = stopped_at(search.clone().strategy(strategy), 20);
            assert_eq!(job(&search), Some(Limit::Stopped.into()), "search {nth}, {strategy:?}");
        }
    }
}

#[test]
fn the_watcher_is_called_at_every_step_that_reads_very_many_moves() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    let search = Search::new(&blank(100_000, 1), many_leaps()).strategy(Plain).max_steps(50);
    let search = search.watch(move |progress| {
        counter.fetch_add(usize::from(progress.steps > 0), Relaxed);
        Continue(())
    });
    assert_eq!(search.find(), Err(Limit::Steps.into()));
    assert!(calls.load(Relaxed) >= 50);
}

#[test]
fn a_slider_with_one_more_leap_is_toured_in_linear_steps() {
    let search = Search::new(&blank(1000, 1000), lopsided_queen()).max_steps(2_000_000);
    let tour = stopped_at(search, 5000).find().unwrap();
    assert!(validate(&tour, tour.start(), lopsided_queen()).is_ok());
}
