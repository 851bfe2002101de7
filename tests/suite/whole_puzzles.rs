//! A puzzle holds all that makes its solution the only one.

use crate::common::agreement::path;
use crate::common::puzzles::{puzzles, solutions};
use crate::common::{blank, board, config};
use gridtour::Uniqueness::Unique;
use gridtour::{
    Action, Cell, DynBoard, Grade, InputError, King, Knight, Piece, Puzzle, Recipe, Search,
    TourError, Wazir,
};
use proptest::prelude::*;

/// Closed or not, from three first numbers, with a start, an end or neither, and the ends hidden.
pub fn generated() -> impl Iterator<Item = Puzzle> {
    (0..24).map(|seed| {
        let search = Search::new(&blank(6, 5), King).seed(seed);
        let search = search.first_number([1, 0, -40][seed as usize % 3]);
        let search = if seed % 2 == 0 { search.closed() } else { search };
        let search = match seed / 6 {
            0 => search.start((2, 2)),
            1 => search.end((0, 3)),
            _ => search,
        };
        let grade = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert][seed as usize % 5 % 4];
        search.generate(Recipe::numbers().grade(grade).hide_ends()).unwrap()
    })
}

#[test]
fn a_puzzle_puts_its_own_question() {
    for puzzle in generated() {
        assert_eq!(puzzle.search().uniqueness(), Ok(Unique(puzzle.solution().clone())));
        assert_eq!(puzzle.search().grade(), Ok(puzzle.grade()));
        assert_eq!(puzzle.search().to_puzzle().as_ref(), Ok(&puzzle));
        let solved = DynBoard::from_grid(puzzle.solution()).unwrap();
        assert_eq!(puzzle.search_on(&solved).conflicts(), Ok(Vec::new()));
    }
}

#[test]
fn a_players_board_keeps_the_setters() {
    let search = Search::new(&blank(4, 3), King).closed().start((1, 1)).end((0, 0)).first_number(7);
    let puzzle = search.generate(Recipe::numbers().hide_ends()).unwrap();
    assert_eq!(puzzle.search_on(&blank(4, 3)).count(), search.count());
    let tour = puzzle.search_on(&blank(4, 3)).find().unwrap();
    assert_eq!(tour.get((1, 1)), Some(Cell::Number(7)));
}

#[test]
fn another_piece_gets_the_loosest_question() {
    // On a board with no clues, each setter that was taken leaves fewer tours.
    let loosest = |text: &str, search: fn(Search) -> Search| {
        let (clues, shape) = (board(text), board(&text.replace(char::is_numeric, ".")));
        let tight = search(Search::new(&clues, Wazir)).to_puzzle().unwrap();
        tight.with_piece(Wazir).unwrap().search_on(&shape).count().unwrap()
    };
    assert_eq!(loosest("1 2 / . .", |search| search.closed().end((1, 0))), 8);
    assert_eq!(loosest(". . . / . . .", Search::closed), 12);
    assert_eq!(loosest(". 2 .", |search| search.start((0, 0)).end((0, 2))), 1);

    let puzzle = Search::new(&board("1 . . / 6 . ."), Wazir).to_puzzle().unwrap();
    let refusal = |result: Result<_, _>| match result {
        Err(TourError::Input(error)) => error,
        other => panic!("{other:?}"),
    };
    let wrong = refusal(puzzle.with_piece(Knight));
    assert!(matches!(wrong, InputError::WrongPiece { from: (0, 0), to: (0, 1), .. }));
    assert!(matches!(refusal(puzzle.with_piece(King)), InputError::SeveralSolutions { .. }));
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn a_board_is_a_puzzle_if_it_has_one_solution(case in puzzles(20)) {
        let Some(solutions) = solutions(&case) else { return Ok(()) };
        match case.search().to_puzzle() {
            Ok(puzzle) => {
                prop_assert_eq!((solutions.len(), puzzle.board()), (1, &case.board()));
                prop_assert_eq!(case.search().grade(), Ok(puzzle.grade()));
                prop_assert_eq!(puzzle.search().uniqueness(), Ok(Unique(puzzle.solution().clone())));
                let loosened = puzzle.with_piece(case.piece()).unwrap();
                prop_assert_eq!(loosened.solution(), puzzle.solution());
                prop_assert!(matches!(loosened.search().uniqueness(), Ok(Unique(_))));
            }
            Err(TourError::Input(InputError::SeveralSolutions { .. })) => {
                prop_assert!(solutions.len() > 1);
            }
            Err(TourError::Impossible(_)) => prop_assert!(solutions.is_empty()),
            Err(error) => panic!("{error}"),
        }
    }

    #[test]
    fn the_puzzle_of_a_part_needs_no_part(case in puzzles(12), index in 0..6usize) {
        let part = case.search().part(index, 6);
        if let Ok(puzzle) = part.to_puzzle() {
            let solution = path(puzzle.solution());
            prop_assert!(part.tours().unwrap().any(|tour| path(&tour.unwrap()) == solution));
            prop_assert!(matches!(puzzle.search().uniqueness(), Ok(Unique(_))));
            prop_assert_eq!(puzzle.search().grade(), Ok(puzzle.grade()));
        }
    }
}

/// A Zip whose line runs along each row in turn, with a waypoint on every `nth` square.
fn rows_of_a_zip(nth: usize) -> DynBoard {
    let square = |rank: usize| {
        (rank / 5, if (rank / 5).is_multiple_of(2) { rank % 5 } else { 4 - rank % 5 })
    };
    let mut zip = blank(5, 3);
    zip.set_waypoints((0..15).step_by(nth).map(square)).unwrap();
    zip
}

#[test]
fn a_rating_rises_with_room_and_with_turns() {
    let rating = |board: &DynBoard| Search::new(board, Wazir).rating().unwrap();
    assert!(rating(&rows_of_a_zip(1)) < rating(&rows_of_a_zip(2)));
    let (straight, winding) = ("1 2 3 . / 8 7 6 5", "1 4 5 . / 2 3 6 7");
    assert!(rating(&board(straight)) < rating(&board(winding)));
}

#[test]
fn ratings_rise_with_the_grade_on_the_whole() {
    for (piece, recipe) in [(&King as &dyn Piece, Recipe::numbers()), (&Wazir, Recipe::waypoints())]
    {
        let total = |grade| -> u32 {
            let made =
                |seed| Search::new(&blank(7, 7), piece).seed(seed).generate(recipe.grade(grade));
            (0..20).map(|seed| made(seed).unwrap().search().rating().unwrap()).sum()
        };
        let totals = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert].map(total);
        assert!(totals.is_sorted(), "{totals:?}");
    }
}

#[test]
fn a_rating_is_of_one_solution_wherever_a_loop_is_entered() {
    let ring = Search::new(&blank(5, 2), Wazir).closed();
    assert!((1..9).all(|seed| ring.clone().seed(seed).rating() == Ok(ring.rating().unwrap())));
    let several = Search::new(&board("1 . . / . . . / . . 9"), Wazir).rating();
    assert!(matches!(several, Err(TourError::Input(InputError::SeveralSolutions { .. }))));
}

#[test]
fn mistakes_are_the_numbers_and_links_that_the_solution_lacks() {
    let told = |puzzle: &Puzzle, text| -> Vec<_> {
        let tell = |mistake| match mistake {
            Action::Place { square, number, .. } => format!("{number} on {square:?}"),
            Action::Link { from, to, .. } => format!("{from:?} to {to:?}"),
            _ => panic!("{mistake:?}"),
        };
        puzzle.mistakes(&board(text)).into_iter().map(tell).collect()
    };
    let search = Search::new(&board("1 2 . / . . 4"), Wazir);
    let (open, closed) = (search.to_puzzle().unwrap(), search.closed().to_puzzle().unwrap());
    assert!(told(&open, "1 2 3 / 6 . 4 / links: 0,1-0,2").is_empty());
    assert_eq!(told(&open, "1 2 5 / 99 . 4"), ["5 on (0, 2)", "99 on (1, 0)"]);
    assert_eq!(told(&open, "1 2 . 7 / . . 4 ."), ["7 on (0, 3)"]);
    let linked = "1 2 . / . . 4 / links: 0,0-1,0 0,1-1,1";
    assert_eq!(told(&open, linked), ["(0, 0) to (1, 0)", "(0, 1) to (1, 1)"]);
    assert_eq!(told(&closed, linked), ["(0, 1) to (1, 1)"]);
}
