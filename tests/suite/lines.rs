//! Puzzles that are drawn as a line, among walls, links and waypoints. The step limits fail if a
//! rule is only checked on finished tours.

use crate::common::agreement::path;
use crate::common::{blank, board, validate};
use gridtour::Strategy::{Auto, Plain, Warnsdorff};
use gridtour::{CustomPiece, DynBoard, King, Knight, Piece, Search, Square, Tour, Wazir};

fn all(tours: gridtour::Tours) -> Vec<Tour> {
    tours.collect::<Result<_, _>>().unwrap()
}

/// The squares of a closed tour.
fn planted(side: usize, piece: &dyn Piece) -> Vec<Square> {
    path(&Search::new(&blank(side, side), piece).closed().seed(5).find().unwrap())
}

#[test]
fn the_example_zip_has_one_solution() {
    let zip: DynBoard = include_str!("../../examples/boards/zip.txt").parse().unwrap();
    for (strategy, steps) in [(Auto, 400), (Warnsdorff, 200_000), (Plain, 200_000)] {
        let search = Search::new(&zip, Wazir).strategy(strategy).max_steps(steps);
        let solutions = all(search.tours().unwrap());
        assert_eq!(solutions.len(), 1);
        assert_eq!(validate(&solutions[0], (5, 1), Wazir).unwrap().end(), (3, 2));
    }
}

#[test]
fn close_waypoints_leave_little_to_search() {
    let (mut zip, tour) = (blank(12, 12), planted(12, &Wazir));
    zip.set_waypoints(tour.iter().copied().step_by(3).chain([tour[143]])).unwrap();
    let solutions = all(Search::new(&zip, Wazir).max_steps(1_000_000).tours().unwrap());
    assert!(solutions.iter().any(|solution| path(solution) == tour));
}

#[test]
fn links_leave_little_to_search() {
    let (mut puzzle, tour) = (blank(12, 12), planted(12, &Wazir));
    for pair in tour.windows(2).step_by(2) {
        puzzle.add_link(pair[0], pair[1]).unwrap();
    }
    let search = Search::new(&puzzle, Wazir).max_steps(1_000_000);
    let loops = all(search.cycles().unwrap());
    assert!(loops.iter().all(|found| validate(found, (0, 0), Wazir).unwrap().is_closed()));
    assert!(!loops.is_empty() && search.count_cycles().unwrap() == loops.len() as u128);
}

#[test]
fn only_a_closed_question_lets_the_closing_move_keep_a_link() {
    let ends = board("1 . / 4 . / links: 0,0-1,0");
    assert_eq!(Search::new(&ends, Wazir).count().unwrap(), 0);
    assert_eq!(Search::new(&ends, Wazir).closed().count().unwrap(), 1);
    let one_way = CustomPiece::new([(0, 1)]);
    let ring = board(". . . / topology: cylinder / links: 0,0-0,2");
    assert_eq!(Search::new(&ring, &one_way).count().unwrap(), 2);
    assert_eq!(Search::new(&ring, &one_way).closed().count().unwrap(), 3);
}

/// Blocks would copy one tour all over these boards, whatever their rules.
#[test]
fn a_large_board_keeps_a_few_rules() {
    for piece in [&Wazir as &dyn Piece, &King, &Knight] {
        let tour = planted(120, piece);
        let [mut walled, mut linked, mut ordered] = [0; 3].map(|_| blank(120, 120));
        for pair in tour.windows(2).step_by(97) {
            walled.add_wall(pair[0], pair[1]).unwrap();
        }
        // The rim has too few moves to lose any.
        let is_inside = |(row, col): Square| row.min(col) > 3 && row.max(col) < 116;
        for (one, other) in walled.clone().walls().filter(|wall| !is_inside(wall.0)) {
            walled.remove_wall(one, other);
        }
        for pair in tour.windows(2).step_by(23) {
            linked.add_link(pair[0], pair[1]).unwrap();
        }
        ordered.set_waypoints([0, 4000, 9000, 120 * 120 - 1].map(|rank| tour[rank])).unwrap();
        for board in [walled, linked, ordered] {
            let found = Search::new(&board, piece).closed().max_steps(5_000_000).find().unwrap();
            assert!(validate(&found, found.start(), piece).unwrap().is_closed());
        }
    }
}

#[test]
fn the_first_cycle_of_a_large_board_comes_at_once() {
    for seed in 0..4 {
        let search = Search::new(&blank(200, 200), Knight).seed(seed).max_steps(60_000);
        assert_eq!(search.cycles().unwrap().next().unwrap().unwrap().start(), (0, 0));
    }
}
