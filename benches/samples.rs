//! Even draws, after the count that they need.

mod common;

use common::{blank, group, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{Knight, Piece, Search, Wazir, validate_path};

fn samples(criterion: &mut Criterion) {
    let jobs: [(_, &dyn Piece, _); 3] =
        [("wazir", &Wazir, 10), ("wazir", &Wazir, 12), ("knight", &Knight, 6)];
    for (name, piece, side) in jobs {
        let mut group = group(criterion, &format!("sample {name} {side}x{side}"));
        let search = Search::new(&blank(side, side), piece).closed();
        let mut samples = search.samples().unwrap().map(Result::unwrap);
        let first = samples.next().unwrap();
        assert!(validate_path(&first, first.start(), piece).unwrap().is_closed());
        time(&mut group, "the first", first, || search.samples().unwrap().next().unwrap().unwrap());
        time(&mut group, "each after it", true, || samples.next().unwrap().is_closed());
    }
}

criterion_group!(benches, samples);
criterion_main!(benches);
