//! Accepts a leaper's tour of a grid so small that each square's rank fits a byte.
//!
//! The ranks are laid out in one line, with enough padding after each row that no leap wraps round.
//! A leap is then a shift of that line, and one vector instruction compares 32 squares with where
//! it lands. If each rank but the last has the next a leap away, the start leads through them all.

use super::group::GROUP;
use super::numbers::Numbers;
use crate::board::{Entry, Rows, Size};
use crate::lattice::Ray;
use crate::piece::Piece;
use crate::square::Square;

/// The ranks and their padding end before this place. A longer line would slow the smallest grids.
const PLACES: usize = 128;
/// The line has as much again after them, so that no shift needs a test of its bounds.
type Line = [u8; 2 * PLACES];

/// It stands for the padding, a hole, and a number that is out of range.
const NO_RANK: u8 = u8::MAX;
const FAULT: u8 = u8::MAX;

/// The entries of a row that one vector instruction narrows.
const CHUNK: usize = 8;

/// Where the rows lie in the line, and how far each leap shifts it.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    margin: usize,
    stride: usize,
    /// No rank follows itself, so 0 can stand in for a missing leap.
    shifts: [isize; GROUP],
}

impl Layout {
    /// `None` if the grid or the leaps are too large, or there are more than one group of them.
    #[inline(always)]
    pub fn new(size: Size, piece: &impl Piece) -> Option<Self> {
        let (mut leaps, mut rows, mut cols) = ([(0, 0); GROUP], 0, 0);
        for (nth, leap) in leaps.iter_mut().enumerate() {
            if let Some(&offset @ (down, right)) = piece.offsets().get(nth)
                && Ray::new(piece, offset).reach == 1
            {
                *leap = offset;
                (rows, cols) = (down.unsigned_abs().max(rows), right.unsigned_abs().max(cols));
            }
        }
        let (rows, cols) = (rows as usize, cols as usize);
        if piece.offsets().len() > GROUP || size.area().max(rows).max(cols) >= PLACES {
            return None;
        }
        let stride = size.width + cols;
        let (margin, len) = (rows * stride + cols, size.height * stride);
        let mut shifts = [0; GROUP];
        for (shift, (down, right)) in shifts.iter_mut().zip(leaps) {
            *shift = down as isize * stride as isize + right as isize;
        }
        (margin + len.max(margin) < PLACES).then_some(Self { margin, stride, shifts })
    }
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn accept<G: Rows + ?Sized>(
    grid: &G,
    size: Size,
    numbers: Numbers<G::Entry>,
    layout: &Layout,
) -> Option<Square> {
    let mut line = [NO_RANK; 2 * PLACES];
    for row in 0..size.height {
        let entries = G::row(grid, row);
        let ranks = &mut line[(layout.margin + row * layout.stride) % PLACES..];
        // A loop of a fixed length is one instruction. The last chunk may overlap the first.
        if (CHUNK..=2 * CHUNK).contains(&entries.len()) {
            let rest = entries.len() - CHUNK;
            narrow(&entries[..CHUNK], numbers.first, ranks);
            if rest > 0 {
                narrow(&entries[rest..][..CHUNK], numbers.first, &mut ranks[rest..]);
            }
        } else {
            narrow(entries, numbers.first, ranks);
        }
    }
    let (end, stride) =
        (place_of_the_end(&line, layout, (numbers.count - 1) as u8), layout.stride as u8);
    if end == FAULT { None } else { Some(((end / stride).into(), (end % stride).into())) }
}

#[inline(always)]
fn narrow<T: Entry>(entries: &[T], first: T, ranks: &mut [u8]) {
    let ranks = &mut ranks[..entries.len()];
    for at in 0..entries.len() {
        ranks[at] = entries[at].above(first, NO_RANK.into()) as u8;
    }
}

/// The place of the `last` rank, or `FAULT` if a lower one does not lead on.
#[inline(always)]
fn place_of_the_end(line: &Line, layout: &Layout, last: u8) -> u8 {
    let shifted =
        |shift: isize| &line[layout.margin.wrapping_add_signed(shift) % PLACES..][..PLACES];
    let cut = |nth: usize| shifted(layout.shifts[nth]);
    let (ranks, landings) =
        (shifted(0), [cut(0), cut(1), cut(2), cut(3), cut(4), cut(5), cut(6), cut(7)]);
    let all_if = |condition: bool| u8::from(condition).wrapping_neg();
    // The compiler vectorises minima and maxima more reliably than tests.
    let mut worst = 0;
    for at in 0..PLACES {
        let miss = |nth: usize| landings[nth][at] ^ ranks[at].wrapping_add(1);
        let nearest = miss(0).min(miss(1)).min(miss(2)).min(miss(3));
        let nearest = nearest.min(miss(4)).min(miss(5)).min(miss(6)).min(miss(7));
        let fault = all_if(nearest.min(last.saturating_sub(ranks[at])) != 0);
        worst = worst.max(fault | all_if(ranks[at] == last) & at as u8);
    }
    worst
}
