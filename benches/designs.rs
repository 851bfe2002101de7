//! What a designer's demands cost: the median and the slowest of many seeds, beside plain
//! `generate` for the same piece, board and grade.

mod common;

use common::{blank, fastest, is_a_smoke_test};
use gridtour::{Design, Grade, King, Piece, Puzzle, Recipe, Search, Symmetry, Uniqueness, Wazir};
use std::time::Duration;

type Demand = fn(Search, Recipe) -> Design;

/// Each has a piece, a side, and the plain recipe that it is compared with.
const DESIGNS: [(&str, &dyn Piece, usize, Recipe, Demand); 7] = [
    ("own line", &King, 8, Recipe::numbers().grade(Grade::Hard), |search, recipe| {
        search.design(recipe).solution(&search.find().unwrap())
    }),
    ("the rim", &Wazir, 9, Recipe::numbers(), |search, recipe| {
        let squares = (0..9).flat_map(|row| (0..9).map(move |col| (row, col)));
        search.design(recipe).clue_squares(squares.filter(|at| at.0 % 8 == 0 || at.1 % 8 == 0))
    }),
    ("one mirror", &King, 9, Recipe::numbers(), |search, recipe| {
        search.design(recipe.symmetry(Symmetry::Diagonal))
    }),
    ("every symmetry", &King, 9, Recipe::numbers(), |search, recipe| {
        search.design(recipe.symmetry(Symmetry::Diagonal).symmetry(Symmetry::UpDown))
    }),
    ("maze", &Wazir, 9, Recipe::waypoints(), |search, recipe| {
        search.design(recipe.most_clues(2).walls(usize::MAX))
    }),
    ("holes", &Wazir, 10, Recipe::numbers(), |search, _| search.design(Recipe::holes())),
    ("rated 90 to 100", &Wazir, 7, Recipe::waypoints(), |search, recipe| {
        search.design(recipe.rating(90..=100))
    }),
];

fn main() {
    let (seeds, runs) = if is_a_smoke_test() { (1, 1) } else { (100, 3) };
    for (name, piece, side, recipe, demand) in DESIGNS {
        let (mut plain, mut designed, mut squares) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..seeds {
            let search = Search::new(&blank(side, side), piece).seed(seed);
            let design = demand(search.clone(), recipe);
            plain.push(time(runs, &search.design(recipe)).1);
            let (puzzle, took) = time(runs, &design);
            designed.push(took);
            squares.push(puzzle.solution().square_count());
        }
        plain.sort_unstable();
        designed.sort_unstable();
        squares.sort_unstable();
        let (middle, last) = (designed.len() / 2, designed.len() - 1);
        println!(
            "{side}x{side}, {name}: median {:.1?}, {:.1}x plain; slowest {:.1?}; {} to {} squares",
            designed[middle],
            designed[middle].div_duration_f64(plain[middle]),
            designed[last],
            squares[0],
            squares[last]
        );
    }
}

fn time(runs: usize, design: &Design) -> (Puzzle, Duration) {
    let (puzzle, took) = fastest(runs, || design.generate().unwrap());
    assert_eq!(puzzle.search().uniqueness(), Ok(Uniqueness::Unique(puzzle.solution().clone())));
    (puzzle, took)
}
