//! Counting: published figures, the growth of the time with the length, and a second thread.

mod common;

use common::{blank, group, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{Count, King, Knight, Piece, Search, Wazir};

fn cycles(piece: impl Piece, width: usize, height: usize) -> Count {
    Search::new(&blank(width, height), piece).count_cycles().unwrap()
}

fn published(criterion: &mut Criterion) {
    let mut group = group(criterion, "count cycles");
    time(&mut group, "knight 8x6", 55_488_142, || cycles(Knight, 8, 6));
    time(&mut group, "king 8x8", 961_742_089_476_282_321_684, || cycles(King, 8, 8));
    time(&mut group, "wazir 14x14", 56_126_499_620_491_437_281_263_608, || cycles(Wazir, 14, 14));
}

fn length(criterion: &mut Criterion) {
    let mut group = group(criterion, "count knight cycles 5 wide");
    for length in [24, 48, 96] {
        // No figure is published for the longer boards, so the transposed board is the check.
        let expected = cycles(Knight, length, 5);
        time(&mut group, &format!("{length} long"), expected, || cycles(Knight, 5, length));
    }
}

/// Runs only with `--features parallel`.
fn threads(#[allow(unused_variables, reason = "without the feature")] criterion: &mut Criterion) {
    #[cfg(feature = "parallel")]
    {
        let mut group = group(criterion, "count knight cycles 8x7");
        group.sample_size(10);
        for threads in [1, 2] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let count = || pool.install(|| cycles(Knight, 8, 7));
            time(&mut group, &format!("{threads} threads"), 34_524_432_316, count);
        }
    }
}

criterion_group!(benches, published, length, threads);
criterion_main!(benches);
