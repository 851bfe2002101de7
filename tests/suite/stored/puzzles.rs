//! Puzzles, their recipes and their hints.

use super::{edits_are_refused, round_trip};
use crate::common::{blank, board};
use crate::whole_puzzles::generated;
use gridtour::Symmetry::Diagonal;
use gridtour::Uniqueness::Unique;
use gridtour::{CustomPiece, Grade, InputError, King, Puzzle, Recipe, Search, Wazir};
use serde_json::{from_value, json, to_value};

#[test]
fn puzzles_recipes_and_hints_survive() {
    let search = Search::new(&blank(5, 4), Wazir);
    let recipes = [
        Recipe::numbers().grade(Grade::Easy).symmetric(),
        Recipe::numbers().hide_ends().walls(2),
        Recipe::waypoints().walls(usize::MAX),
    ];
    for recipe in recipes {
        let puzzle = search.generate(recipe).unwrap();
        let hint = Search::new(puzzle.board(), Wazir).hint().unwrap().unwrap();
        let _ = round_trip(&(recipe, puzzle, hint));
    }
    assert_eq!(to_value(recipes[2]).unwrap()["walls"], "unlimited");
    edits_are_refused(
        &recipes[0],
        &[
            ("/walls", json!(-1), "from 0"),
            ("/version", json!(3), "unknown"),
            ("/clues", json!("holes"), "version 2"),
        ],
    );
    let _ = round_trip(&[Recipe::holes(), recipes[0].symmetry(Diagonal), recipes[1].most_clues(0)]);
    edits_are_refused(
        &Recipe::numbers().rating(1..=2),
        &[("/version", json!(1), "version 2"), ("/symmetries", json!(["round"]), "quarter_turn")],
    );
}

#[test]
fn a_hint_has_the_steps_of_its_version() {
    let hint = Search::new(&board("1 . 3 / . . ."), Wazir).hint().unwrap().unwrap();
    edits_are_refused(
        &hint,
        &[
            ("/version", json!(1), "none in version 1"),
            ("/version", json!(3), "unknown"),
            ("/steps", json!([]), "1 to 12 `steps`"),
            ("/steps/0/rule", json!("unstated"), "each with its rule"),
        ],
    );
}

#[test]
fn a_solution_must_fit_its_puzzle() {
    let puzzle: Puzzle = from_value(json!({
        "version": 1,
        "grade": "easy",
        "board": {"version": 1, "rows": [[1, ".", "#"], [4, ".", "#"]]},
        "solution": {"version": 1, "rows": [[1, 2, "#"], [4, 3, "#"]], "closed": true},
    }))
    .unwrap();
    edits_are_refused(
        &puzzle,
        &[
            ("/board/rows/1/0", json!(2), "at (1, 0)"),
            ("/board/rows/0/2", json!("."), "at (0, 2)"),
            ("/board/rows/0/1", json!("#"), "at (0, 1)"),
            ("/solution/rows", json!([[1, 2], [4, 3]]), "the solution is 2 wide"),
            ("/solution/rows/0/1", json!(3), "3 stands at both"),
            ("/board/walls", json!([[[0, 0], [0, 1]]]), "the board's topology, walls"),
            ("/grade", json!("guesswork"), "from easy to expert"),
            ("/version", json!(2), "has a `question` in version 2"),
            ("/version", json!(3), "unknown"),
        ],
    );
}

#[test]
fn a_stored_puzzle_keeps_its_one_solution() {
    for puzzle in generated() {
        for opened in round_trip(&puzzle) {
            assert_eq!(opened.search().uniqueness(), Ok(Unique(puzzle.solution().clone())));
        }
    }
    // The rules have no number to begin from.
    let search = Search::new(&blank(3, 1), CustomPiece::new([(0, 1)]));
    assert_eq!(round_trip(&search.to_puzzle().unwrap())[0].grade(), Grade::Guesswork);
}

#[test]
fn a_solution_must_answer_its_question() {
    let puzzle = Search::new(&board("1 2 3 / . . ."), Wazir).end((1, 0)).to_puzzle().unwrap();
    let open = Search::new(&board("1 . ."), Wazir).to_puzzle().unwrap();
    edits_are_refused(&open, &[("/question/closed", json!(true), "is not a move")]);
    edits_are_refused(
        &puzzle,
        &[
            ("/question/piece/moves", json!([]), "is not a move"),
            ("/question/end", json!([1, 1]), "does not answer"),
            ("/question/start", json!([9, 9]), "off a board"),
            ("/question", json!(null), "has a `question` in version 2"),
            ("/version", json!(1), "none in version 1"),
        ],
    );
}

#[test]
fn a_puzzle_of_version_1_gets_its_question_back_with_its_piece() {
    for puzzle in generated() {
        let mut json = to_value(&puzzle).unwrap();
        json["version"] = json!(1);
        json.as_object_mut().unwrap().remove("question");
        let old: Puzzle = from_value(json).unwrap();
        assert_eq!(old.search().find(), Err(InputError::NoPiece.into()));
        assert!(
            old.search_on(old.board()).conflicts().unwrap_err().to_string().contains("with_piece")
        );

        let whole = old.with_piece(King).unwrap();
        assert_eq!(whole.search().uniqueness(), Ok(Unique(puzzle.solution().clone())));
        assert_eq!(whole.board(), puzzle.board());
        // A binary record of version 1 must not read on into the next.
        round_trip(&[old, whole]);
    }
}
