//! Accepts a leaper's tour of a large grid without walking it.
//!
//! If every square but those with the last number has a move to the next number, then the chain
//! from the start holds all the numbers, and so covers all the squares. Each square can be
//! checked alone: a stencil over runs of a row, which allocates nothing and vectorises.

use super::Numbers;
use crate::grid::{Entry, Rows, Size};
use crate::moves::Ray;
use crate::square::Square;
use core::ops::Range;
use multiversion::multiversion;

/// The leaps that one pass over a run compares.
const GROUP: usize = 8;
const RUN: usize = 4096;
/// A run with the last number or a fault in it is tried again in pieces this long.
const PIECE: usize = 64;
const BAND_ROWS: usize = 128;

/// A square with no move to the next number.
struct Broken;

struct Stencil<'a, G: Rows + ?Sized, L> {
    grid: &'a G,
    size: Size,
    last: G::Entry,
    has_holes: bool,
    /// Whether the last number could seem to move on: to a hole, or round the end of its type.
    last_may_go_on: bool,
    leaps: L,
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
    let last_may_go_on = has_holes || numbers.last.next() == numbers.first;
    let stencil =
        Stencil { grid, size, last: numbers.last, has_holes, last_may_go_on, leaps, inner };
    stencil.halve(0..size.height).ok()?
}

impl<G: Rows + ?Sized, L: Iterator<Item = Ray> + Clone> Stencil<'_, G, L> {
    /// Checks some rows, and gives the square of the last number if it is among them. The depth is
    /// the logarithm of the height.
    fn halve(&self, rows: Range<usize>) -> Result<Option<Square>, Broken> {
        if rows.len() > BAND_ROWS {
            let middle = rows.start.midpoint(rows.end);
            return Ok(self.halve(rows.start..middle)?.or(self.halve(middle..rows.end)?));
        }
        self.check_band(rows)
    }

    /// Kept out of `halve`, whose frames would each hold the scratch space.
    #[inline(never)]
    fn check_band(&self, rows: Range<usize>) -> Result<Option<Square>, Broken> {
        let (mut end, mut going_on) = (None, [0; RUN]);
        for row in rows {
            for col in self.inner.clone().step_by(RUN) {
                let cols = col..self.inner.end.min(col + RUN);
                if self.run_goes_on(row, cols.clone(), &mut going_on) {
                    continue;
                }
                for piece in cols.clone().step_by(PIECE).map(|col| col..cols.end.min(col + PIECE)) {
                    if !self.run_goes_on(row, piece.clone(), &mut going_on) {
                        self.check_squares(row, piece, &mut end)?;
                    }
                }
            }
            self.check_squares(row, 0..self.inner.start, &mut end)?;
            self.check_squares(row, self.inner.end..self.size.width, &mut end)?;
        }
        Ok(end)
    }

    /// Whether each square of a run is a hole, or is not the last and moves to the next number.
    #[inline(always)]
    fn run_goes_on(&self, row: usize, cols: Range<usize>, going_on: &mut [i32; RUN]) -> bool {
        let entries = &G::row(self.grid, row)[cols.clone()];
        let targets = self.leaps.clone().map(|ray| ray.step((row, cols.start)));
        // No number follows itself, so the run can stand in for a missing leap.
        let (mut landings, mut used, mut kept) = ([entries; GROUP], 0, 0);
        for (row, col) in targets {
            if used == GROUP {
                note_group(entries, landings, going_on, kept);
                (used, kept) = (0, -1);
            }
            landings[used] =
                if row < self.size.height { &G::row(self.grid, row)[col..] } else { entries };
            used += 1;
        }
        if self.last_may_go_on || kept != 0 {
            note_group(entries, landings, going_on, kept);
            return all_noted(entries, going_on, self.last, self.has_holes);
        }
        all_go_on(entries, landings)
    }

    #[inline(always)]
    fn check_squares(
        &self,
        row: usize,
        cols: Range<usize>,
        end: &mut Option<Square>,
    ) -> Result<(), Broken> {
        let entries = G::row(self.grid, row);
        for (col, &entry) in cols.clone().zip(&entries[cols]) {
            let goes_on = |found: bool, ray: Ray| {
                let (row, col) = ray.step((row, col));
                let landings = if row < self.size.height { G::row(self.grid, row) } else { &[] };
                found | landings.get(col).is_some_and(|&landing| landing == entry.next())
            };
            if entry == self.last {
                *end = Some((row, col));
            } else if !self.leaps.clone().fold(self.has_holes && entry == Entry::HOLE, goes_on) {
                return Err(Broken);
            }
        }
        Ok(())
    }
}

/// For each entry, all ones if one of the landings holds the next number.
#[inline(always)]
fn matches<T: Entry>(entries: &[T], landings: [&[T]; GROUP]) -> impl Fn(usize) -> i32 {
    // With one length for all and no inner loop, the callers' loops vectorise.
    let cut = |nth: usize| &landings[nth][..entries.len()];
    let landings = [cut(0), cut(1), cut(2), cut(3), cut(4), cut(5), cut(6), cut(7)];
    #[inline(always)]
    move |at| {
        let hit = |nth: usize| landings[nth][at] == entries[at].next();
        -i32::from(hit(0) | hit(1) | hit(2) | hit(3) | hit(4) | hit(5) | hit(6) | hit(7))
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn all_go_on<T: Entry>(entries: &[T], landings: [&[T]; GROUP]) -> bool {
    let goes_on = matches(entries, landings);
    // The compiler vectorises a sum more reliably than a conjunction.
    let mut sum = 0;
    for at in 0..entries.len() {
        sum -= goes_on(at);
    }
    sum as usize == entries.len()
}

/// Adds a group's matches to those in `going_on`, of which only the bits in `kept` count.
#[multiversion(targets("x86_64+avx2"))]
fn note_group<T: Entry>(entries: &[T], landings: [&[T]; GROUP], going_on: &mut [i32], kept: i32) {
    let (goes_on, going_on) = (matches(entries, landings), &mut going_on[..entries.len()]);
    for (at, noted) in going_on.iter_mut().enumerate() {
        *noted = *noted & kept | goes_on(at);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn all_noted<T: Entry>(entries: &[T], going_on: &[i32], last: T, has_holes: bool) -> bool {
    let passes = |(&entry, &goes_on): (&T, &i32)| {
        (goes_on | -i32::from(has_holes & (entry == T::HOLE))) & -i32::from(entry != last)
    };
    entries.iter().zip(going_on).map(passes).sum::<i32>() == -(entries.len() as i32)
}
