//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
use gridtour::{Cell, DynBoard, Piece, Search};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::fmt::Debug;
use std::time::{Duration, Instant};

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A group holds one job. Its baseline comes first, and the others are read as ratios to it.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_millis(1500));
    group
}

/// Times `job`, and checks its answer on every run.
pub fn time<T: PartialEq<E> + Debug, E: Debug>(
    group: &mut Group,
    name: &str,
    expected: E,
    mut job: impl FnMut() -> T,
) {
    group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(job(), expected)));
}

/// For a benchmark that times itself: whether it is only being run to see that it works.
pub fn is_a_smoke_test() -> bool {
    let has = |flag| std::env::args().any(|argument| argument == flag);
    has("--test") || !has("--bench")
}

/// The answer of `job`, and the time of its fastest run, so that a slow case is the crate's doing
/// and not the machine's.
pub fn fastest<T>(runs: usize, job: impl Fn() -> T) -> (T, Duration) {
    let time = |_| {
        let began = Instant::now();
        (job(), began.elapsed())
    };
    (0..runs).map(time).min_by_key(|run| run.1).unwrap()
}

pub fn blank(width: usize, height: usize) -> DynBoard {
    DynBoard::new(width, height).unwrap()
}

/// A source of numbers below a bound.
pub fn random(seed: u64) -> impl FnMut(usize) -> usize {
    let mut source = SplitMix64::seed_from_u64(seed);
    move |bound| (source.next_u64() % bound as u64) as usize
}

/// A random tour of a square board, with only `percent` of its numbers left.
pub fn thinned(piece: impl Piece, side: usize, percent: usize, seed: u64) -> DynBoard {
    let mut board = blank(side, side);
    let tour = Search::new(&board, piece).seed(seed).find().unwrap();
    let (mut squares, mut below) = (tour.squares().collect::<Vec<_>>(), random(seed));
    for _ in 0..side * side * percent / 100 {
        let square = squares.swap_remove(below(squares.len()));
        board.set(square, tour.get(square).unwrap_or(Cell::Blank)).unwrap();
    }
    board
}

/// Holes of each colour by turns, clear of the rim, so that a tour stays possible.
pub fn with_holes(side: usize, percent: usize) -> DynBoard {
    let (mut board, mut below) = (blank(side, side), random(1));
    let mut holes = 0;
    while holes < side * side * percent / 200 * 2 {
        let square = (4 + below(side - 8), 4 + below(side - 8));
        if (square.0 + square.1 + holes) % 2 == 0 && board.get(square) == Some(Cell::Blank) {
            board.set(square, Cell::Hole).unwrap();
            holes += 1;
        }
    }
    board
}
