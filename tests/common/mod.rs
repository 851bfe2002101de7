//! What the unit tests and the suite share.

#![allow(dead_code, reason = "the unit tests and the suite each use a part")]

pub mod agreement;
pub mod case;
pub mod checker;
pub mod evidence;
pub mod hard;
pub mod maps;
pub mod notes;
pub mod play;
pub mod puzzles;
pub mod random;
pub mod routes;
pub mod solver;
pub mod symmetry;
pub mod turns;

use gridtour::{Cell, DynBoard, Grid, PathError, PathSummary, Piece, Square, Tour};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed};

pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        // The default is a cipher, which is slow in a dependency that is not optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1759),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn blank(width: usize, height: usize) -> DynBoard {
    DynBoard::new(width, height).unwrap()
}

/// A board written on one line, with `/` between rows.
pub fn board(text: &str) -> DynBoard {
    text.replace('/', "\n").parse().unwrap()
}

/// `validate_path` with one type of piece. Its vector kernels are compiled afresh for each pair of
/// types, and are slow to compile.
pub fn validate(
    grid: &(impl Grid + ?Sized),
    start: Square,
    piece: impl Piece,
) -> Result<PathSummary, PathError> {
    gridtour::validate_path(grid, start, &piece as &dyn Piece)
}

/// Whether two squares have consecutive numbers.
pub fn joins(tour: &Tour, one: Square, other: Square) -> bool {
    matches!(
        (tour.get(one), tour.get(other)),
        (Some(Cell::Number(one)), Some(Cell::Number(other))) if one.abs_diff(other) == 1
    )
}

/// Rows of one type whatever their size, for the same reason.
pub fn rows<T, const W: usize, const H: usize>(grid: [[T; W]; H]) -> Vec<Vec<T>> {
    grid.map(Vec::from).into()
}

/// The fields of each line of a table under `tests/data`, after its comments and its heading.
pub fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .skip(1)
        .map(|line| line.split('\t').collect())
}
