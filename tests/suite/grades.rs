//! Grading, against the oracle and on puzzles that need one rule each.

use crate::common::puzzles::{has_numbers, is_easy, puzzles, solutions};
use crate::common::{blank, board, config};
use gridtour::{Cell, DynBoard, Grade, King, Knight, Limit, Queen, Search, TourError, Wazir};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_grade_says_how_many_solutions_there_are(case in puzzles(16)) {
        let Some(solutions) = solutions(&case) else { return Ok(()) };
        match case.search().grade() {
            Ok(Grade::Guesswork) => prop_assert!(!solutions.is_empty()),
            Ok(_) => prop_assert_eq!(solutions.len(), 1),
            Err(TourError::Limit(limit)) => prop_assert!(false, "{limit}"),
            Err(_) => prop_assert!(solutions.is_empty()),
        }
    }

    #[test]
    fn easy_is_exactly_its_one_rule(case in puzzles(16)) {
        if has_numbers(&case) && let Ok(grade) = case.search().grade() {
            prop_assert_eq!(grade == Grade::Easy, is_easy(&case));
        }
    }
}

#[test]
fn grades_rise_and_have_names() {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Guesswork];
    assert!(grades.is_sorted());
    assert_eq!(
        grades.map(|grade| grade.to_string()).join(" "),
        "easy medium hard expert guesswork"
    );
}

#[test]
fn several_solutions_are_guesswork() {
    assert_eq!(Search::new(&board("1 . . / . . . / . . 9"), Wazir).grade(), Ok(Grade::Guesswork));
    assert_eq!(Search::new(&blank(200, 200), Knight).grade(), Ok(Grade::Guesswork));
    // The line is certain, but not its direction.
    let either_way = Search::new(&board(". . . / links: 0,0-0,1"), Wazir);
    assert_eq!(either_way.grade(), Ok(Grade::Guesswork));
    assert_eq!(either_way.start((0, 2)).grade(), Ok(Grade::Easy));
}

#[test]
fn a_loop_is_one_solution_wherever_it_is_entered() {
    let search = Search::new(&blank(5, 2), Wazir).closed();
    assert_eq!(search.grade(), Ok(Grade::Easy));
    assert_eq!(search.start((0, 0)).grade(), Ok(Grade::Guesswork));
}

#[test]
fn a_large_puzzle_takes_steps_in_proportion() {
    let tour = Search::new(&blank(300, 300), King).find().unwrap();
    let mut puzzle = DynBoard::from_grid(&tour).unwrap();
    for square in tour.squares().skip(1).step_by(7) {
        puzzle.set(square, Cell::Blank).unwrap();
    }
    assert!(Search::new(&puzzle, King).max_steps(30 * 300 * 300).grade().is_ok());
}

#[test]
fn tables_keep_to_the_memory_limit() {
    let too_many_moves = Search::new(&blank(1000, 1000), Queen);
    assert_eq!(too_many_moves.grade(), Err(Limit::Memory.into()));
    let too_many_candidates = Search::new(&blank(40, 40), King).start((0, 0));
    assert_eq!(too_many_candidates.max_memory(1 << 20).grade(), Err(Limit::Memory.into()));
}
