//! How the time to generate a puzzle varies with the seed: the median, and the slowest.
//!
//! Criterion reports only a mean, so this times itself.

mod common;

use common::{blank, fastest, is_a_smoke_test};
use gridtour::{DynBoard, Grade, Hex, King, Knight, Piece, Recipe, Search, Wazir};

fn main() {
    let (seeds, runs) = if is_a_smoke_test() { (1, 1) } else { (100, 3) };
    let (numbers, waypoints) = (Recipe::numbers(), Recipe::waypoints());
    let mut kinds: Vec<(&str, &dyn Piece, DynBoard, Recipe)> = Vec::new();
    for side in [6, 8, 10] {
        kinds.push(("Hidato", &King, blank(side, side), numbers));
        kinds.push(("Numbrix", &Wazir, blank(side, side), numbers));
        kinds.push(("knight", &Knight, blank(side, side), numbers));
    }
    kinds.push(("hexagonal", &Hex, DynBoard::hexagon(5).unwrap(), numbers));
    kinds.push(("Zip", &Wazir, blank(8, 8), waypoints));
    kinds.push(("Zip with 16 walls", &Wazir, blank(8, 8), waypoints.walls(16)));
    kinds.push(("Hidato", &King, blank(20, 20), numbers));
    for (name, piece, shape, recipe) in kinds {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            let search = |seed| Search::new(&shape, piece).seed(seed);
            let time =
                |search: Search| fastest(runs, || search.generate(recipe.grade(grade)).unwrap());
            let mut times: Vec<_> = (0..seeds).map(|seed| time(search(seed)).1).collect();
            times.sort_unstable();
            let (median, side) = (times[times.len() / 2], shape.width());
            let tail = times[times.len() - 1].div_duration_f64(median);
            println!("{side}x{side} {name}, {grade}: median {median:.2?}, slowest {tail:.1}x");
        }
    }
}
