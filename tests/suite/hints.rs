//! Hints: that each step follows, that they finish a puzzle, and what they say.

use crate::common::checker::check;
use crate::common::play::Game;
use crate::common::puzzles::{puzzles, solutions};
use crate::common::{blank, board, config, records};
use gridtour::{
    Cell, Claim, Grade, Hint, InputError, King, Knight, Piece, Recipe, Rule, Search, Square,
    TourError, Wazir,
};
use proptest::prelude::*;
use proptest::sample::Index;

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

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
        let (grade, mut game) = (case.search().grade().unwrap(), Game::new(case));
        let hints = game.play(&solutions);
        prop_assert!(hints.iter().all(|hint| hint.grade <= grade));
        prop_assert!(grade == Grade::Guesswork || game.is_finished(solution));
    }

    #[test]
    fn any_square_of_what_has_a_grade_has_a_hint(case in puzzles(16), pick: Index) {
        let Some(solutions) = solutions(&case).filter(|all| !all.is_empty()) else { return Ok(()) };
        let square = *pick.get(&case.squares());
        let (grade, mut game) = (case.search().grade().unwrap(), Game::new(case));
        while game.play_at(square, &solutions) {}
        let is_filled = game.case.cells[square.0][square.1] != Cell::Blank;
        let links = game.notes().links(Some(square)).into_iter().flatten().count();
        let is_an_end = [solutions[0].first(), solutions[0].last()].contains(&Some(&square));
        prop_assert!(grade == Grade::Guesswork || is_filled || links + usize::from(is_an_end) >= 2);
    }
}

/// Each position of the table, with its first hint, and the record.
fn positions() -> impl Iterator<Item = (Game, Hint, Vec<&'static str>)> {
    records(include_str!("../data/hints.tsv")).map(|record| {
        let piece: &dyn Piece = if record[0] == "king" { &King } else { &Wazir };
        let game = Game::of(&board(record[1]), piece, false);
        let tours = game.case.search().tours().unwrap();
        let solutions: Vec<_> = tours.map(|tour| tour.unwrap().squares().collect()).collect();
        let hint = game.case.search().hint().unwrap().unwrap();
        game.check(&hint, &solutions);
        (game, hint, record)
    })
}

#[test]
fn each_argument_has_its_words_and_its_squares() {
    for (_, hint, record) in positions() {
        let squares: Vec<_> =
            hint.because.iter().map(|(row, col)| format!("{row},{col}")).collect();
        assert_eq!([hint.grade.to_string(), squares.join(" "), hint.to_string()], record[2..]);
    }
}

#[test]
fn the_checker_sees_a_step_that_is_left_out_or_false() {
    let (mut needed, mut spare) = (0, 0);
    for (game, hint, _) in positions() {
        for nth in 0..hint.steps().len() {
            let mut steps = hint.steps().to_vec();
            let mut step = steps.remove(nth);
            let is_spare = check(&game.notes(), &steps, hint.action).is_ok();
            *if is_spare { &mut spare } else { &mut needed } += 1;

            // The claims stay, and the rule does not give them.
            step.rule = if step.rule == Rule::TwoEnds { Rule::Start } else { Rule::TwoEnds };
            step.squares = vec![(0, 0)];
            steps.insert(nth, step);
            assert!(check(&game.notes(), &steps, hint.action).is_err(), "{nth}: {hint}");
        }
    }
    // Now and then a later step happens to show again what an earlier one was for.
    assert!(needed > 30 * spare, "{needed} {spare}");
}

#[test]
fn the_shortest_argument_comes_first() {
    let mut several = 0;
    for (piece, seed) in [&King as &dyn Piece, &Wazir].into_iter().flat_map(|it| [(it, 0), (it, 1)])
    {
        let recipe = Recipe::numbers().grade(Grade::Hard);
        let puzzle = Search::new(&blank(7, 7), piece).seed(seed).generate(recipe).unwrap();
        let mut game = Game::of(puzzle.board(), piece, false);
        while let Some(first) = game.case.search().hint().unwrap() {
            let search = game.case.search();
            for other in puzzle.solution().squares().filter_map(|at| search.hint_at(at).unwrap()) {
                let is_whole = other.steps()[0].rule != Rule::Earlier;
                assert!(other.grade >= first.grade);
                if other.grade == first.grade && is_whole {
                    assert!(other.steps().len() >= first.steps().len(), "{first}\n{other}");
                    several += usize::from(first.steps().len() > 1);
                }
            }
            game.act(first.action);
        }
    }
    assert!(several > 10);
}

#[test]
fn the_head_of_a_zips_line_always_has_a_hint() {
    for (grade, seed) in GRADES.into_iter().flat_map(|grade| (0..4).map(move |seed| (grade, seed)))
    {
        let recipe = Recipe::waypoints().grade(grade).walls(if seed < 2 { 0 } else { 8 });
        let zip = Search::new(&blank(7, 7), Wazir).seed(seed).generate(recipe).unwrap();
        let solutions: [Vec<Square>; 1] = [zip.solution().squares().collect()];
        let mut game = Game::of(zip.board(), &Wazir, false);
        for &head in &solutions[0][..48] {
            let hint = game.hint_at(head, &solutions).unwrap();
            assert!(hint.grade <= grade);
            game.act(hint.action);
        }
        assert!(game.is_finished(&solutions[0]));
        assert_eq!(game.hint_at(zip.solution().end(), &solutions), None);
    }
}

#[test]
fn what_a_hint_trusts_has_a_hint_in_turn() {
    let kinds: [(&dyn Piece, _); 3] =
        [(&King, Recipe::numbers()), (&Knight, Recipe::numbers()), (&Wazir, Recipe::waypoints())];
    let mut trusting = 0;
    for ((piece, recipe), grade) in kinds.into_iter().flat_map(|kind| GRADES.map(|it| (kind, it))) {
        let puzzle = Search::new(&blank(7, 6), piece).generate(recipe.grade(grade)).unwrap();
        let solutions: [Vec<Square>; 1] = [puzzle.solution().squares().collect()];
        let mut game = Game::of(puzzle.board(), piece, false);
        for square in game.case.squares() {
            let hint = game.hint_at(square, &solutions);
            trusting += usize::from(hint.is_some_and(|it| it.steps()[0].rule == Rule::Earlier));
        }
        for square in game.case.squares() {
            while game.play_at(square, &solutions) {}
        }
        assert!(game.is_finished(&solutions[0]));
    }
    assert!(trusting > 50);
}

#[test]
fn a_square_that_hints_reach_has_one_however_hard_it_is_to_retrace() {
    let text = ". . / 4 . / . . / . . / links: 1,0-1,1 2,0-2,1 3,0-3,1";
    assert!(Game::of(&board(text), &Wazir, false).hint_at((3, 1), &[]).is_some());
}

#[test]
fn what_has_a_grade_has_a_hint_even_if_long_arguments_hide_a_short_one() {
    let text = "24 23 . . . . / 25 . 22 . . 13 / . 27 . 21 18 . / . 1 . . 20 . / . . 34 4 . . \
        / 36 35 . . 6 .";
    let mut game = Game::of(&board(text), &King, false);
    let solutions = [game.case.search().find().unwrap().squares().collect()];
    assert_eq!(game.case.search().grade(), Ok(Grade::Expert));
    game.play(&solutions);
    assert!(game.is_finished(&solutions[0]));
}

#[test]
fn a_long_run_of_numbers_is_taken_on_trust() {
    let mut strip = blank(40, 1);
    strip.set((0, 0), Cell::Number(1)).unwrap();
    let steps =
        |col| Search::new(&strip, Wazir).hint_at((0, col)).unwrap().unwrap().steps().to_vec();
    assert_eq!(steps(12).iter().filter(|step| step.rule == Rule::OnlyNeighbour).count(), 12);
    let far = steps(30);
    assert_eq!((far[0].rule, far[far.len() - 1].rule), (Rule::Earlier, Rule::OnlyNeighbour));
    assert!(matches!(far[far.len() - 2].claims[..], [Claim::Holds { number: 30, .. }]));
}

#[test]
fn only_a_square_of_the_board_has_a_hint() {
    let search = Search::new(&board("1 . # / . . ."), King);
    assert_eq!(search.hint_at((0, 0)), Ok(None));
    assert!(matches!(search.hint_at((0, 2)), Err(TourError::Input(InputError::OnHole { .. }))));
    assert!(matches!(search.hint_at((2, 0)), Err(TourError::Input(InputError::OffBoard { .. }))));
}

#[test]
fn the_widest_numbers_leave_a_sentence_short() {
    let search = Search::new(&blank(8, 8), Knight).first_number(i32::MIN + 1);
    let puzzle = search.generate(Recipe::numbers().grade(Grade::Expert)).unwrap();
    let hint_at = |square| puzzle.search().hint_at(square).unwrap();
    let steps = puzzle.solution().squares().filter_map(hint_at).flat_map(|it| it.steps().to_vec());
    assert!((100..=160).contains(&steps.map(|step| step.to_string().len()).max().unwrap()));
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
