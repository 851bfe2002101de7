//! Long lists, on boards too large for the oracle, against the counts of the sweep.

use crate::common::case::Case;
use crate::common::random::boards;
use crate::common::{blank, config, validate};
use gridtour::{King, Knight, Piece, Search, Tour, Tours, Wazir};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::HashSet;

/// The length of a list, whose tours must be valid and all different.
fn checked_length(tours: Tours, piece: &impl Piece) -> u128 {
    let mut seen = HashSet::<Tour>::new();
    for tour in tours.map(Result::unwrap) {
        assert_eq!(validate(&tour, tour.start(), piece).unwrap().is_closed(), tour.is_closed());
        assert!(seen.insert(tour));
    }
    seen.len() as u128
}

#[test]
fn a_long_list_is_as_long_as_its_count() {
    let (mut runner, cases) = (TestRunner::new(config(1200)), boards(36));
    let mut long = 0;
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let cycles =
            Case { start: None, end: None, waypoints: Vec::new(), ..case.clone() }.search();
        let tours = case.search();
        let lists = [
            (tours.clone().max_steps(50_000).count(), tours.tours()),
            (cycles.clone().max_steps(50_000).count_cycles(), cycles.cycles()),
        ];
        for (count, list) in lists {
            if let Some(count) = count.ok().filter(|count| *count > 100 && *count < 5000) {
                assert_eq!(count, checked_length(list.unwrap(), &case.piece()), "{case:?}");
                long += 1;
            }
        }
    }
    assert!(long >= 50, "{long}");
}

#[test]
fn published_cycles_are_all_listed() {
    let length = |board, piece: &dyn Piece| {
        checked_length(Search::new(&board, piece).cycles().unwrap(), &piece)
    };
    assert_eq!(length(blank(6, 6), &Knight), 9862);
    assert_eq!(length(blank(5, 4), &King), 50_354);
    // These have more squares than a word has bits.
    assert_eq!(length(blank(3, 26), &Wazir), 1 << 12);
}
