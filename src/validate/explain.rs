//! Checks any grid against any piece, and says what is wrong.
//!
//! It sorts the squares by number and then checks each move in the lattice, in linear
//! time and four bytes a square.

use super::summary::PathSummary;
use crate::board::{Size, Value};
use crate::error::{InputError, PathError};
use crate::lattice::Lattice;
use crate::memory::{self, NoMemory, TryPush};
use crate::square::Square;
use alloc::vec::Vec;

/// What each square of a grid holds. Through this, the checks are compiled once for all grids.
type Values<'a> = &'a dyn Fn(Square) -> Value;

const UNSEEN: u32 = u32::MAX;

/// The squares of a grid in the order of their numbers, which are consecutive.
pub(super) struct Numbered {
    lowest: i128,
    path: Vec<u32>,
}

impl Numbered {
    /// Checks that the `count` squares of a grid are numbered once each, from `start` up.
    pub fn read(value: Values, size: Size, start: Square, count: usize) -> Result<Self, PathError> {
        let lowest = lowest_number(value, size)?;
        let duplicate = |number, first: u32, second: u32| {
            let [first, second] = [first, second].map(|index| size.square(index as usize));
            PathError::Duplicate { number, first, second }
        };
        let mut path = memory::filled(count, UNSEEN)?;
        let mut too_high = Vec::new();
        for (square, index) in size.squares().zip(0..) {
            let Value::Number(number) = value(square) else { continue };
            match usize::try_from(number.abs_diff(lowest)).ok().and_then(|rank| path.get_mut(rank))
            {
                Some(slot @ &mut UNSEEN) => *slot = index,
                Some(first) => return Err(duplicate(number, *first, index)),
                None => too_high.try_push((number, index))?,
            }
        }
        // A duplicate is reported before a gap, however high it is.
        for shift in [0, 64] {
            memory::sort_by_key(&mut too_high, |(number, _)| {
                ((number.abs_diff(lowest) >> shift) as u64, 0)
            })?;
        }
        if let Some(pair) = too_high.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(duplicate(pair[0].0, pair[0].1, pair[1].1));
        }
        if let Some(rank) = path.iter().position(|&index| index == UNSEEN) {
            return Err(PathError::Missing { number: lowest + rank as i128 });
        }
        let first = size.square(path[0] as usize);
        if first != start {
            return Err(PathError::WrongStart { lowest: first });
        }
        Ok(Self { lowest, path })
    }

    /// How many squares come before the one that holds `value`, unless that is a hole.
    pub fn rank(&self, value: Value) -> Option<usize> {
        let Value::Number(number) = value else { return None };
        Some(number.abs_diff(self.lowest) as usize)
    }

    /// Checks that each square has a move to the next.
    pub fn follow(&self, mut lattice: Lattice) -> Result<PathSummary, PathError> {
        lattice.prepare_tests(|_| Ok::<_, NoMemory>(()))?;
        let start = self.path[0] as usize;
        let mut from = start;
        for (rank, &to) in self.path.iter().enumerate().skip(1) {
            if !lattice.is_move(from, to as usize) {
                let from = lattice.squares.square(from);
                let to = lattice.squares.square(to as usize);
                let number = self.lowest + rank as i128;
                return Err(
                    match lattice.squares.wall_in_the_way(&lattice.rays.in_order, from, to) {
                        Some(wall) => PathError::Wall { from, to, number, wall },
                        None => PathError::IllegalMove { from, to, number },
                    },
                );
            }
            from = to as usize;
        }
        let (end, closed) = (lattice.squares.square(from), lattice.is_move(from, start));
        Ok(PathSummary { end, square_count: self.path.len(), closed })
    }
}

fn lowest_number(value: Values, size: Size) -> Result<i128, PathError> {
    size.squares().try_fold(i128::MAX, |lowest, square| match value(square) {
        Value::Number(number) => Ok(lowest.min(number)),
        Value::Hole => Ok(lowest),
        Value::Blank => {
            let is_blank = |row| matches!(value((row, square.1)), Value::Blank);
            let is_last = square.1 > 0 && square.1 + 1 == size.width;
            let is_spare = is_last && (0..size.height).all(is_blank);
            let may_be_a_hole = spans_its_numbers(value, size);
            Err(PathError::Blank { square, is_spare, may_be_a_hole })
        }
        Value::Huge => Err(InputError::NumberTooLarge { square }.into()),
    })
}

/// Whether a grid has as many numbers as there are from its lowest to its highest.
fn spans_its_numbers(value: Values, size: Size) -> bool {
    let (mut lowest, mut highest, mut count) = (i128::MAX, i128::MIN, 0);
    for square in size.squares() {
        if let Value::Number(number) = value(square) {
            (lowest, highest, count) = (lowest.min(number), highest.max(number), count + 1);
        }
    }
    count > 1 && highest.abs_diff(lowest) == count - 1
}
