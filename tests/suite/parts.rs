//! `part`: shares that are disjoint, whole and even, and that cost only their own work.

use crate::common::agreement::{ORACLE_STEPS, path};
use crate::common::case::Case;
use crate::common::random::{boards, with_givens};
use crate::common::{blank, board, config, validate};
use gridtour::{
    CustomPiece, King, Knight, Queen, Reason, Search, Square, Strategy, TourError, Tours, Wazir,
};
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

fn parts(search: &Search, of: usize) -> impl Iterator<Item = Search> {
    (0..of).map(move |index| search.clone().part(index, of))
}

fn sorted(tours: Tours) -> Vec<Vec<Square>> {
    let mut paths: Vec<_> = tours.map(|tour| path(&tour.unwrap())).collect();
    paths.sort();
    paths
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_parts_hold_each_tour_once(
        case in boards(20),
        ranks in prop::option::weighted(0.3, prop::collection::vec(any::<Index>(), 1..3)),
        of in 1..9usize,
    ) {
        let case = match (ranks, case.search().find()) {
            (Some(ranks), Ok(tour)) => with_givens(case, &path(&tour), &ranks, None),
            _ => case,
        };
        let Some(expected) = case.tours(ORACLE_STEPS) else { return Ok(()) };
        let mut all = Vec::new();
        for part in parts(&case.search(), of) {
            let listed = sorted(part.tours().unwrap());
            prop_assert_eq!(part.count().unwrap(), listed.len() as u128);
            let other = part.clone().strategy(Strategy::Warnsdorff).seed(9);
            prop_assert_eq!(&sorted(other.tours().unwrap()), &listed);
            prop_assert_eq!(other.count().unwrap(), listed.len() as u128);
            for tour in part.tours().unwrap().flatten().take(20) {
                let summary = validate(&tour, tour.start(), case.piece()).unwrap();
                prop_assert_eq!(summary.is_closed(), tour.is_closed());
            }
            prop_assert!(expected.len() < 20 * of || listed.len() * of <= 3 * expected.len());
            let sample = part.samples().map(|mut samples| samples.next().unwrap().unwrap());
            for found in [part.find(), other.find(), part.clone().mixed().find(), sample] {
                match found {
                    Ok(tour) => prop_assert!(listed.contains(&path(&tour))),
                    Err(TourError::Impossible(reason)) => {
                        prop_assert!(listed.is_empty());
                        let is_the_parts = matches!(reason, Reason::EmptyPart { .. });
                        prop_assert_eq!(is_the_parts, !expected.is_empty());
                    }
                    Err(error) => panic!("{error}"),
                }
            }
            all.extend(listed);
        }
        all.sort();
        prop_assert_eq!(all, expected);
    }

    #[test]
    fn the_parts_hold_each_cycle_once(case in boards(20), of in 1..9usize) {
        let case = Case { start: None, end: None, closed: true, waypoints: Vec::new(), ..case };
        let Some(expected) = case.cycles(ORACLE_STEPS) else { return Ok(()) };
        let mut all = Vec::new();
        for part in parts(&case.search(), of) {
            let listed = sorted(part.cycles().unwrap());
            prop_assert_eq!(part.count_cycles().unwrap(), listed.len() as u128);
            all.extend(listed);
        }
        all.sort();
        prop_assert_eq!(all, expected);
    }
}

#[test]
fn no_part_is_three_times_the_mean() {
    let ruled = |side, rules| board(&format!("{}/{rules}", blank(side, side)));
    let north_east = CustomPiece::new([(0, 1), (1, 0), (1, 1)]);
    let searches = [
        Search::new(&blank(5, 5), Knight),
        Search::new(&blank(6, 6), Knight).closed(),
        Search::new(&blank(3, 30), Knight).closed(),
        Search::new(&blank(8, 8), Wazir).start((0, 0)),
        Search::new(&blank(6, 6), King).closed(),
        Search::new(&blank(3, 3), Queen),
        Search::new(&ruled(5, "topology: torus"), north_east).closed(),
        Search::new(&ruled(6, "walls: 2,2-2,3 / links: 4,1-4,2"), Wazir),
        Search::new(&ruled(6, "waypoints: 0,0 3,3 1,4 5,0"), Wazir),
        Search::new(&board("1 . . . / . . 9 . / . . . . / . . . ."), King),
    ];
    for (nth, search) in searches.iter().enumerate() {
        let count = |search: &Search| search.count().unwrap().to_u128().unwrap();
        let whole = count(search);
        for of in [4, 7, 32] {
            let counts: Vec<_> = parts(search, of).map(|part| count(&part)).collect();
            assert_eq!(counts.iter().sum::<u128>(), whole, "search {nth} in {of}");
            let is_even = counts.iter().all(|count| count * of as u128 <= 3 * whole);
            assert!(is_even, "search {nth}: {counts:?}");
        }
    }
}

#[test]
fn a_part_of_a_listing_takes_its_share_of_the_steps() {
    let steps = |search: Search| search.cycles().unwrap().last().unwrap().unwrap().steps();
    let search = Search::new(&blank(7, 6), Knight);
    let (whole, each): (_, Vec<_>) =
        (steps(search.clone()), parts(&search, 16).map(steps).collect());
    assert!(each.iter().all(|steps| steps * 16 <= 3 * whole), "{each:?} of {whole}");
    assert!(each.iter().sum::<u64>() < whole * 5 / 4, "{each:?} of {whole}");
}

#[test]
fn a_board_that_is_too_wide_to_count_has_parts() {
    let search = Search::new(&blank(30, 30), Knight).max_steps(10_000_000);
    let first = |part: Search| part.cycles().unwrap().next().unwrap().unwrap();
    let tours: Vec<_> = parts(&search, 3).map(first).collect();
    assert!(tours.iter().all(|tour| validate(tour, (0, 0), Knight).unwrap().is_closed()));
    assert!(tours[0] != tours[1] && tours[1] != tours[2] && tours[0] != tours[2]);
}

#[test]
fn there_may_be_more_parts_than_tours() {
    let search = Search::new(&blank(4, 4), Wazir);
    let counts = parts(&search, 50).map(|part| sorted(part.cycles().unwrap()).len());
    assert_eq!(counts.filter(|&count| count > 0).collect::<Vec<_>>(), [1; 6]);
    assert!(search.part(usize::MAX - 1, usize::MAX).count_cycles().unwrap() <= 1);
    assert_eq!(
        Search::new(&board("1 . ."), Wazir).part(1, 2).find().unwrap_err().to_string(),
        "part 1 of 2 is empty; the other parts hold all the tours"
    );
}

#[test]
#[cfg(feature = "parallel")]
fn the_number_of_threads_changes_no_part() {
    let search = Search::new(&blank(8, 6), Knight).part(2, 5);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| search.count_cycles().unwrap())
    });
    assert_eq!(one, five);
}
