//! What a player can see is wrong.

use crate::common::random::{boards, with_givens};
use crate::common::{blank, board, config};
use gridtour::{Cell, ConflictKind, CustomPiece, InputError, King, Search, Wazir};
use proptest::prelude::*;
use proptest::sample::Index;

/// Each conflict's squares and words.
fn told(search: Search) -> Vec<String> {
    let conflicts = search.conflicts().unwrap();
    conflicts.iter().map(|conflict| format!("{:?} {conflict}", conflict.squares())).collect()
}

fn wazir(text: &str) -> Search {
    Search::new(&board(text), Wazir)
}

#[test]
fn each_slip_is_named_with_its_squares() {
    use ConflictKind::{
        BrokenLink, EndsEarly, Loop, NoRoom, NotAMove, OutOfOrder, OutOfRange, Repeated,
        TooManyLinks, UnplayableLink, WaypointOnHole, WrongEnd,
    };
    let slips = [
        ("2 . 2 / . . .", "[(0, 0), (0, 2)] 2 stands at both (0, 0) and (0, 2)"),
        ("2 2 2 / . . 1", "[(0, 0), (0, 1), (0, 2)] 2 stands on 3 squares, from (0, 0) to (0, 2)"),
        (". 7 . / . . .", "[(0, 1)] 7 at (0, 1) is outside the numbers 1 to 6"),
        ("3 . . / . 4 .", "[(0, 0), (1, 1)] 4 at (1, 1) is not a move from 3 at (0, 0)"),
        (
            "1 2 / . . / walls: 0,0-0,1",
            "[(0, 0), (0, 1)] 2 at (0, 1) is not a move from 1 at (0, 0)",
        ),
        (
            "1 4 / . . / links: 0,0-0,1",
            "[(0, 0), (0, 1)] (0, 0) and (0, 1) are linked, but their numbers are not consecutive",
        ),
        (
            ". . / . . / links: 0,0-1,1",
            "[(0, 0), (1, 1)] (0, 0) and (1, 1) are linked, but no move joins them",
        ),
        (
            "2 3 4 / . . . / links: 0,1-1,1",
            "[(0, 1), (1, 1)] (0, 1) is linked to (1, 1), but the numbers next to its own are elsewhere",
        ),
        (
            ". . . / . . . / links: 0,0-0,1 0,1-0,2 0,1-1,1",
            "[(0, 1), (0, 0), (0, 2), (1, 1)] (0, 1) has more links than the line can take",
        ),
        (
            ". . . / . . . / links: 0,0-0,1 0,1-1,1 1,1-1,0 1,0-0,0",
            "[(0, 0), (0, 1), (1, 1), (1, 0)] the links through (0, 0) close a loop too soon",
        ),
        (
            ". . . / . . . / waypoints: 0,0 0,2 / links: 0,0-0,1 0,1-0,2",
            "[(0, 0), (0, 2)] the line runs from (0, 0) to (0, 2), and leaves squares out",
        ),
        (
            ". . . / . . . / waypoints: 0,0 1,2 0,2 1,0 / links: 0,0-0,1 0,1-0,2",
            "[(0, 0), (0, 2)] the line joins waypoint 1 at (0, 0) to waypoint 3 at (0, 2), and \
             misses waypoint 2",
        ),
        (
            ". 5 . / . . 3 / waypoints: 0,0 0,1 1,2 1,0",
            "[(0, 1), (1, 2)] waypoint 3 at (1, 2) comes before waypoint 2 at (0, 1)",
        ),
        (
            "1 2 3 / . . . / waypoints: 0,0 1,1 0,2 1,0",
            "[(0, 0), (0, 2)] too few numbers are left for the waypoints between waypoint 1 at \
             (0, 0) and waypoint 3 at (0, 2)",
        ),
        (". 1 / . . / waypoints: 0,0 1,0", "[(0, 0), (0, 1)] 1 belongs on (0, 0), not (0, 1)"),
        (". # / . . / waypoints: 0,0 0,1 1,1", "[(0, 1)] the waypoint (0, 1) is a hole"),
    ];
    let kinds = [
        Repeated,
        Repeated,
        OutOfRange,
        NotAMove,
        NotAMove,
        BrokenLink,
        UnplayableLink,
        BrokenLink,
        TooManyLinks,
        Loop,
        EndsEarly,
        OutOfOrder,
        OutOfOrder,
        NoRoom,
        WrongEnd,
        WaypointOnHole,
    ];
    assert_eq!(slips.len(), kinds.len());
    for ((text, expected), kind) in slips.into_iter().zip(kinds) {
        assert_eq!(told(wazir(text)), [expected], "{text}");
        assert_eq!(wazir(text).conflicts().unwrap()[0].kind(), kind, "{text}");
    }
}

#[test]
fn the_setters_count() {
    assert_eq!(told(wazir("3 . / . .").start((0, 0))), ["[(0, 0)] (0, 0) must hold 1"]);
    assert_eq!(told(wazir("1 . 6 / . . .")), [""; 0]);
    assert_eq!(
        told(wazir("1 . 6 / . . .").closed()),
        ["[(0, 2), (0, 0)] 1 at (0, 0) is not a move from 6 at (0, 2)"]
    );
    assert_eq!(told(wazir("1 2 / 4 3 / links: 0,0-1,0").closed()), [""; 0]);
    assert_eq!(
        told(wazir("0 1 / 4 .").first_number(0)),
        ["[(1, 0)] 4 at (1, 0) is outside the numbers 0 to 3"]
    );
    let off_the_board = wazir(". .").end((5, 5)).conflicts();
    assert!(matches!(off_the_board, Err(InputError::OffBoard { square: (5, 5), .. })));
}

#[test]
fn a_move_has_a_direction() {
    let onwards = CustomPiece::new([(0, 1)]);
    assert_eq!(told(Search::new(&board("1 2 ."), &onwards)).len(), 0);
    assert_eq!(told(Search::new(&board(". 2 1"), &onwards)).len(), 1);
}

#[test]
fn nothing_is_solved() {
    let hopeless = Search::new(&board("1 . . . 3 / . . . . ."), King);
    assert!(hopeless.find().is_err());
    assert_eq!(told(hopeless), [""; 0]);
}

#[test]
fn every_slip_on_a_large_board_is_found() {
    let mut board = blank(300, 300);
    for row in 0..300 {
        for col in 0..300 {
            board.set((row, col), Cell::Number((row * 300 + col + 1) as i32)).unwrap();
        }
    }
    assert_eq!(Search::new(&board, King).conflicts().unwrap().len(), 299);
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_conflict_is_a_proof_and_a_full_board_needs_no_other(
        case in boards(12),
        pick: Index,
        ranks in prop::collection::vec(any::<Index>(), 1..8),
        moved: Option<Index>,
        is_full: bool,
    ) {
        let free = crate::common::case::Case { links: vec![], waypoints: vec![], ..case.clone() };
        let tours = [case.tours(20_000), free.tours(20_000)].into_iter().flatten();
        let tour = tours.filter(|tours| !tours.is_empty()).map(|tours| pick.get(&tours).clone()).next();
        let mut tour = tour.unwrap_or(case.squares());
        let mut case = case;
        if is_full {
            let other = moved.unwrap_or(ranks[0]).index(tour.len());
            let one = ranks[0].index(tour.len());
            tour.swap(one, other);
            for (&(row, col), number) in tour.iter().zip(1..) {
                case.cells[row][col] = Cell::Number(number);
            }
        } else if ranks.len() > 2 {
            case = with_givens(case, &tour, &ranks, moved);
        }
        // A start and an end that are one square are bad input.
        if let (Ok(conflicts), Some(tours)) = (case.search().conflicts(), case.tours(20_000)) {
            prop_assert!(conflicts.is_empty() || tours.is_empty(), "{conflicts:?}");
            prop_assert!(!is_full || conflicts.is_empty() != tours.is_empty());
            prop_assert!(conflicts.iter().all(|conflict| !conflict.to_string().is_empty()));
        }
    }
}
