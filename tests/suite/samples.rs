//! `samples`: an even draw, by every method of counting and under every rule.

use crate::common::agreement::{ORACLE_STEPS, path};
use crate::common::random::boards;
use crate::common::{blank, board, config, joins, validate};
use gridtour::{
    CustomPiece, Hex, King, Knight, Limit, Queen, Search, Strategy, Tour, TourError, Wazir,
};
use proptest::prelude::{any, prop_assert, proptest};
use std::collections::HashMap;

const DRAWS_A_TOUR: usize = 20;

/// By how many standard deviations the chi-squared of the `draws` is above that of an even draw.
fn deviation(search: &Search, draws: impl Iterator<Item = Tour>) -> f64 {
    let mut tally: HashMap<_, _> =
        search.tours().unwrap().map(|tour| (tour.unwrap(), 0.0)).collect();
    assert!(tally.len() >= 20, "only {} tours", tally.len());
    for tour in draws.take(DRAWS_A_TOUR * tally.len()) {
        *tally.get_mut(&tour).expect("a tour of the question") += 1.0;
    }
    let (mean, freedom) = (DRAWS_A_TOUR as f64, (tally.len() - 1) as f64);
    let chi_squared: f64 = tally.values().map(|seen| (seen - mean) * (seen - mean) / mean).sum();
    (chi_squared - freedom) / (2.0 * freedom).sqrt()
}

fn first(count: usize, search: &Search) -> Vec<Tour> {
    search.samples().unwrap().take(count).collect::<Result<_, _>>().unwrap()
}

#[test]
fn every_tour_has_the_same_chance() {
    let ruled = |width, height, rules| board(&format!("{}/{rules}", blank(width, height)));
    let north_east = CustomPiece::new([(0, 1), (1, 0), (1, 1)]);
    let questions = [
        ("free ends", Search::new(&blank(4, 4), Wazir)),
        ("a start", Search::new(&blank(5, 5), Knight).start((0, 0))),
        ("both ends", Search::new(&blank(4, 3), King).start((0, 0)).end((1, 1))),
        ("closed", Search::new(&blank(6, 5), Knight).closed()),
        ("closed, with an end", Search::new(&blank(6, 4), Wazir).closed().end((1, 2))),
        ("holes", Search::new(&board("# . . . / . . . . / . . # . / . . . ."), Hex).start((0, 1))),
        ("walls and links", Search::new(&ruled(5, 4, "walls: 1,1-1,2 / links: 2,2-2,3"), Wazir)),
        ("a cylinder", Search::new(&ruled(4, 3, "topology: cylinder"), Wazir).start((0, 0))),
        ("a torus", Search::new(&ruled(4, 4, "topology: torus"), Wazir).closed().start((1, 1))),
        ("a torus, open", Search::new(&ruled(3, 3, "topology: torus"), Wazir)),
        ("one way", Search::new(&ruled(3, 4, "topology: torus"), north_east).closed()),
        ("waypoints", Search::new(&ruled(6, 6, "waypoints: 0,0 3,3 1,4 5,0"), Wazir)),
        ("numbers", Search::new(&board("1 . . . / . . 7 . / . . . ."), King)),
        ("a slider", Search::new(&blank(4, 2), Queen).start((0, 0)).end((1, 1))),
        ("a textbook strategy", Search::new(&blank(4, 4), Wazir).strategy(Strategy::Plain)),
        ("a part", Search::new(&blank(6, 6), Wazir).closed().start((0, 0)).part(1, 4)),
    ];
    for (name, search) in questions {
        let deviation = deviation(&search, search.samples().unwrap().map(Result::unwrap));
        assert!(deviation.abs() < 4.0, "{name}: {deviation}");
    }
}

#[test]
fn the_seeds_of_find_fail_the_same_test() {
    let search = Search::new(&blank(6, 4), Wazir).closed().start((0, 0));
    let found = (0..).map(|seed| search.clone().seed(seed).find().unwrap());
    assert!(deviation(&search, found) > 10.0);
}

/// The tours are past counting in 128 bits. Each of 150 bays of the strip opens upwards or
/// downwards, and all of them freely.
#[test]
fn a_rank_of_many_words_is_even_in_all_of_them() {
    let tours = first(400, &Search::new(&blank(302, 3), Wazir).closed().start((0, 0)));
    for col in (1..301).step_by(2) {
        let over_the_top = tours.iter().filter(|tour| joins(tour, (0, col), (0, col + 1))).count();
        assert!((160..=240).contains(&over_the_top), "{over_the_top} at column {col}");
    }
}

#[test]
fn only_the_seed_changes_the_sequence() {
    let search = Search::new(&blank(10, 10), Wazir).closed().seed(5);
    let tours = first(50, &search);
    assert!(tours.iter().all(|tour| validate(tour, tour.start(), Wazir).unwrap().is_closed()));
    assert_ne!(first(50, &search.clone().seed(6)), tours);
    // The layers no longer fit together, and are made again for each batch.
    let tight = first(50, &search.clone().max_memory(400 << 10));
    assert_eq!(tight, tours);
    assert!(tight[49].steps() > 2 * tours[49].steps());
}

#[test]
#[cfg(feature = "parallel")]
fn the_number_of_threads_changes_no_sample() {
    let search = Search::new(&blank(8, 6), Knight).closed();
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| first(20, &search))
    });
    assert_eq!(one, five);
}

#[test]
fn what_cannot_be_counted_is_not_drawn() {
    let refusal = |search: Search| search.samples().unwrap_err();
    assert_eq!(refusal(Search::new(&blank(40, 40), Knight)), Limit::TooWide.into());
    let chessboard = Search::new(&blank(8, 8), Knight).closed();
    assert_eq!(refusal(chessboard.max_memory(8 << 20)), Limit::Memory.into());
    assert!(matches!(refusal(Search::new(&blank(4, 4), Knight)), TourError::Impossible(_)));
}

#[test]
fn a_limit_ends_the_draw() {
    let mut samples = Search::new(&blank(4, 4), Wazir).max_steps(20_000).samples().unwrap();
    assert_eq!(samples.find_map(Result::err), Some(Limit::Steps));
    assert!(samples.next().is_none());
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn a_long_draw_meets_the_tours_and_nothing_else(case in boards(16), seed in any::<u64>()) {
        let Some(expected) = case.tours(ORACLE_STEPS / 10) else { return Ok(()) };
        let mut drawn: Vec<_> = match case.search().seed(seed).samples() {
            Ok(samples) => samples.take(20 * expected.len() + 1).map(|tour| path(&tour.unwrap())).collect(),
            Err(TourError::Impossible(_)) => Vec::new(),
            Err(error) => panic!("{error}"),
        };
        drawn.sort();
        drawn.dedup();
        prop_assert!(drawn == expected, "{} of {}", drawn.len(), expected.len());
    }
}
