//! Puzzles, their recipes and their hints.

use super::{edits_are_refused, round_trip};
use crate::common::blank;
use gridtour::{Grade, Puzzle, Recipe, Search, Wazir};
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
        &[("/walls", json!(-1), "from 0"), ("/version", json!(2), "unknown")],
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
            ("/version", json!(2), "unknown"),
        ],
    );
}
