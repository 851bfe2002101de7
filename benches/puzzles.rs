//! Generating puzzles, proving them unique, and solving large ones.

mod common;

use common::{blank, group, thinned, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{DynBoard, Grade, King, Piece, Recipe, Search, Uniqueness, Wazir, validate_path};

const SEEDS: u64 = 10;
const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

fn minimal_puzzles(piece: &dyn Piece, side: usize) -> Vec<DynBoard> {
    let search = Search::new(&blank(side, side), piece);
    (0..SEEDS).map(|seed| search.clone().seed(seed).puzzle().unwrap()).collect()
}

fn puzzles(criterion: &mut Criterion) {
    let kinds: [(&str, &dyn Piece, usize); 2] = [("Hidato", &King, 35), ("Numbrix", &Wazir, 15)];
    for (name, piece, percent) in kinds {
        let mut group = group(criterion, &format!("{SEEDS} {name} puzzles"));
        let generate = || minimal_puzzles(piece, 9);
        let minimal = generate();
        time(&mut group, "generate 9x9", minimal.clone(), generate);
        time(&mut group, "prove 9x9 unique", true, || {
            minimal.iter().all(|puzzle| {
                matches!(Search::new(puzzle, piece).uniqueness(), Ok(Uniqueness::Unique(_)))
            })
        });
        let large: Vec<_> = (0..SEEDS).map(|seed| thinned(piece, 20, percent, seed)).collect();
        time(&mut group, &format!("solve 20x20 with {percent}% given"), true, || {
            large.iter().all(|puzzle| {
                let tour = Search::new(puzzle, piece).seed(SEEDS).find().unwrap();
                validate_path(&tour, tour.start(), piece).is_ok()
            })
        });
    }
}

fn hidato(side: usize, grade: Grade) -> Vec<DynBoard> {
    let (search, recipe) = (Search::new(&blank(side, side), King), Recipe::numbers().grade(grade));
    (0..SEEDS)
        .map(|seed| search.clone().seed(seed).generate(recipe).unwrap().board().clone())
        .collect()
}

fn generating(criterion: &mut Criterion) {
    let mut group = group(criterion, &format!("generate {SEEDS} 10x10 Hidato"));
    let minimal = || minimal_puzzles(&King, 10);
    time(&mut group, "minimal", minimal(), minimal);
    for grade in GRADES {
        time(&mut group, &grade.to_string(), hidato(10, grade), || hidato(10, grade));
    }
}

criterion_group!(benches, puzzles, generating);
criterion_main!(benches);
