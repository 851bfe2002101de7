//! Counting: published figures, the growth of the time with the length, every height, symmetric
//! tours, parts, and a second thread.

mod common;

use common::{blank, group, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{Count, King, Knight, Piece, Search, Symmetry, Wazir};

fn cycles(piece: impl Piece, width: usize, height: usize) -> Count {
    Search::new(&blank(width, height), piece).count_cycles().unwrap()
}

fn published(criterion: &mut Criterion) {
    let mut group = group(criterion, "count cycles");
    time(&mut group, "knight 6x6", 9862, || cycles(Knight, 6, 6));
    time(&mut group, "wazir 6x6", 1072, || cycles(Wazir, 6, 6));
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

/// Every height of a strip, against its last alone.
fn heights(criterion: &mut Criterion) {
    let mut group = group(criterion, "count knight cycles 6x24");
    group.sample_size(10);
    let (search, expected) = (Search::new(&blank(6, 24), Knight), cycles(Knight, 24, 6));
    time(&mut group, "the last height", expected.clone(), || search.count_cycles().unwrap());
    let last = || search.cycle_counts_by_height().unwrap().last().unwrap().unwrap();
    time(&mut group, "every height", expected, last);
}

fn symmetric(criterion: &mut Criterion) {
    let mut group = group(criterion, "count symmetric knight cycles");
    for (side, symmetry, expected) in
        [(8, Symmetry::HalfTurn, 2_432_932), (10, Symmetry::QuarterTurn, 831_804)]
    {
        let search = Search::new(&blank(side, side), Knight).symmetric(symmetry);
        let name = format!("{side}x{side} {symmetry}");
        time(&mut group, &name, expected, || search.count_cycles().unwrap());
    }
}

/// All sixteen parts, one after another, against the whole.
fn parts(criterion: &mut Criterion) {
    let list: fn(Search) -> u128 = |search| search.cycles().unwrap().flatten().count() as u128;
    let count: fn(Search) -> u128 = |search| search.count_cycles().unwrap().to_u128().unwrap();
    for (name, job, width, expected) in
        [("list", list, 7, 1_067_638), ("count", count, 8, 55_488_142)]
    {
        let mut group = group(criterion, &format!("{name} knight cycles {width}x6"));
        let search = Search::new(&blank(width, 6), Knight);
        time(&mut group, "whole", expected, || job(search.clone()));
        let each = |index| job(search.clone().part(index, 16));
        time(&mut group, "16 parts", expected, || (0..16).map(each).sum::<u128>());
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

criterion_group!(benches, published, length, heights, symmetric, parts, threads);
criterion_main!(benches);
