//! Puts a question in every way, and compares each answer with the oracle's.

use super::case::Case;
use super::evidence;
use gridtour::Strategy::{Auto, Plain, Warnsdorff};
use gridtour::{Event, Search, Square, Tour, TourError};

pub const ORACLE_STEPS: usize = 30_000;

pub fn path(tour: &Tour) -> Vec<Square> {
    tour.squares().collect()
}

/// `search` puts the question of `case`, whose tours are `expected`.
pub fn check(case: &Case, search: &Search, expected: &[Vec<Square>]) {
    for strategy in [Auto, Warnsdorff, Plain] {
        let search = search.clone().strategy(strategy);
        let found = search.find();
        match &found {
            Ok(tour) => {
                assert!(expected.contains(&path(tour)), "{strategy:?} found\n{tour}");
                assert_eq!(tour.is_closed(), case.moves(tour.end()).contains(&tour.start()));
            }
            Err(TourError::Impossible(reason)) => {
                assert!(expected.is_empty(), "{strategy:?} claimed that {reason}");
                assert_eq!(evidence::confirm(case, reason), Ok(()), "{reason:?}");
            }
            Err(error) => panic!("{error}"),
        }
        let mut listed: Vec<_> = search.tours().unwrap().map(|tour| path(&tour.unwrap())).collect();
        listed.sort();
        assert_eq!(listed, expected, "{strategy:?}");
        assert_eq!(search.count().unwrap(), expected.len() as u128, "{strategy:?}");

        // `find` recurses natively, and `events` runs on the heap.
        let events: Vec<_> = search.events().unwrap().collect();
        let visits =
            events.iter().filter(|event| matches!(event, Event::Visit { .. })).count() as u64;
        match (events.last().unwrap(), found) {
            (Event::Found(tour), Ok(_)) if strategy == Auto => {
                assert!(expected.contains(&path(tour)));
            }
            (Event::Impossible(_), Err(_)) if strategy == Auto => {}
            (Event::Found(tour), Ok(found)) => assert_eq!((tour, visits), (&found, found.steps())),
            (Event::Impossible(reason), Err(TourError::Impossible(same))) => {
                assert_eq!(reason, &same);
            }
            other => panic!("{other:?}"),
        }
    }
}
