//! Checks as much of a tour as can be checked without knowing its piece.

use super::explain::Numbered;
use super::rules;
use super::summary::PathSummary;
use crate::board::{DynBoard, Rows, Topology};
use crate::error::{InputError, PathError};
use crate::square::Square;

/// Gives the first square and the last, if the numbers are consecutive and keep the board's rules.
/// Whether the path is `closed` is taken on trust.
pub(crate) fn ends(board: &DynBoard, closed: bool) -> Result<[Square; 2], PathError> {
    let (size, value) = (board.size(), |square| Rows::value(board, square));
    let square_count = size.area() - Rows::tally(board).holes;
    if square_count == 0 {
        return Err(InputError::NoSquares.into());
    }
    let ends = [board.numbered().min(), board.numbered().max()];
    let [(lowest, start), (_, end)] = ends.map(Option::unwrap_or_default);
    let lowest = i128::from(lowest);
    let numbered = Numbered::read(&value, size, start, square_count)?;
    let rank = |square| numbered.rank(value(square));
    rules::check(&board.rules, rank, PathSummary { end, square_count, closed })?;

    // A slider may pass a wall that is further off, or go the other way round a joined edge.
    let is_sure = |(one, other): &(Square, Square)| {
        board.topology() == Topology::Flat
            && one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) == 1
    };
    for wall in board.walls().filter(is_sure) {
        for (from, to) in [wall, (wall.1, wall.0)] {
            let Some((before, after)) = rank(from).zip(rank(to)) else { continue };
            if after == before + 1 || closed && (from, to) == (end, start) {
                return Err(PathError::Wall { from, to, number: lowest + after as i128, wall });
            }
        }
    }
    Ok([start, end])
}
