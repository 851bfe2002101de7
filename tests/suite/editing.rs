//! Giving a board its rules: what is refused, and where the rules then travel.

use crate::common::{blank, board};
use gridtour::InputError::{
    HasRules, LoneWaypoint, NoSquares, NumberedCycle, OffBoard, RepeatedWaypoint, SameSquare,
    TooLarge,
};
use gridtour::{Board, DynBoard, Hex, King, Search, Topology, TourError};
use std::hash::{BuildHasher, RandomState};

const RULES: &str = "topology: cylinder / walls: 0,0-0,1 / links: 1,0-1,1 / waypoints: 0,0 1,2";

fn ruled() -> DynBoard {
    board(&format!(". . . / . . . / {RULES}"))
}

#[test]
fn a_bad_rule_names_its_square_and_changes_nothing() {
    let mut edited = ruled();
    for add in [DynBoard::add_wall, DynBoard::add_link] {
        for (one, other) in [((0, 0), (2, 0)), ((2, 0), (0, 0))] {
            assert!(matches!(add(&mut edited, one, other), Err(OffBoard { square: (2, 0), .. })));
        }
        assert!(matches!(add(&mut edited, (1, 1), (1, 1)), Err(SameSquare { square: (1, 1), .. })));
    }
    let off = edited.set_waypoints([(0, 0), (0, 3)]);
    assert!(matches!(off, Err(OffBoard { square: (0, 3), .. })));
    let lone = edited.set_waypoints([(1, 1)]);
    assert!(matches!(lone, Err(LoneWaypoint { square: (1, 1), .. })));
    let endless = edited.set_waypoints([(0, 1), (1, 1)].into_iter().cycle());
    assert!(matches!(endless, Err(RepeatedWaypoint { square: (0, 1), .. })));
    assert_eq!(edited, ruled());
}

#[test]
fn a_pair_has_no_direction_and_counts_once() {
    let mut edited = blank(3, 2);
    for (one, other) in [((1, 2), (0, 0)), ((0, 0), (1, 2)), ((0, 1), (0, 0))] {
        edited.add_wall(one, other).unwrap();
        edited.add_link(other, one).unwrap();
    }
    let expected = [((0, 0), (0, 1)), ((0, 0), (1, 2))];
    assert!(edited.walls().eq(expected) && edited.links().eq(expected));
    assert!(edited.remove_wall((1, 2), (0, 0)) && !edited.remove_wall((1, 2), (0, 0)));
    assert!(!edited.remove_link((0, 0), (usize::MAX / 2 + 1, 1)) && edited.links().eq(expected));
}

#[test]
fn a_board_whose_rules_are_taken_away_is_a_plain_one() {
    let (original, hasher) = (ruled(), RandomState::new());
    let mut edited = original.clone();
    edited.set_topology(Topology::Flat);
    assert!(edited.remove_wall((0, 0), (0, 1)) && edited.remove_link((1, 0), (1, 1)));
    edited.set_waypoints([]).unwrap();
    assert_eq!((&edited, hasher.hash_one(&edited)), (&blank(3, 2), hasher.hash_one(blank(3, 2))));
    assert_eq!(Board::<3, 2>::from_grid(&edited), Ok(Board::new()));
    assert_eq!(original, ruled());
}

#[test]
fn rules_travel_into_tours_puzzles_and_copies() {
    let rules_of = |text: String| text.lines().skip(2).collect::<Vec<_>>().join(" / ");
    let search = Search::new(&&ruled(), King);
    let tour = search.find().unwrap();
    assert_eq!(rules_of(tour.to_string()), RULES);
    assert_eq!(rules_of(DynBoard::from_grid(&Box::new(&tour)).unwrap().to_string()), RULES);
    assert_eq!(rules_of(search.puzzle().unwrap().to_string()), RULES);
    assert_eq!(Board::<3, 2>::from_grid(&tour), Err(HasRules));
}

#[test]
fn tours_of_boards_with_different_rules_differ() {
    let [plain, linked] =
        ["1 2", "1 2 / links: 0,0-0,1"].map(|text| Search::new(&board(text), King).find().unwrap());
    assert_ne!(plain, linked);
}

#[test]
fn a_cycle_has_no_waypoints() {
    let search = Search::new(&ruled(), King);
    assert!(matches!(search.cycles(), Err(NumberedCycle { square: (0, 0), .. })));
    assert!(matches!(search.count_cycles(), Err(TourError::Input(NumberedCycle { .. }))));
    let started = Search::new(&blank(3, 2), King).start((1, 1)).cycles();
    assert!(matches!(started, Err(NumberedCycle { square: (1, 1), .. })));
}

#[test]
fn a_hexagon_has_rings_of_six_round_its_centre() {
    for side in 1..6 {
        let tour = Search::new(&DynBoard::hexagon(side).unwrap(), Hex).find().unwrap();
        assert_eq!((tour.width(), tour.square_count()), (2 * side - 1, 3 * side * (side - 1) + 1));
    }
    assert_eq!(DynBoard::hexagon(0), Err(NoSquares));
    assert!(matches!(DynBoard::hexagon(usize::MAX), Err(TooLarge { .. })));
}
