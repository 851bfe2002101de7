//! `longest` and `walk`.

use crate::common::case::Case;
use crate::common::hard::families::SILVER;
use crate::common::random::{reflections, walled_cases};
use crate::common::{blank, board, config, evidence, maps, routes};
use gridtour::{
    Cell, CustomPiece, DynBoard, InputError, King, Knight, Limit, Piece, Progress, Reason, Route,
    Search, TourError, Wazir,
};
use proptest::prelude::*;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex};

type Question = fn(&Search) -> Result<Route, TourError>;

/// Each question, and whether it may repeat a square.
const QUESTIONS: [(Question, bool); 2] = [(Search::longest, false), (Search::walk, true)];

/// Checks that a route answers the question, and gives its different squares and its visits.
fn checked(case: &Case, may_repeat: bool, route: &Route) -> routes::Size {
    let size = routes::check(case, may_repeat, &route.squares().collect::<Vec<_>>());
    let mut all: Vec<_> = route.squares().chain(route.missed()).collect();
    all.sort_unstable();
    all.dedup();
    assert_eq!((&all, size.0 + route.missed().count()), (&case.squares(), all.len()));
    assert_eq!((route.is_best(), route.is_closed()), (size.1 == route.bound(), case.closed));
    size
}

proptest! {
    #![proptest_config(config(700))]

    #[test]
    fn a_small_board_is_solved_exactly(case in walled_cases(20), seed: u64) {
        for (ask, may_repeat) in QUESTIONS {
            let truth = routes::best(&case, may_repeat, 30_000);
            match ask(&case.search().seed(seed)) {
                Ok(route) => {
                    let size = checked(&case, may_repeat, &route);
                    prop_assert!(route.is_best() && truth.is_none_or(|truth| truth == Some(size)), "{route}");
                }
                Err(TourError::Impossible(reason)) => {
                    prop_assert_eq!((truth.flatten(), evidence::confirm(&case, &reason)), (None, Ok(())));
                }
                Err(error) => panic!("{error}"),
            }
        }
    }

    #[test]
    fn a_limit_leaves_a_route_and_a_true_bound(case in walled_cases(24), steps in 0..3000u64) {
        for (ask, may_repeat) in QUESTIONS {
            if let Ok(route) = ask(&case.search().max_steps(steps)) {
                let size = checked(&case, may_repeat, &route);
                if let Some(truth) = routes::best(&case, may_repeat, 10_000) {
                    routes::check_bound(may_repeat, size, route.bound(), truth.unwrap());
                }
            }
        }
    }
}

#[test]
fn a_tour_is_the_one_that_find_gives() {
    let silver = CustomPiece::new(SILVER.iter().copied());
    for search in [
        Search::new(&blank(200, 200), Knight).closed().seed(3),
        Search::new(&blank(9, 7), Wazir).start((0, 0)).first_number(0),
        Search::new(&blank(12, 12), silver).start((0, 0)),
    ] {
        let tour = search.find().unwrap();
        for (ask, _) in QUESTIONS {
            let route = ask(&search.clone().max_steps(tour.steps().max(1 << 20))).unwrap();
            assert!(route.is_best() && route.squares().len() == tour.square_count());
            assert_eq!(ask(&search).unwrap().to_string(), tour.to_string());
        }
    }
}

#[test]
fn a_walk_may_end_where_it_began() {
    let search = Search::new(&blank(100, 100), Knight).start((0, 0)).end((0, 0));
    let walk = search.walk().unwrap();
    assert_eq!((walk.squares().len(), walk.squares().last()), (10_001, Some((0, 0))));
    assert!(walk.is_best() && search.longest().unwrap().squares().eq([(0, 0)]));
}

#[test]
fn a_walk_on_a_tree_is_best_at_once() {
    let row = |row| {
        (0..300).map(|col| if row > 0 && col % 2 == 1 { Cell::Hole } else { Cell::Blank }).collect()
    };
    let comb: Vec<Vec<_>> = (0..300).map(row).collect();
    let search = Search::new(&comb, Wazir).max_steps(2_000_000);
    for search in [search.clone(), search.clone().closed(), search.start((7, 150)).end((9, 20))] {
        assert!(search.walk().unwrap().is_best());
    }
}

#[test]
fn each_longest_path_of_the_table_is_proved() {
    for (case, squares) in maps::with_proved_paths() {
        let path = case.search().max_steps(2_000_000).longest().unwrap();
        assert_eq!((checked(&case, false, &path).1, path.is_best()), (squares, true));
    }
}

#[test]
fn a_route_on_a_map_is_near_its_bound() {
    let holed = || maps::scattered(30, 8, 1);
    let cases = [
        maps::scattered(40, 20, 1),
        maps::rooms(5, 5, 1),
        maps::rooms(3, 15, 1),
        maps::warehouse(8, 4),
        maps::with_piece(holed(), Knight.offsets()),
        maps::with_piece(holed(), SILVER),
        maps::with_piece(holed(), &[(0, 1), (0, -1), (1, 0)]),
        Case { rays: reflections(0, 1, usize::MAX), ..maps::scattered(30, 30, 1) },
    ];
    for (nth, case) in cases.into_iter().enumerate() {
        for (ask, may_repeat) in QUESTIONS {
            let route = ask(&case.search().max_steps(2_000_000)).unwrap();
            let (visits, bound) = (checked(&case, may_repeat, &route).1, route.bound());
            assert!(10 * visits.abs_diff(bound) <= bound, "map {nth}: {visits} of {bound}");
            assert!(if may_repeat { bound <= visits } else { visits <= bound }, "map {nth}");
        }
    }
}

/// A path of over 2^17 squares is worked on in stretches, and this rook's slides are cut short.
#[test]
fn a_large_map_has_a_route_and_a_bound() {
    let rook = Case { rays: reflections(0, 1, usize::MAX), ..maps::scattered(100, 35, 2) };
    for (case, steps) in [(maps::scattered(400, 5, 2), 40_000_000), (rook, 2_000_000)] {
        let case = Case { closed: true, ..case };
        let path = case.search().max_steps(steps).longest().unwrap();
        let squares: Vec<_> = path.squares().collect();
        assert!(10 * routes::check(&case, false, &squares).1 >= 9 * path.bound());
    }
}

fn watched(search: &Search, stop_at: u64) -> (Search, Arc<Mutex<Vec<Progress>>>) {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let search = search.clone().watch(move |progress| {
        log.lock().unwrap().push(progress);
        if progress.steps < stop_at { Continue(()) } else { Break(()) }
    });
    (search, seen)
}

#[test]
fn a_watcher_sees_the_route_and_the_bound_close_in_and_may_stop_them() {
    for (ask, may_repeat) in QUESTIONS {
        let (search, seen) = watched(&maps::scattered(60, 15, 3).search(), 2_000_000);
        let route = ask(&search).unwrap();
        let seen: Vec<_> = seen.lock().unwrap().iter().copied().filter(|at| at.best > 0).collect();
        let sign = if may_repeat { -1 } else { 1 };
        assert!(seen.is_sorted_by_key(|at| sign * at.best as i64));
        assert!(seen.is_sorted_by_key(|at| -sign * at.bound as i64));
        let [first, .., before, last] = seen[..] else { panic!("{seen:?}") };
        assert!(first.best != last.best && first.bound != last.bound && before.steps < 2_000_000);
        assert!(sign * route.squares().len() as i64 >= sign * last.best as i64);
        assert_eq!(route.bound(), last.bound);
    }
}

#[test]
fn with_no_limit_it_stops_at_its_allowance_and_with_one_it_goes_on() {
    let case = maps::scattered(40, 15, 4);
    let allowance = 6_000_000 + 2150 * case.squares().len() as u64;
    let (search, seen) = watched(&case.search(), u64::MAX);
    for (search, steps) in
        [(search.clone(), allowance), (search.max_steps(2 * allowance), 2 * allowance)]
    {
        let walk = search.walk().unwrap();
        let last = *seen.lock().unwrap().last().unwrap();
        assert_eq!(
            (last.best, last.bound, walk.is_best()),
            (walk.squares().len(), walk.bound(), false)
        );
        assert!((steps..steps + steps / 100).contains(&last.steps), "{last:?}");
    }
}

#[test]
fn a_limit_is_an_error_only_before_the_first_route() {
    let search = maps::scattered(60, 15, 3).search();
    for (ask, _) in QUESTIONS {
        assert_eq!(ask(&search.clone().max_steps(5)), Err(Limit::Steps.into()));
        assert!(ask(&search.clone().max_memory(0).max_steps(1_000_000)).is_ok());
    }
}

#[test]
fn no_route_at_all_has_a_reason() {
    let reason = |search: Search| match (search.longest(), search.walk()) {
        (Err(TourError::Impossible(one)), Err(TourError::Impossible(other))) if one == other => one,
        other => panic!("{other:?}"),
    };
    let apart = || Search::new(&board(". . . # ."), Wazir);
    assert!(matches!(
        reason(apart().start((0, 0)).end((0, 4))),
        Reason::CutOff { square: (0, 4), .. }
    ));
    assert_eq!(
        reason(apart().start((0, 4)).closed()).to_string(),
        "no series of moves comes back to (0, 4)"
    );
    assert_eq!(
        reason(apart().start((0, 0)).end((0, 2)).closed()).to_string(),
        "to be closed it needs a move from its end (0, 2) to its start (0, 0), and there is none"
    );
    let pawn = Search::new(&blank(3, 3), CustomPiece::new([(1, 0)])).closed();
    assert!(matches!(reason(pawn), Reason::NoWayBack { square: None, .. }));
}

#[test]
fn a_clue_is_refused_by_name() {
    for (text, clue) in [
        (". 1 . / . . .", "(0, 1) has a number"),
        (". . . / . . . / links: 0,1-1,1", "(0, 1) has a link"),
        (". . . / . . . / waypoints: 0,1 1,1", "(0, 1) has a waypoint"),
    ] {
        for ((ask, _), name) in QUESTIONS.into_iter().zip(["`longest`", "`walk`"]) {
            let Err(TourError::Input(error)) = ask(&Search::new(&board(text), King)) else {
                panic!("{text}")
            };
            assert!(
                error.to_string().starts_with(name) && error.to_string().contains(clue),
                "{error}"
            );
        }
    }
    let too_high = Search::new(&board(". . ."), Wazir).closed().first_number(i32::MAX - 2).walk();
    assert!(matches!(too_high, Err(TourError::Input(InputError::FirstNumberTooLarge { .. }))));
}

#[test]
fn a_route_prints_every_visit_and_is_a_grid_of_its_first_ones() {
    let search = Search::new(&board(". . . # . / # . # # #"), Wazir).start((0, 0)).end((0, 2));
    assert_eq!(search.longest().unwrap().to_string(), "1 2 3 # .\n# . # # #");
    let walk = search.walk().unwrap();
    assert_eq!(walk.to_string(), "  1 2/4   5   #   .\n  #   3   #   #   #");
    let grid = DynBoard::from_grid(&walk).unwrap();
    assert_eq!([(0, 1), (0, 4)].map(|at| grid.get(at)), [Cell::Number(2), Cell::Blank].map(Some));
}
