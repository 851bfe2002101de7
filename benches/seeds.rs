//! How the time to generate a puzzle varies with the seed: the median, and the slowest.
//!
//! Each seed is timed three times and its fastest is kept, so that the tail is the generator's and
//! not the machine's. Criterion reports only a mean, so this times itself.

mod common;

use common::{blank, is_a_smoke_test};
use gridtour::{DynBoard, Grade, Hex, King, Knight, Piece, Recipe, Search, Wazir};
use std::time::{Duration, Instant};

fn fastest(search: &Search, recipe: Recipe, runs: usize) -> Duration {
    let time = |_| {
        let began = Instant::now();
        search.generate(recipe).unwrap();
        began.elapsed()
    };
    (0..runs).map(time).min().unwrap()
}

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
            let mut times: Vec<_> =
                (0..seeds).map(|seed| fastest(&search(seed), recipe.grade(grade), runs)).collect();
            times.sort_unstable();
            let (median, side) = (times[times.len() / 2], shape.width());
            let tail = times[times.len() - 1].div_duration_f64(median);
            println!("{side}x{side} {name}, {grade}: median {median:.2?}, slowest {tail:.1}x");
        }
    }
}
