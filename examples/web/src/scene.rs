//! A board as the page draws it.

use alloc::{vec, vec::Vec};
use gridtour::{Cell, DynBoard, Square, Topology};
use serde::Serialize;

/// The longest side that the page draws. Past this, a square is too small to click.
pub const MOST_SIDE: usize = 50;

#[derive(Debug, Serialize)]
pub struct Scene {
    pub rows: Vec<Vec<Cell>>,
    pub topology: Topology,
    pub walls: Vec<(Square, Square)>,
    pub waypoints: Vec<Square>,
    /// Each link, and each move from a number to the next.
    pub line: Vec<(Square, Square)>,
}

impl Scene {
    pub fn of(board: &DynBoard) -> Self {
        let row = |row| (0..board.width()).filter_map(|col| board.get((row, col))).collect();
        let lowest = numbers(board).map(|(number, _)| number).min().unwrap_or_default();
        let places = places(board, lowest);
        let moves = places.windows(2).filter_map(|pair| pair[0].zip(pair[1]));
        Self {
            rows: (0..board.height()).map(row).collect(),
            topology: board.topology(),
            walls: board.walls().collect(),
            waypoints: board.waypoints().to_vec(),
            line: board.links().chain(moves).collect(),
        }
    }
}

/// Every square that is not a hole, in reading order.
pub fn squares(board: &DynBoard) -> impl Iterator<Item = Square> {
    let all = (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)));
    all.filter(|&square| board.get(square) != Some(Cell::Hole))
}

/// Each number with its square, in reading order.
pub fn numbers(board: &DynBoard) -> impl Iterator<Item = (i32, Square)> {
    squares(board).filter_map(|square| match board.get(square) {
        Some(Cell::Number(number)) => Some((number, square)),
        _ => None,
    })
}

/// The square of each number from `first` on, for as many numbers as a tour has.
pub fn places(board: &DynBoard, first: i32) -> Vec<Option<Square>> {
    let mut places = vec![None; squares(board).count()];
    for (number, square) in numbers(board) {
        if number >= first
            && let Some(place) = places.get_mut(number.abs_diff(first) as usize)
        {
            *place = Some(square);
        }
    }
    places
}
