//! Finds at once which of a few short leaps stay on a board, as a bit for each.
//!
//! One word is a table of eight bytes: byte `n` has the leaps that fit into `n` squares of room on
//! one side. For a piece that is known at compile time, the tables are constants.

use crate::bits::members;
use crate::board::Size;
use crate::lattice::Ray;
use crate::piece::Piece;
use crate::square::Square;

const MOST_LEAPS: usize = 8;
const ONES: u64 = u64::MAX / 0xff;

/// No leap may cross more rows or columns than this, so that each has a bit in a square of 8x8.
const LONGEST: u32 = 3;

/// The leaps that fit before a square, and after it, along one axis.
#[derive(Clone, Copy, Default)]
struct Tables {
    before: u64,
    after: u64,
}

impl Tables {
    #[inline(always)]
    fn add(&mut self, nth: usize, by: i32) {
        let from_byte = |room: i32| (ONES << nth) << (8 * room.clamp(0, 7));
        self.before |= from_byte(by.saturating_neg());
        self.after |= from_byte(by);
    }

    #[inline(always)]
    fn fitting(self, at: usize, side: usize) -> u8 {
        let byte = |table: u64, room: usize| (table >> (8 * room.min(7))) as u8;
        if side <= 8 {
            // The size is often a constant too, and then so is one table for both sides.
            byte(self.before & self.after.swap_bytes() >> (8 * (8 - side)), at)
        } else {
            byte(self.before, at) & byte(self.after, side - 1 - at)
        }
    }
}

/// A bit for each of the piece's offsets that stays on the board. A square off it has none.
/// `None` unless those are a few short leaps, and all different.
#[inline(always)]
pub(super) fn on_the_board(size: Size, from: Square, piece: &impl Piece) -> Option<u8> {
    let (offsets, mut seen) = (piece.offsets(), 0u64);
    let [mut rows, mut cols] = [Tables::default(); 2];
    // With a fixed length and no way out, the loop folds away.
    for nth in 0..MOST_LEAPS {
        if let Some(&offset @ (down, right)) = offsets.get(nth) {
            let is_short = down.unsigned_abs().max(right.unsigned_abs()) <= LONGEST;
            let is_a_leap = Ray::new(piece, offset).reach == 1;
            seen |= u64::from(is_short & is_a_leap) << ((down & 7) * 8 + (right & 7));
            rows.add(nth, down);
            cols.add(nth, right);
        }
    }
    if seen.count_ones() as usize != offsets.len() {
        return None;
    }
    let is_on = size.contains(from);
    Some(if is_on {
        rows.fitting(from.0, size.height) & cols.fitting(from.1, size.width)
    } else {
        0
    })
}

/// Those of the `leaps` that begin and end on a square that `is_open`.
#[cold]
pub(super) fn between(
    leaps: u8,
    from: Square,
    piece: &impl Piece,
    is_open: impl Fn(Square) -> bool,
) -> u8 {
    let lands = |&nth: &usize| {
        piece.offsets().get(nth).is_some_and(|&offset| is_open(Ray { offset, reach: 1 }.step(from)))
    };
    if is_open(from) { members(leaps.into()).filter(lands).map(|nth| 1 << nth).sum() } else { 0 }
}
