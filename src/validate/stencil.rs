//! Accepts a leaper's tour of a large grid without walking it.
//!
//! If every square but those with the last number has a move to the next number, then the chain
//! from the start holds all the numbers, and so covers all the squares. Each square can be
//! checked alone: a stencil over runs of a row, which allocates nothing and vectorises.

use super::group::{GROUP, Lines, all_go_on, all_noted, goes_on, landings, next_group, note_group};
use super::numbers::Numbers;
use crate::board::{Entry, Rows, Size};
use crate::lattice::Ray;
use crate::square::{Offset, Square};
use core::ops::Range;

const RUN: usize = 4096;
/// A run with the last number or a fault in it is tried again in pieces this long.
const PIECE: usize = 64;

/// A square with no move to the next number.
struct Broken;

struct Stencil<'a, G: Rows + ?Sized, L> {
    grid: &'a G,
    size: Size,
    last: G::Entry,
    has_holes: bool,
    leaps: L,
    /// The first leaps.
    group: [Offset; GROUP],
    /// Whether `group` alone cannot settle a run.
    needs_notes: bool,
    /// The columns where no leap passes a side of the board.
    inner: Range<usize>,
}

pub(super) fn accept<G: Rows + ?Sized>(
    grid: &G,
    size: Size,
    numbers: Numbers<G::Entry>,
    leaps: impl Iterator<Item = Ray> + Clone,
) -> Option<Square> {
    let margin = |side: i64| {
        let most = leaps.clone().fold(0, |most, ray| most.max(side * i64::from(ray.offset.1)));
        most.min(size.width as i64) as usize
    };
    let inner = margin(-1)..margin(-1).max(size.width - margin(1));
    let has_holes = numbers.count < size.area();
    let mut rest = leaps.clone();
    let group = next_group(&mut rest);
    // The last number could seem to move on: to a hole, or round the end of its type.
    let needs_notes = has_holes || numbers.last.next() == numbers.first || rest.next().is_some();
    let last = numbers.last;
    let stencil = Stencil { grid, size, last, has_holes, leaps, group, needs_notes, inner };
    stencil.check().ok()?
}

impl<G: Rows + ?Sized, L: Iterator<Item = Ray> + Clone> Stencil<'_, G, L> {
    /// Gives the square of the last number.
    #[inline(never)]
    fn check(&self) -> Result<Option<Square>, Broken> {
        let (mut end, mut going_on) = (None, [0; RUN]);
        for row in 0..self.size.height {
            let (entries, lines) = (G::row(self.grid, row), self.lines(row, self.group));
            for col in self.inner.clone().step_by(RUN) {
                let cols = col..self.inner.end.min(col + RUN);
                let passes = if self.needs_notes {
                    self.run_goes_on(row, cols.clone(), &mut going_on)
                } else {
                    all_go_on(&entries[cols.clone()], landings(entries, &lines, col))
                };
                if passes {
                    continue;
                }
                for piece in cols.clone().step_by(PIECE).map(|col| col..cols.end.min(col + PIECE)) {
                    if !self.run_goes_on(row, piece.clone(), &mut going_on) {
                        self.check_squares(row, &lines, piece, &mut end)?;
                    }
                }
            }
            self.check_squares(row, &lines, 0..self.inner.start, &mut end)?;
            self.check_squares(row, &lines, self.inner.end..self.size.width, &mut end)?;
        }
        Ok(end)
    }

    #[inline(always)]
    fn lines(&self, row: usize, group: [Offset; GROUP]) -> Lines<'_, G::Entry> {
        let mut lines: Lines<_> = [(&[], 0); GROUP];
        for (line, (down, right)) in lines.iter_mut().zip(group) {
            let row = row.wrapping_add_signed(down as isize);
            if row < self.size.height {
                *line = (G::row(self.grid, row), right as isize);
            }
        }
        lines
    }

    /// Whether each square of a run is a hole, or is not the last and moves to the next number.
    fn run_goes_on(&self, row: usize, cols: Range<usize>, going_on: &mut [i32; RUN]) -> bool {
        let (line, mut leaps, mut kept) = (G::row(self.grid, row), self.leaps.clone(), 0);
        loop {
            let lines = self.lines(row, next_group(&mut leaps));
            note_group(&line[cols.clone()], landings(line, &lines, cols.start), going_on, kept);
            if leaps.clone().next().is_none() {
                return all_noted(&line[cols], going_on, self.last, self.has_holes);
            }
            kept = -1;
        }
    }

    #[inline(always)]
    fn check_squares(
        &self,
        row: usize,
        lines: &Lines<G::Entry>,
        cols: Range<usize>,
        end: &mut Option<Square>,
    ) -> Result<(), Broken> {
        let entries = G::row(self.grid, row);
        for (col, &entry) in cols.clone().zip(&entries[cols]) {
            if entry == self.last {
                *end = Some((row, col));
            } else if !(goes_on(entry, col, lines) || self.goes_on_otherwise(entry, (row, col))) {
                return Err(Broken);
            }
        }
        Ok(())
    }

    /// Whether a square is a hole, or moves to the next number by a leap past the first group.
    #[inline(never)]
    fn goes_on_otherwise(&self, entry: G::Entry, square: Square) -> bool {
        let holds_next = |(row, col): Square| {
            row < self.size.height && G::row(self.grid, row).get(col) == Some(&entry.next())
        };
        self.has_holes && entry == Entry::HOLE
            || self.leaps.clone().skip(GROUP).any(|ray| holds_next(ray.step(square)))
    }
}
