//! The three strategies, with their steps pinned so that lost pruning fails with no clock.

use crate::common::{blank, board};
use gridtour::Strategy::{Auto, Plain, Warnsdorff};
use gridtour::{Cell, Event, Knight, Limit, Reason, Search, Square, Strategy, TourError};

fn five_by_five(start: Square, strategy: Strategy) -> Search {
    Search::new(&blank(5, 5), Knight).start(start).strategy(strategy)
}

/// The visits and the backtracks of a trace.
fn tally(search: &Search) -> (usize, usize) {
    let count = |kind: fn(&Event) -> bool| search.events().unwrap().filter(kind).count();
    (
        count(|event| matches!(event, Event::Visit { .. })),
        count(|event| matches!(event, Event::Backtrack { .. })),
    )
}

#[test]
fn plain_takes_the_textbook_steps() {
    let search = five_by_five((0, 0), Plain);
    let tour = search.find().unwrap();
    let expected = "1 10 15 20 23 / 16 5 22 9 14 / 11 2 19 24 21 / 6 17 4 13 8 / 3 12 7 18 25";
    assert_eq!((tour.to_string(), tour.steps()), (board(expected).to_string(), 288));
    assert_eq!(tally(&search), (288, 263));
    assert_eq!(search.events().unwrap().last(), Some(Event::Found(tour)));
}

#[test]
fn plain_exhausts_a_start_that_auto_refuses_by_colour() {
    for strategy in [Plain, Warnsdorff] {
        let Err(TourError::Impossible(reason)) = five_by_five((1, 0), strategy).find() else {
            panic!("a tour from the wrong colour");
        };
        assert!(matches!(reason, Reason::Exhausted { steps: 1_829_421, .. }));
    }
    let refusal = five_by_five((1, 0), Auto).max_steps(0).find();
    assert!(matches!(
        refusal,
        Err(TourError::Impossible(Reason::WrongColour { square: (1, 0), light: 13, dark: 12, .. }))
    ));
}

#[test]
fn auto_prunes() {
    let closed =
        |strategy| Search::new(&blank(6, 3), Knight).start((0, 0)).closed().strategy(strategy);
    assert_eq!([Plain, Auto].map(|strategy| tally(&closed(strategy)).0), [2262, 9]);
    let last = |strategy| five_by_five((0, 0), strategy).tours().unwrap().last().unwrap().unwrap();
    assert_eq!([Plain, Auto].map(|strategy| last(strategy).steps()), [1_735_063, 2698]);
}

#[test]
fn every_strategy_lists_the_same_number() {
    for strategy in [Auto, Warnsdorff, Plain] {
        assert_eq!(five_by_five((0, 0), strategy).tours().unwrap().flatten().count(), 304);
    }
    assert_eq!(Search::new(&blank(5, 5), Knight).tours().unwrap().flatten().count(), 1728);
}

#[test]
fn long_searches_take_the_steps_of_a_trace_and_stop_at_the_same_one() {
    let mut numbered = blank(5, 5);
    numbered.set((2, 2), Cell::Number(5)).unwrap();
    let searches = [
        Search::new(&blank(6, 6), Knight).start((0, 0)),
        Search::new(&blank(6, 5), Knight).start((2, 2)).closed(),
        Search::new(&blank(5, 5), Knight).start((0, 0)).end((3, 3)),
        Search::new(&numbered, Knight).start((0, 0)),
    ];
    for search in searches.map(|search| search.strategy(Plain).max_steps(3_000_000)) {
        let Some(Event::Found(traced)) = search.events().unwrap().last() else {
            panic!("{search:?}")
        };
        let steps = traced.steps();
        assert!(steps > 20_000, "{steps}");
        let found = search.clone().max_steps(steps).find().unwrap();
        assert_eq!((found.steps(), found), (steps, traced));
        assert_eq!(search.max_steps(steps - 1).find(), Err(Limit::Steps.into()));
    }
}

#[test]
fn the_drivers_agree_where_one_hands_over_to_the_other() {
    for (width, height) in [(9, 7), (8, 8), (13, 5), (11, 9), (30, 20)] {
        let search = Search::new(&blank(width, height), Knight).start((0, 0)).strategy(Warnsdorff);
        let search = search.max_steps(200_000);
        match (search.find(), search.events().unwrap().last().unwrap()) {
            (Ok(tour), Event::Found(same)) => {
                assert_eq!((tour.steps(), tour), (same.steps(), same));
            }
            (Err(TourError::Limit(limit)), Event::Limit(same)) => assert_eq!(limit, same),
            other => panic!("{other:?}"),
        }
    }
}
