//! Checks any grid against any piece, and says what is wrong.
//!
//! It files each square under its number and then follows the numbers, in linear time and four
//! bytes a square.

use crate::board::{Size, Value};
use crate::error::{InputError, PathError};
use crate::graph::{Ray, is_move};
use crate::memory::{self, TryPush};
use crate::square::Square;
use alloc::vec::Vec;

const UNSEEN: u32 = u32::MAX;

/// The end of the tour that the `count` squares of a grid make from `start`.
pub(super) fn check(
    value: &dyn Fn(Square) -> Value,
    size: Size,
    start: Square,
    count: usize,
    rays: &[Ray],
) -> Result<Square, PathError> {
    let lowest = lowest_number(value, size)?;
    let path = squares_by_number(value, size, lowest, count)?;
    let mut from = size.square(path[0] as usize);
    if from != start {
        return Err(PathError::WrongStart { lowest: from });
    }
    let is_open = |square| count == size.area() || value(square) != Value::Hole;
    for (rank, &index) in path.iter().enumerate().skip(1) {
        let to = size.square(index as usize);
        if !is_move(rays.iter().copied(), from, to, is_open) {
            return Err(PathError::IllegalMove { from, to, number: lowest + rank as i128 });
        }
        from = to;
    }
    Ok(from)
}

fn lowest_number(value: &dyn Fn(Square) -> Value, size: Size) -> Result<i128, PathError> {
    size.squares().try_fold(i128::MAX, |lowest, square| match value(square) {
        Value::Number(number) => Ok(lowest.min(number)),
        Value::Hole => Ok(lowest),
        Value::Blank => Err(PathError::Blank { square }),
        Value::Huge => Err(InputError::NumberTooLarge { square }.into()),
    })
}

fn squares_by_number(
    value: &dyn Fn(Square) -> Value,
    size: Size,
    lowest: i128,
    count: usize,
) -> Result<Vec<u32>, PathError> {
    let duplicate = |number, first: u32, second: u32| {
        let [first, second] = [first, second].map(|index| size.square(index as usize));
        PathError::Duplicate { number, first, second }
    };
    let mut path = memory::filled(count, UNSEEN)?;
    let mut too_high = Vec::new();
    for (square, index) in size.squares().zip(0..) {
        let Value::Number(number) = value(square) else { continue };
        match usize::try_from(number.abs_diff(lowest)).ok().and_then(|rank| path.get_mut(rank)) {
            Some(slot @ &mut UNSEEN) => *slot = index,
            Some(first) => return Err(duplicate(number, *first, index)),
            None => too_high.try_push((number, index))?,
        }
    }
    // A duplicate is reported before a gap, however high it is.
    too_high.sort_unstable();
    if let Some(pair) = too_high.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(duplicate(pair[0].0, pair[0].1, pair[1].1));
    }
    match path.iter().position(|&index| index == UNSEEN) {
        Some(rank) => Err(PathError::Missing { number: lowest + rank as i128 }),
        None => Ok(path),
    }
}
