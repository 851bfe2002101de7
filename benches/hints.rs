//! How long a player waits for help on 10x10: the median, and the slowest of whole games.
//!
//! Criterion reports only a mean, so this times itself. The baseline is `grade`.

mod common;

use common::{blank, fastest, is_a_smoke_test};
use gridtour::{
    Action, Cell, DynBoard, Grade, Hint, King, Knight, Piece, Puzzle, Recipe, Search, Wazir,
};
use std::time::Duration;

fn follow(hint: &Hint, board: &mut DynBoard) {
    match hint.action {
        Action::Place { square, number, .. } => board.set(square, Cell::Number(number)).unwrap(),
        Action::Link { from, to, .. } => board.add_link(from, to).unwrap(),
        _ => unreachable!(),
    }
}

fn grading(puzzle: &Puzzle, runs: usize) -> Vec<Duration> {
    let (grade, time) = fastest(runs, || puzzle.search().grade());
    assert_eq!(grade, Ok(puzzle.grade()));
    vec![time]
}

/// Each `hint` of a game that follows them all.
fn in_turn(puzzle: &Puzzle, runs: usize) -> Vec<Duration> {
    let (mut board, mut times) = (puzzle.board().clone(), Vec::new());
    while let (Some(hint), time) = fastest(runs, || puzzle.search_on(&board).hint().unwrap()) {
        follow(&hint, &mut board);
        times.push(time);
    }
    assert!(is_solved(puzzle, &board));
    times
}

/// `hint_at` each square of the fresh puzzle, which is when it has furthest to play.
fn at_each_square(puzzle: &Puzzle, runs: usize) -> Vec<Duration> {
    let (mut board, mut times) = (puzzle.board().clone(), Vec::new());
    for square in puzzle.solution().squares() {
        if let (Some(hint), time) = fastest(runs, || puzzle.search().hint_at(square).unwrap()) {
            follow(&hint, &mut board);
            times.push(time);
        }
    }
    assert!(!times.is_empty() && puzzle.mistakes(&board).is_empty());
    times
}

/// `conflicts` after each number or link of a game.
fn checking(puzzle: &Puzzle, runs: usize) -> Vec<Duration> {
    let (mut board, mut times) = (puzzle.board().clone(), Vec::new());
    while let Some(hint) = puzzle.search_on(&board).hint().unwrap() {
        follow(&hint, &mut board);
        let (conflicts, time) = fastest(runs, || puzzle.search_on(&board).conflicts().unwrap());
        assert!(conflicts.is_empty());
        times.push(time);
    }
    times
}

fn is_solved(puzzle: &Puzzle, board: &DynBoard) -> bool {
    let is_drawn = board.links().count() + 1 == puzzle.solution().square_count();
    let is_filled = puzzle.solution().squares().all(|at| board.get(at) != Some(Cell::Blank));
    (is_drawn || is_filled) && puzzle.mistakes(board).is_empty()
}

fn main() {
    let (side, seeds, runs) = if is_a_smoke_test() { (6, 1, 1) } else { (10, 20, 3) };
    let kinds: [(&str, &dyn Piece, Recipe); 4] = [
        ("Hidato", &King, Recipe::numbers()),
        ("Numbrix", &Wazir, Recipe::numbers()),
        ("knight", &Knight, Recipe::numbers()),
        ("Zip", &Wazir, Recipe::waypoints()),
    ];
    for (name, piece, recipe) in kinds {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            let search = Search::new(&blank(side, side), piece);
            let made = |seed| search.clone().seed(seed).generate(recipe.grade(grade)).unwrap();
            let puzzles: Vec<_> = (0..seeds).map(made).collect();
            let measure = |calls: fn(&Puzzle, usize) -> Vec<Duration>| {
                let mut times: Vec<_> = puzzles.iter().flat_map(|it| calls(it, runs)).collect();
                times.sort_unstable();
                (times[times.len() / 2], times[times.len() - 1])
            };
            let (baseline, _) = measure(grading);
            println!("{name}, {grade}: grade takes {baseline:.2?}");
            for (call, (median, slowest)) in [
                ("hint", measure(in_turn)),
                ("hint_at", measure(at_each_square)),
                ("conflicts", measure(checking)),
            ] {
                let ratio = baseline.div_duration_f64(median);
                println!("  {call}: median {median:.2?} ({ratio:.1}x), slowest {slowest:.2?}");
            }
        }
    }
}
