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

const LANES: usize = 32;
const BAND_ROWS: usize = 128;

/// A piece with more leaps than this is checked a square at a time.
const MOST_LEAPS: usize = 32;

/// A square with no move to the next number.
struct Broken;

struct Stencil<'a, G: Rows + ?Sized, L> {
    grid: &'a G,
    size: Size,
    last: G::Entry,
    has_holes: bool,
    leaps: L,
    /// The columns where no leap passes a side of the board; none if runs cannot be used.
    inner: Range<usize>,
}

pub(super) fn accept<G: Rows + ?Sized>(
    grid: &G,
    size: Size,
    numbers: Numbers<G::Entry>,
    leaps: impl Iterator<Item = Ray> + Clone,
) -> Option<Square> {
    let margin = |side: i32| leaps.clone().fold(0, |most, ray| most.max(side * ray.offset.1));
    let mut inner = margin(-1) as usize..size.width - margin(1) as usize;
    if inner.len() < LANES || leaps.clone().count() > MOST_LEAPS {
        inner = 0..0;
    }
    let has_holes = numbers.count < size.area();
    let stencil = Stencil { grid, size, last: numbers.last, has_holes, leaps, inner };
    halve(&stencil, 0..size.height).ok()?
}

/// Checks some rows, and gives the square of the last number if it is among them. The depth is
/// the logarithm of the height.
fn halve<G: Rows + ?Sized, L: Iterator<Item = Ray> + Clone>(
    stencil: &Stencil<G, L>,
    rows: Range<usize>,
) -> Result<Option<Square>, Broken> {
    if rows.len() <= BAND_ROWS {
        return check_band(stencil, rows);
    }
    let middle = rows.start.midpoint(rows.end);
    Ok(halve(stencil, rows.start..middle)?.or(halve(stencil, middle..rows.end)?))
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn check_band<G: Rows + ?Sized, L: Iterator<Item = Ray> + Clone>(
    stencil: &Stencil<G, L>,
    rows: Range<usize>,
) -> Result<Option<Square>, Broken> {
    let Stencil { grid, size, ref inner, .. } = *stencil;
    let mut end = None;
    // For each leap, the entries that it lands on from the inner columns of this row.
    let mut landings: [&[G::Entry]; MOST_LEAPS] = [&[]; MOST_LEAPS];
    for row in rows {
        stencil.check_squares(row, 0..inner.start, &mut end)?;
        stencil.check_squares(row, inner.end..size.width, &mut end)?;
        if inner.is_empty() {
            continue;
        }
        let targets = stencil.leaps.clone().map(|ray| ray.step((row, inner.start)));
        let mut used = 0;
        for (landing, (row, col)) in
            landings.iter_mut().zip(targets.filter(|to| to.0 < size.height))
        {
            *landing = &G::row(grid, row)[col..][..inner.len()];
            used += 1;
        }
        let entries = &G::row(grid, row)[inner.clone()];
        // The last run overlaps the one before it, so that there is no scalar tail.
        for begin in (0..inner.len()).step_by(LANES).map(|at| at.min(inner.len() - LANES)) {
            if !stencil.run_goes_on(entries, &landings[..used], begin) {
                let col = inner.start + begin;
                stencil.check_squares(row, col..col + LANES, &mut end)?;
            }
        }
    }
    Ok(end)
}

impl<G: Rows + ?Sized, L: Iterator<Item = Ray> + Clone> Stencil<'_, G, L> {
    /// Whether each of `LANES` squares is a hole or moves on to the next number.
    #[inline(always)]
    fn run_goes_on(&self, entries: &[G::Entry], landings: &[&[G::Entry]], begin: usize) -> bool {
        let entries = &entries[begin..begin + LANES];
        let mut goes_on = [0i32; LANES];
        for lane in 0..LANES {
            goes_on[lane] = -i32::from(self.has_holes & (entries[lane] == Entry::HOLE));
        }
        for landing in landings {
            let landing = &landing[begin..begin + LANES];
            for lane in 0..LANES {
                goes_on[lane] |= -i32::from(landing[lane] == entries[lane].next());
            }
        }
        let mut all = -1;
        for lane in 0..LANES {
            all &= goes_on[lane] & -i32::from(entries[lane] != self.last);
        }
        all != 0
    }

    #[inline(always)]
    fn check_squares(
        &self,
        row: usize,
        cols: Range<usize>,
        end: &mut Option<Square>,
    ) -> Result<(), Broken> {
        for col in cols {
            let entry = G::row(self.grid, row)[col];
            let goes_on = |ray: Ray| {
                let (row, col) = ray.step((row, col));
                row < self.size.height && G::row(self.grid, row).get(col) == Some(&entry.next())
            };
            if entry == self.last {
                *end = Some((row, col));
            } else if !(self.has_holes && entry == Entry::HOLE || self.leaps.clone().any(goes_on)) {
                return Err(Broken);
            }
        }
        Ok(())
    }
}
