//! Each kind of proof: its evidence, its words, and that the checker would catch a false one.

use crate::common::case::Case;
use crate::common::hard::families::rays;
use crate::common::random::reflections;
use crate::common::{blank, board, evidence};
use gridtour::{Cell, Colouring, DynBoard, Hex, Offset, Reason, TourError};

type Rays = Vec<(Offset, usize)>;

fn wazir() -> Rays {
    reflections(0, 1, 1)
}

fn king() -> Rays {
    [wazir(), reflections(1, 1, 1)].concat()
}

fn open(board: &DynBoard, rays: Rays) -> Case {
    let row = |row| (0..board.width()).map(|col| board.get((row, col)).unwrap()).collect();
    let cells = (0..board.height()).map(row).collect();
    Case {
        cells,
        rays,
        topology: board.topology(),
        walls: board.walls().collect(),
        links: board.links().collect(),
        waypoints: board.waypoints().into(),
        ..Case::default()
    }
}

fn closed(board: &DynBoard, rays: Rays) -> Case {
    Case { closed: true, ..open(board, rays) }
}

/// The reason why `case` has no tour, once the checker has confirmed it.
fn proof(case: &Case) -> Reason {
    let Err(TourError::Impossible(reason)) = case.search().find() else { panic!("{case:?}") };
    assert_eq!(evidence::confirm(case, &reason), Ok(()), "{reason:?}");
    reason
}

#[test]
fn a_colour_count_names_its_colours() {
    let mutilated = proof(&open(&board("# . . . / . . . . / . . . . / . . . #"), wazir()));
    assert!(matches!(mutilated, Reason::ColourCount { light: 6, dark: 8, .. }));
    assert_eq!(
        proof(&closed(&board(". . . # / . . . . / . . . #"), wazir())).to_string(),
        "every move changes colour, and 6 light and 4 dark squares cannot alternate all the way"
    );
    let up_or_down = [(1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let sideways = up_or_down.map(|(down, right)| (right, down));
    for (offsets, expected, words) in [
        (up_or_down, Colouring::Rows, "alternate rows"),
        (sideways, Colouring::Columns, "alternate columns"),
    ] {
        let reason = proof(&open(&blank(3, 3), offsets.map(|offset| (offset, 1)).into()));
        let Reason::ColourCount { light, dark, colouring, .. } = reason else { panic!("{reason}") };
        assert_eq!((light, dark, colouring), (6, 3, expected));
        assert!(reason.to_string().contains(words), "{reason}");
    }
}

#[test]
fn a_wrong_colour_names_what_it_clashes_with() {
    let corners = Case { start: Some((0, 0)), end: Some((3, 3)), ..open(&blank(4, 4), wazir()) };
    let reason = proof(&corners);
    assert!(matches!(reason, Reason::WrongColour { clash: Some(((0, 0), 1)), .. }));
    assert_eq!(
        reason.to_string(),
        "every move changes colour, so (3, 3) cannot hold 16 while (0, 0) holds 1"
    );
    let uneven = proof(&Case { start: Some((0, 1)), ..open(&blank(3, 3), wazir()) });
    assert!(matches!(uneven, Reason::WrongColour { light: 5, dark: 4, clash: None, .. }));
}

#[test]
fn the_other_proofs_name_their_squares() {
    let bishop = proof(&open(&blank(2, 2), reflections(1, 1, usize::MAX)));
    assert!(matches!(bishop, Reason::CutOff { square: (0, 1), .. }));
    let waist = proof(&closed(&board(". . # . . / . . . . . / . . # . ."), king()));
    assert!(matches!(waist, Reason::Bottleneck { square: (1, 2), colouring: None, .. }));
    let tail = proof(&closed(&board(". . # / . . # / # # ."), king()));
    assert!(matches!(&tail, Reason::TooFewMoves { squares, .. } if squares.contains(&(2, 2))));
}

#[test]
fn a_proof_that_places_the_ends_by_colour_says_so() {
    let zebra = proof(&open(&blank(13, 13), reflections(2, 3, 1)));
    assert!(matches!(zebra, Reason::Separated { colouring: Some(Colouring::Chessboard), .. }));
    assert!(zebra.to_string().ends_with("which settles the colours of the ends"), "{zebra}");
}

#[test]
fn rules_that_contradict_each_other_are_named() {
    let words = |rules: &str| {
        proof(&open(&board(&format!(". . . / . . # / . 3 . / {rules}")), king())).to_string()
    };
    for (rules, expected) in [
        ("links: 0,0-0,1 / walls: 0,0-0,1", "(0, 0) and (0, 1) are linked, but no move joins them"),
        ("links: 1,1-1,2", "(1, 1) and (1, 2) are linked, but no move joins them"),
        ("links: 1,1-0,0 1,1-0,1 1,1-0,2", "(1, 1) has 3 links, but takes part in at most 2 moves"),
        (
            "links: 0,0-0,1 0,1-1,1 0,0-1,1",
            "the links of (0, 0), (0, 1), (1, 1) make a loop, which the tour cannot follow",
        ),
        ("waypoints: 0,0 1,2 2,2", "the waypoint (1, 2) is a hole"),
        ("waypoints: 0,0 2,1", "the waypoint (2, 1) must hold 8, and cannot while (2, 1) holds 3"),
    ] {
        assert_eq!(words(rules), expected);
    }
}

#[test]
fn the_advice_about_ends_fits_the_question() {
    let same_ends = |case| Case { start: Some((0, 0)), end: Some((0, 0)), ..case };
    let words = |case: Case| proof(&case).to_string();
    assert!(words(same_ends(open(&blank(2, 2), wazir()))).contains("ask for `closed()`"));
    assert_eq!(
        words(same_ends(closed(&blank(2, 2), wazir()))),
        "(0, 0) cannot be both first and last; a closed tour ends one move before its start, so \
         leave out the end"
    );
    for text in [
        "1 4 / . . / links: 0,0-0,1",
        ". . / . . / links: 0,0-0,1 0,0-1,0 / waypoints: 0,1 0,0",
        ". . / . . / links: 0,0-0,1 0,0-1,0 0,1-1,1 1,0-1,1",
    ] {
        assert!(words(open(&board(text), wazir())).contains("`closed()`"), "{text}");
        assert!(closed(&board(text), wazir()).search().find().is_ok(), "{text}");
    }
}

#[test]
fn numbers_that_only_count_up_may_be_waypoints() {
    let words = |text| proof(&open(&board(text), wazir())).to_string();
    for zip in ["1 . 2 / 3 . .", "1 2 . / 3 . . / walls: 0,0-0,1"] {
        assert!(words(zip).contains("may be waypoints"), "{zip}");
    }
    for other in ["2 . 3 / . . .", "1 . 2 / 4 . .", "1 2 / 3 4"] {
        assert!(!words(other).contains("waypoints"), "{other}");
    }
}

#[test]
fn no_reason_is_confirmed_for_a_question_that_has_a_tour() {
    let same_ends = Case { start: Some((0, 0)), end: Some((0, 0)), ..open(&blank(2, 2), king()) };
    let refuted = [
        closed(&blank(3, 3), wazir()),
        Case { start: Some((0, 1)), ..open(&blank(3, 3), wazir()) },
        open(&blank(2, 2), reflections(1, 1, 1)),
        closed(&board(". . # / . . # / # # ."), king()),
        closed(&board(". . # . . / . . . . . / . . # . ."), king()),
        closed(&blank(6, 4), reflections(1, 2, 1)),
        open(&board("2 . . 4 / . . . ."), king()),
        same_ends,
        open(&board("1 4 / . . / links: 0,0-0,1"), king()),
        open(&board(". . . / links: 0,0-0,2"), king()),
        open(&board(". . / . . / links: 0,0-0,1 0,0-1,0 0,0-1,1"), king()),
        open(&board(". . / . . / links: 0,0-0,1 0,0-1,0 0,1-1,0"), king()),
        open(&board(". . # / waypoints: 0,0 0,2"), king()),
        open(&board(". 1 . / waypoints: 0,0 0,2"), king()),
    ];
    let mut kinds = std::collections::HashSet::new();
    for case in refuted {
        let reason = proof(&case);
        kinds.insert(std::mem::discriminant(&reason));
        // The same numbers on a full board with no rules, by a queen that need not end anywhere.
        let fill = |&cell: &Cell| if cell == Cell::Hole { Cell::Blank } else { cell };
        let cells = case.cells.iter().map(|row| row.iter().map(fill).collect()).collect();
        let rays = king().into_iter().map(|(offset, _)| (offset, usize::MAX)).collect();
        let easier = Case { cells, rays, closed: case.closed, ..Case::default() };
        assert!(easier.search().find().is_ok());
        assert!(evidence::confirm(&easier, &reason).is_err(), "{reason:?}");
    }
    assert_eq!(kinds.len(), 14);
}

#[test]
fn legs_cross_round_the_rim_round_a_hole_or_on_a_cylinder() {
    let corners = board(&format!("{}/waypoints: 0,0 6,6 0,6 6,0", blank(7, 7)));
    assert_eq!(
        proof(&open(&corners, wazir())).to_string(),
        "the way from (0, 0) to (6, 6) must cut off (0, 6) from (6, 0), since no two moves cross"
    );
    let hex = rays(&Hex);
    let mut holed = board(&format!("{}/waypoints: 3,4 5,4 4,3 4,5", blank(9, 9)));
    holed.set((4, 4), Cell::Hole).unwrap();
    let cylinder = board(&format!("{}/topology: cylinder/waypoints: 0,0 0,4 0,2 0,6", blank(8, 8)));
    for board in [&corners, &holed, &cylinder] {
        assert!(matches!(proof(&open(board, hex.clone())), Reason::Crossing { .. }));
        assert!(open(board, king()).search().find().is_ok());
    }
    let mut numbered = blank(15, 15);
    for (square, number) in [((0, 0), 1), ((14, 14), 71), ((0, 14), 141), ((14, 0), 211)] {
        numbered.set(square, Cell::Number(number)).unwrap();
    }
    assert!(matches!(proof(&open(&numbered, wazir())), Reason::Crossing { .. }));

    let reason = proof(&open(&corners, wazir()));
    let small = board(". . . / . . . / . . . / waypoints: 0,0 2,2 0,2 2,0");
    assert!(evidence::confirm(&open(&small, wazir()), &reason).is_err());
    assert!(evidence::confirm(&open(&small, king()), &proof(&open(&small, hex))).is_err());
}

#[test]
fn a_proof_says_when_it_rests_on_the_opening() {
    let played = open(&board(". 3 4 . . / 1 2 5 . . / . . 6 . . / . . . . ."), king());
    let reason = proof(&played);
    assert_eq!(
        reason.to_string(),
        "once the given numbers are played, no series of moves leads from (1, 0) to (0, 0)"
    );
    let Reason::AfterOpening { reason, .. } = reason else { panic!("{reason}") };
    assert!(evidence::confirm(&played, &reason).is_err());
}
