//! Hints: that they are true, that they finish a puzzle, and what they say.

use crate::common::play::{is_finished, play};
use crate::common::puzzles::{puzzles, solutions};
use crate::common::{board, config, records};
use gridtour::{DynBoard, Grade, King, Piece, Search, TourError, Wazir};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn hints_agree_with_every_solution_and_finish_what_has_a_grade(case in puzzles(16)) {
        let Some(solutions) = solutions(&case) else { return Ok(()) };
        let Some(solution) = solutions.first() else {
            let refusal = case.search().hint();
            prop_assert!(matches!(refusal, Err(TourError::Impossible(_) | TourError::Input(_))));
            return Ok(());
        };
        let (grade, mut board) = (case.search().grade().unwrap(), case.board());
        let hints = play(&mut board, |board| case.search_on(board), &solutions);
        prop_assert!(hints.iter().all(|hint| hint.grade <= grade));
        prop_assert!(grade == Grade::Guesswork || is_finished(&board, solution));
    }
}

#[test]
fn each_argument_has_its_words_and_its_squares() {
    for record in records(include_str!("../data/hints.tsv")) {
        let [piece, text, grade, because, sentence] = record[..] else { panic!("{record:?}") };
        let piece: &dyn Piece = if piece == "king" { &King } else { &Wazir };
        let ask = |board: &DynBoard| Search::new(board, piece);
        let tours = ask(&board(text)).tours().unwrap();
        let solutions: Vec<_> = tours.map(|tour| tour.unwrap().squares().collect()).collect();
        let hint = &play(&mut board(text), ask, &solutions)[0];
        let squares: Vec<_> =
            hint.because.iter().map(|(row, col)| format!("{row},{col}")).collect();
        assert_eq!(
            [hint.grade.to_string(), squares.join(" "), hint.to_string()],
            [grade, because, sentence]
        );
    }
}

#[test]
fn a_hint_never_builds_on_a_slip() {
    // 2 has only one square on both boards, but on the second, 6 strands a corner.
    let sound = Search::new(&board("1 . 3 / . . . / . . 5"), Wazir);
    assert_eq!(sound.hint().unwrap().unwrap().grade, Grade::Easy);
    let slip = Search::new(&board("1 . 3 / . 5 . / . 6 ."), Wazir);
    assert_eq!(slip.conflicts().unwrap(), []);
    assert!(matches!(slip.hint(), Err(TourError::Impossible(_))));
}

#[test]
fn an_end_that_the_board_does_not_show_comes_first() {
    let hint = Search::new(&board(". . / . 3"), Wazir).end((1, 0)).hint().unwrap().unwrap();
    assert_eq!(hint.to_string(), "4 goes on (1, 0), where the tour ends");
}

#[test]
fn there_is_no_hint_when_finished_or_when_no_rule_applies() {
    assert_eq!(Search::new(&board("1 2 / 4 3"), King).hint(), Ok(None));
    assert_eq!(Search::new(&board("1 . / . 4"), King).hint(), Ok(None));
}
