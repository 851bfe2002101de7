//! The counts at every height, against those that are made one by one.

use crate::common::case::Case;
use crate::common::random::rays;
use crate::common::{blank, board, config};
use gridtour::{Cell, Count, CountsByHeight, King, Knight, Limit, Search, Topology, Wazir};
use proptest::prelude::*;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

fn all_of(counts: CountsByHeight) -> Vec<Count> {
    counts.map(Result::unwrap).collect()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn each_height_has_its_own_count(
        (width, rays) in (1..=4usize, rays()),
        (is_round, closed) in any::<(bool, bool)>(),
    ) {
        let topology = if is_round { Topology::Cylinder } else { Topology::Flat };
        let search = |height| {
            let cells = vec![vec![Cell::Blank; width]; height];
            Case { cells, rays: rays.clone(), topology, closed, ..Case::default() }.search().max_steps(300_000)
        };
        for (height, count) in (1..).zip(search(9).counts_by_height().unwrap()) {
            if let (Ok(count), Ok(alone)) = (count, search(height).count()) {
                prop_assert_eq!(count, alone, "at {}", height);
            }
        }
        for (height, count) in (1..).zip(search(9).cycle_counts_by_height().unwrap()) {
            if let (Ok(count), Ok(alone)) = (count, search(height).count_cycles()) {
                prop_assert_eq!(count, alone, "at {}", height);
            }
        }
    }
}

/// These have layers that are large enough for the lookahead and the mirror.
#[test]
fn wider_strips_agree_with_their_transposes() {
    for (width, height) in [(4, 12), (5, 10)] {
        let alone = |height| Search::new(&blank(height, width), Knight).count().unwrap();
        let counts = Search::new(&blank(width, height), Knight).counts_by_height().unwrap();
        assert_eq!(all_of(counts), (1..=height).map(alone).collect::<Vec<_>>());
    }
    let alone = |height| Search::new(&blank(height, 7), King).count_cycles().unwrap();
    let counts = Search::new(&blank(7, 11), King).cycle_counts_by_height().unwrap();
    assert_eq!(all_of(counts), (1..=11).map(alone).collect::<Vec<_>>());
}

#[test]
fn every_height_takes_little_more_than_the_last() {
    let steps = Arc::new(AtomicU64::new(0));
    let seen = steps.clone();
    let search = Search::new(&blank(5, 40), Knight).watch(move |progress| {
        seen.store(progress.steps, Relaxed);
        Continue(())
    });
    let last = search.count_cycles().unwrap();
    let search = search.max_steps(steps.load(Relaxed) * 3 / 2);
    let counts = all_of(search.cycle_counts_by_height().unwrap());
    assert_eq!([&counts[5], &counts[7], &counts[9]], [&8, &44_202, &13_311_268]);
    assert_eq!(counts[39], last);
}

#[test]
fn the_list_is_lazy_and_ends_at_a_limit() {
    let search = Search::new(&blank(4, 100_000), Wazir).max_steps(10_000);
    let counts: Vec<_> = search.cycle_counts_by_height().unwrap().collect();
    assert_eq!(counts[..6], [0, 1, 2, 6, 14, 37].map(|count| Ok(Count::from(count))));
    assert!(counts.len() > 50 && counts.last() == Some(&Err(Limit::Steps)));
}

#[test]
fn a_board_that_is_not_the_same_at_every_height_is_bad_input() {
    let (mut torus, mut walled) = (blank(3, 3), blank(3, 3));
    torus.set_topology(Topology::Torus);
    walled.add_wall((1, 1), (1, 2)).unwrap();
    let boards = [
        (board(". . / . #"), "(1, 1) has a hole"),
        (board(". 1 / . ."), "(0, 1) has a number"),
        (walled, "(1, 1) has a wall"),
        (torus, "joined to the bottom"),
    ];
    for (board, cause) in boards {
        let search = Search::new(&board, King);
        for error in
            [search.counts_by_height(), search.cycle_counts_by_height()].map(Result::unwrap_err)
        {
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
