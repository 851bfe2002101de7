//! Accepts a leaper's tour of a small grid, from a table of positions on the stack.
//!
//! A position is `row * 2 * width + col`, so the difference of two tells the offset between them
//! with no wrap at the edges. The differences are compared with each offset, many at a time.

use super::numbers::Numbers;
use crate::board::{Entry, Rows, Size};
use crate::lattice::Ray;
use crate::square::Square;

const LANES: usize = 32;

/// Further from every position than any offset reaches.
const NOWHERE: i16 = i16::MAX / 2;

/// `SLOTS` is one more than a multiple of `LANES`, and more than the area.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn accept<G: Rows + ?Sized, const SLOTS: usize>(
    grid: &G,
    size: Size,
    numbers: Numbers<G::Entry>,
    leaps: impl Iterator<Item = Ray> + Clone,
) -> Option<Square> {
    let stride = 2 * size.width;
    // The last slot takes the holes and the numbers that are out of range.
    let mut positions = [NOWHERE; SLOTS];
    for row in 0..size.height {
        for (entry, position) in G::row(grid, row).iter().zip(row * stride..) {
            positions[entry.above(numbers.first, SLOTS as u16 - 1)] = position as i16;
        }
    }
    let fits = |by: i32, side: usize| (by.unsigned_abs() as usize) < side;
    let leaps =
        leaps.filter(|ray| fits(ray.offset.0, size.height) && fits(ray.offset.1, size.width));
    let moves = numbers.count - 1;
    for begin in (0..moves).step_by(LANES) {
        let window = &positions[begin..=begin + LANES];
        let mut differences = [0; LANES];
        let mut legal = [0i16; LANES];
        for lane in 0..LANES {
            differences[lane] = window[lane + 1] - window[lane];
            legal[lane] = -i16::from(lane as i16 >= (moves - begin) as i16);
        }
        for Ray { offset: (down, right), .. } in leaps.clone() {
            let difference = (down * stride as i32 + right) as i16;
            for lane in 0..LANES {
                legal[lane] |= -i16::from(differences[lane] == difference);
            }
        }
        if legal.iter().fold(-1, |all, lane| all & lane) == 0 {
            return None;
        }
    }
    let end = positions[moves] as usize;
    Some((end / stride, end % stride))
}
