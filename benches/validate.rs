//! `validate_path` against the textbook walk, and against merely reading the grid.

mod common;

use common::{blank, group, is_a_smoke_test, time};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridtour::{
    Board, Cell, DynBoard, Grid, Knight, Piece, Rook, Search, Square, Tour, find_tour,
    validate_path,
};
use std::hint::black_box;

/// Tries each offset until one holds the next number.
fn textbook_walk(grid: &[Vec<u32>], start: Square) -> Option<Square> {
    let (height, width) = (grid.len(), grid[0].len());
    let mut at = start;
    for _ in 1..width * height {
        let next = grid[at.0][at.1] + 1;
        at = Knight.offsets().iter().find_map(|&(down, right)| {
            let (row, col) =
                (at.0.wrapping_add_signed(down as isize), at.1.wrapping_add_signed(right as isize));
            (row < height && col < width && grid[row][col] == next).then_some((row, col))
        })?;
    }
    Some(at)
}

fn rows_of(tour: &Tour) -> Vec<Vec<u32>> {
    let side = tour.squares().len().isqrt();
    let mut rows = vec![vec![0; side]; side];
    for ((row, col), number) in tour.squares().zip(1..) {
        rows[row][col] = number;
    }
    rows
}

fn end_of(grid: &impl Grid) -> Option<Square> {
    validate_path(black_box(grid), black_box((0, 0)), Knight).ok().map(|summary| summary.end())
}

fn validate(criterion: &mut Criterion) {
    for side in [8, 100, 1000, 4000] {
        let tour = find_tour(&blank(side, side), (0, 0), Knight).unwrap();
        let rows = rows_of(&tour);
        let (board, end) = (DynBoard::from_grid(&tour).unwrap(), Some(tour.end()));
        let mut group = group(criterion, &format!("validate {side}x{side}"));

        time(&mut group, "textbook walk", end, || textbook_walk(black_box(&rows), (0, 0)));
        time(&mut group, "rows", end, || end_of(&rows));
        time(&mut group, "DynBoard", end, || end_of(&board));
        time(&mut group, "Tour", end, || end_of(&tour));
        if let Ok(board) = Board::<8, 8>::from_grid(&tour) {
            time(&mut group, "Board", end, || end_of(&board));
        } else if let Ok(board) = Board::<100, 100>::from_grid(&tour) {
            time(&mut group, "Board", end, || end_of(&board));
        } else {
            let wide: Vec<Vec<i64>> =
                rows.iter().map(|row| row.iter().copied().map(i64::from).collect()).collect();
            time(&mut group, "i64 rows", end, || end_of(&wide));
            let squares = (side * side) as u64;
            time(&mut group, "sum", (squares * (squares + 1) / 2) as u32, || {
                let sum =
                    |sum: u32, row: &Vec<u32>| row.iter().fold(sum, |a, &b| a.wrapping_add(b));
                black_box(&rows).iter().fold(0, sum)
            });
        }
    }
}

/// A different tour each time, as a game has. The textbook walk's branches can then not be learnt.
fn varied(criterion: &mut Criterion) {
    let search = Search::new(&blank(8, 8), Knight).start((0, 0));
    let count = if is_a_smoke_test() { 8 } else { 4096 };
    let tours: Vec<_> = (0..count).map(|seed| search.clone().seed(seed).find().unwrap()).collect();
    let rows: Vec<_> = tours.iter().map(rows_of).collect();
    let boards: Vec<_> = tours.iter().map(|tour| Board::<8, 8>::from_grid(tour).unwrap()).collect();
    let ends: usize = tours.iter().map(|tour| tour.end().0 * 8 + tour.end().1).sum();
    let mut group = group(criterion, "validate varied 8x8");
    time(&mut group, "textbook walk", ends, || {
        sum_of_ends(&rows, |rows| textbook_walk(rows, (0, 0)))
    });
    time(&mut group, "rows", ends, || sum_of_ends(&rows, end_of));
    time(&mut group, "Tour", ends, || sum_of_ends(&tours, end_of));
    time(&mut group, "Board", ends, || sum_of_ends(&boards, end_of));
}

fn sum_of_ends<G>(grids: &[G], end: impl Fn(&G) -> Option<Square>) -> usize {
    black_box(grids).iter().filter_map(end).map(|(row, col)| row * 8 + col).sum()
}

/// One row numbered 0, 2, 4, ..., 5, 3, 1, so that the rook's slides grow with the board. Times are
/// compared for each square.
fn sliders(criterion: &mut Criterion) {
    for (name, holes) in [("validate a rook's row", 0), ("validate a rook's row with a hole", 1)] {
        let mut group = group(criterion, name);
        for len in [10_000, 100_000, 1_000_000] {
            let there_and_back = (0..len).step_by(2).chain((1..len).step_by(2).rev());
            let holes = std::iter::repeat_n(Cell::Hole, holes);
            let row: Vec<_> = there_and_back.map(Cell::Number).chain(holes).collect();
            let board = DynBoard::from_grid(&[row]).unwrap();
            group.throughput(Throughput::Elements(len as u64));
            time(&mut group, &format!("{len} squares"), Ok((0, len as usize / 2)), || {
                validate_path(black_box(&board), (0, 0), Rook).map(|summary| summary.end())
            });
        }
    }
}

criterion_group!(benches, validate, varied, sliders);
criterion_main!(benches);
