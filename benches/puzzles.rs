//! Generating puzzles, proving them unique, and solving large ones.

mod common;

use common::{blank, group, thinned, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{DynBoard, King, Piece, Search, Wazir, validate_path};

const SEEDS: u64 = 10;

fn puzzles(criterion: &mut Criterion) {
    let kinds: [(&str, &dyn Piece, usize); 2] = [("Hidato", &King, 35), ("Numbrix", &Wazir, 15)];
    for (name, piece, percent) in kinds {
        let mut group = group(criterion, &format!("{SEEDS} {name} puzzles"));
        let generate = || -> Vec<DynBoard> {
            let search = Search::new(&blank(9, 9), piece);
            (0..SEEDS).map(|seed| search.clone().seed(seed).puzzle().unwrap()).collect()
        };
        let minimal = generate();
        time(&mut group, "generate 9x9", minimal.clone(), generate);
        time(&mut group, "prove 9x9 unique", true, || {
            minimal.iter().all(|puzzle| Search::new(puzzle, piece).tours().unwrap().count() == 1)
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

criterion_group!(benches, puzzles);
criterion_main!(benches);
