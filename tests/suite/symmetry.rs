//! Symmetric tours and classes, against the oracle and against published figures.

use crate::common::agreement::path;
use crate::common::case::Case;
use crate::common::symmetry::symmetric_cases;
use crate::common::turns::SYMMETRIES;
use crate::common::{blank, board, config, evidence, records, validate};
use gridtour::Symmetry::{AntiDiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, UpDown};
use gridtour::{
    Cell, CustomPiece, DynBoard, Hex, King, Knight, Limit, Piece, Queen, Search, Square, Symmetry,
    Topology, Tour, TourError, Wazir,
};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::{BTreeMap, BTreeSet};

const ORACLE_STEPS: usize = 60_000;

fn sorted(tours: impl Iterator<Item = Result<Tour, Limit>>) -> Vec<Vec<Square>> {
    let mut paths: Vec<_> = tours.map(|tour| path(&tour.unwrap())).collect();
    paths.sort();
    paths
}

/// Calls `check` with each random question that the oracle can answer, and its tours.
fn each_case(cases: u32, asks: usize, mut check: impl FnMut(&Case, &[Vec<Square>])) {
    let (mut runner, cases) = (TestRunner::new(config(cases)), symmetric_cases(5, asks));
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        if let Some(expected) = case.tours(ORACLE_STEPS) {
            check(&case, &expected);
        }
    }
}

/// Puts the question in every way, and names the reason if it has no tour.
fn agree(case: &Case, expected: &[Vec<Square>]) -> Option<String> {
    let search = case.search();
    assert_eq!(search.count().unwrap(), expected.len() as u128, "{case:?}");
    assert_eq!(sorted(search.tours().unwrap()), expected, "{case:?}");
    let parts = (0..3).flat_map(|index| search.clone().part(index, 3).tours().unwrap());
    assert_eq!(sorted(parts), expected, "{case:?}");
    if case.closed && case.givens().is_empty() {
        let cycles = case.cycles(ORACLE_STEPS).unwrap();
        assert_eq!(sorted(search.cycles().unwrap()), cycles, "{case:?}");
        assert_eq!(search.count_cycles().unwrap(), cycles.len() as u128, "{case:?}");
    }
    match search.find() {
        Ok(tour) => {
            assert_eq!(tour.is_closed(), case.moves(tour.end()).contains(&tour.start()));
            let others = search.samples().unwrap().take(4).map(Result::unwrap);
            for tour in others.chain([tour, search.mixed().find().unwrap()]) {
                assert!(expected.contains(&path(&tour)), "{case:?} gave\n{tour}");
            }
            None
        }
        Err(TourError::Impossible(reason)) => {
            assert!(expected.is_empty(), "{reason} on {case:?}");
            assert_eq!(evidence::confirm(case, &reason), Ok(()), "{reason:?} on {case:?}");
            format!("{reason:?}").split(' ').next().map(String::from)
        }
        Err(error) => panic!("{error} on {case:?}"),
    }
}

#[test]
fn symmetric_tours_are_the_oracles() {
    let (mut with_tours, mut reasons) = (BTreeMap::new(), BTreeSet::new());
    for asks in [1, 2] {
        each_case(2500, asks, |case, expected| {
            reasons.extend(agree(case, expected));
            let kind = (case.turns_asked_for().len(), case.closed, case.is_reversible());
            let counts = !expected.is_empty() && case.squares().len() > 2 * kind.0;
            *with_tours.entry(kind).or_insert(0) += usize::from(counts);
        });
    }
    let kinds =
        [(2, false, false), (2, false, true), (2, true, false), (2, true, true), (4, true, true)];
    assert!(kinds.iter().all(|kind| with_tours[kind] >= 5), "{with_tours:?}");
    let kinds = ["FixedSquares", "NoMiddle", "EndsNotSwapped", "ShiftColour", "Exhausted"];
    assert!(kinds.iter().all(|&kind| reasons.contains(kind)), "{reasons:?}");
}

#[test]
fn classes_are_the_oracles() {
    let mut with_several = 0;
    for asks in [0, 1] {
        each_case(2500, asks, |case, expected| {
            let Some(classes) = case.classes(expected) else { return };
            assert_eq!(case.search().count_classes().unwrap(), classes as u128, "{case:?}");
            if case.closed && case.givens().is_empty() && case.squares().len() > 2 {
                assert_eq!(case.search().count_cycle_classes().unwrap(), classes as u128);
            }
            with_several += usize::from(classes > 1);
        });
    }
    assert!(with_several > 200, "{with_several}");
}

/// These boards are too large for the oracle, and have more kinds of symmetric cycle.
#[test]
fn symmetric_cycles_are_those_of_a_plain_listing() {
    let mut frame = blank(8, 8);
    for square in [0, 3, 4, 7].into_iter().flat_map(|at| [(at, at), (at, 7 - at)]) {
        frame.set(square, Cell::Hole).unwrap();
    }
    let mut torus = blank(4, 4);
    torus.set_topology(Topology::Torus);
    let ring = board("# . . . # / . . # . . / . # # # . / . . # . . / # . . . #");
    let wide =
        board("# . . . . # / . . # # . . / . # # # # . / . # # # # . / . . # # . . / # . . . . #");
    let silver = "move(-1,0)+1,1".parse::<CustomPiece>().unwrap();
    let boards: [(DynBoard, &dyn Piece); 8] = [
        (blank(6, 6), &Knight),
        (blank(6, 6), &Wazir),
        (frame, &Wazir),
        (torus, &Wazir),
        (blank(4, 4), &King),
        (ring, &King),
        (wide, &King),
        (blank(4, 5), &silver),
    ];
    let mut orders = BTreeSet::new();
    for (board, piece) in boards {
        let plain = Case { closed: true, ..Case::of(&board, piece) };
        let cycles = sorted(plain.search().cycles().unwrap());
        for (nth, &one) in SYMMETRIES.iter().enumerate() {
            for &other in &SYMMETRIES[nth..] {
                let case = Case { symmetries: vec![one, other], ..plain.clone() };
                let Ok(listed) = case.search().cycles() else { continue };
                let expected: Vec<_> =
                    cycles.iter().filter(|cycle| case.keeps_symmetries(cycle)).cloned().collect();
                assert_eq!(sorted(listed), expected, "{case:?}");
                assert_eq!(case.search().count_cycles().unwrap(), expected.len() as u128);
                let classes = case.classes(&expected).unwrap() as u128;
                assert_eq!(case.search().count_cycle_classes().unwrap(), classes, "{case:?}");
                orders.extend(expected.first().map(|_| case.turns_asked_for().len()));
            }
        }
    }
    assert_eq!(orders, [2, 4, 8].into());
}

/// On the king's board, some cycles are shifted and others reversed, and many moves have two lifts.
#[test]
fn each_symmetric_tour_is_drawn_as_often() {
    const DRAWS_EACH: usize = 200;
    let search = Search::new(&blank(4, 3), King);
    for search in
        [search.clone().symmetric(HalfTurn), search.closed().start((0, 0)).symmetric(LeftRight)]
    {
        let mut draws: BTreeMap<_, _> =
            sorted(search.tours().unwrap()).into_iter().map(|tour| (tour, 0)).collect();
        for tour in search.samples().unwrap().take(DRAWS_EACH * draws.len()) {
            *draws.get_mut(&path(&tour.unwrap())).unwrap() += 1;
        }
        // That is five standard deviations.
        assert!(draws.len() > 20 && draws.values().all(|&times| DRAWS_EACH.abs_diff(times) < 70));
    }
}

fn check_rows(are_large: bool) {
    let mut checked = 0;
    for record in records(include_str!("../data/symmetric.tsv")) {
        let (width, height): (usize, usize) =
            (record[1].parse().unwrap(), record[2].parse().unwrap());
        let is_large = match record[0] {
            "knight" => width.min(height) > 6 && (record[4] == "-" || width * height > 70),
            _ => width > 12,
        };
        if is_large != are_large {
            continue;
        }
        let search = Search::new(&blank(width, height), record[0].parse::<CustomPiece>().unwrap());
        let is_named =
            |symmetry: &Symmetry| symmetry.to_string().replace(' ', "-").starts_with(record[4]);
        let search = SYMMETRIES.into_iter().filter(is_named).fold(search, Search::symmetric);
        let count = match record[3] {
            "cycles" => search.count_cycles(),
            "cycle_classes" => search.count_cycle_classes(),
            _ => search.count_classes(),
        };
        assert_eq!(count.unwrap().to_string(), record[5], "{record:?}");
        checked += 1;
    }
    assert!(checked >= 5);
}

#[test]
fn quick_published_counts_hold() {
    check_rows(false);
}

#[test]
#[ignore = "takes a minute; run with --release"]
fn large_published_counts_hold() {
    check_rows(true);
}

#[test]
fn classes_keep_to_a_start_or_a_symmetry() {
    // Only the diagonal mirror keeps a corner, and no tour from there has it. So these are half of
    // A145157 of the OEIS, and those below are A328340.
    let from_a_corner = |side| Search::new(&blank(side, side), Wazir).start((0, 0)).count_classes();
    assert_eq!([4, 6, 7].map(from_a_corner).map(Result::unwrap), [26, 11_072, 755_223]);
    let turned =
        |height| Search::new(&blank(4, height), Knight).symmetric(HalfTurn).count_classes();
    assert_eq!([3, 5, 21].map(turned).map(Result::unwrap), [2, 3, 1_540_792]);
}

#[test]
fn large_symmetric_tours_take_few_steps() {
    /// The width, the height, the piece, whether the tour is closed, and its symmetries.
    type Job<'a> = (usize, usize, &'a dyn Piece, bool, &'a [Symmetry]);
    let boards: [Job; 11] = [
        (202, 202, &Knight, true, &[QuarterTurn]),
        (100, 100, &Knight, true, &[HalfTurn]),
        (101, 60, &Knight, true, &[HalfTurn]),
        (99, 99, &Knight, false, &[HalfTurn]),
        (50, 51, &Knight, true, &[LeftRight]),
        (60, 60, &Wazir, true, &[LeftRight]),
        (60, 60, &Wazir, false, &[UpDown]),
        (62, 62, &Wazir, true, &[QuarterTurn]),
        (60, 40, &King, true, &[LeftRight, UpDown]),
        (50, 50, &Hex, true, &[HalfTurn]),
        (200, 200, &Queen, true, &[QuarterTurn]),
    ];
    for (width, height, piece, closed, symmetries) in boards {
        let case = Case {
            closed,
            symmetries: symmetries.into(),
            ..Case::of(&blank(width, height), piece)
        };
        for seed in 0..4 {
            let search = case.search().seed(seed).max_steps(2000 * (width * height) as u64);
            let search = if seed == 0 { search.mixed() } else { search };
            let tour = search.find().unwrap_or_else(|error| panic!("{width}x{height}: {error}"));
            assert!(validate(&tour, tour.start(), piece).unwrap().is_closed() || !closed);
            assert!(case.keeps_symmetries(&path(&tour)));
        }
    }
    let search = Search::new(&blank(30, 30), Knight).symmetric(QuarterTurn).max_steps(1 << 20);
    assert_eq!(
        sorted(search.cycles().unwrap().take(50)).into_iter().collect::<BTreeSet<_>>().len(),
        50
    );
}

#[test]
fn a_refusal_gives_a_reason_that_can_be_checked() {
    let reason = |search: Search| search.max_steps(0).find().unwrap_err().to_string();
    let chess = || Search::new(&blank(8, 8), Knight);
    assert_eq!(
        reason(chess().closed().symmetric(QuarterTurn)),
        "there is no tour: the quarter turn cannot reverse a closed tour here, so it must take each \
         square to one 16 moves away; every move changes colour, and yet (0, 0) and its image (0, 7) \
         differ in colour"
    );
    assert!(reason(chess().symmetric(QuarterTurn)).contains("must reverse an open tour"));
    assert!(reason(chess().symmetric(Diagonal)).contains("leaves (0, 0), (1, 1) in place"));
}

#[test]
fn a_symmetry_that_the_board_or_the_piece_lacks_is_bad_input() {
    let edited = |edit: fn(&mut DynBoard)| {
        let mut board = blank(4, 4);
        edit(&mut board);
        Search::new(&board, King)
    };
    let refusals = [
        (
            Search::new(&blank(6, 5), Knight),
            QuarterTurn,
            "quarter turn, since the board is not square",
        ),
        (Search::new(&blank(4, 4), Hex), LeftRight, "would change the piece's moves"),
        (edited(|board| board.set_topology(Topology::Cylinder)), Diagonal, "edges are joined"),
        (
            edited(|board| board.set((0, 1), Cell::Hole).unwrap()),
            AntiDiagonal,
            "the hole at (0, 1) has no match at (2, 3)",
        ),
        (edited(|board| board.add_wall((0, 0), (0, 1)).unwrap()), UpDown, "the wall at (0, 0)"),
        (edited(|board| board.add_link((0, 0), (0, 1)).unwrap()), HalfTurn, "the link at (0, 0)"),
        (
            edited(|board| board.set_waypoints([(0, 0), (0, 3)]).unwrap()),
            UpDown,
            "the waypoint at (0, 0)",
        ),
    ];
    for (search, symmetry, cause) in refusals {
        let search = search.symmetric(symmetry);
        let error = search.tours().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        let others = [search.find().err(), search.count_classes().err(), search.samples().err()];
        assert_eq!(others, [(); 3].map(|()| Some(error.clone().into())));
    }
}

#[test]
fn a_symmetric_count_that_is_too_wide_gives_up() {
    let search = Search::new(&blank(40, 40), Knight).symmetric(HalfTurn).max_steps(1 << 27);
    assert_eq!(search.count_cycles(), Err(Limit::TooWide.into()));
}
