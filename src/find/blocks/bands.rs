//! Open tours of a rectangle by a one-way piece, which may have no closed tour of any block.
//!
//! From one side of the board to the other, take the thinnest band that can be toured from where
//! the last one leads into it. Bands that are entered and left alike get the same tour, so few are
//! ever searched. It serves a piece that must drift, as the shogi silver does, or that can snake.

use super::crossings::{Band, Crossing, Crossings};
use crate::board::{Size, Tour};
use crate::error::Limit;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::Budget;
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

/// Bands of up to this many lines are soon toured or refuted.
const THIN: usize = 2;

/// Thick ones are at most a line deeper than this many of the piece's longest moves, and never so
/// deep that they cannot be searched.
const SPANS_A_BAND: usize = 2;
const DEEPEST: usize = 8;

/// With room for fewer of the deepest bands, a search of the whole board is about as quick.
const FEWEST_BANDS: usize = 3;

/// A sweep may search for this many steps for each square along a band.
const STEPS_A_SQUARE: usize = 1 << 10;

/// A sweep may take back this many bands for each line, as it must when the last do not fit.
const RETREATS_A_LINE: usize = 2;

#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Thin,
    Thick,
}

/// One way to cross the board.
#[derive(Clone, Copy)]
struct Sweep<'a> {
    problem: &'a Problem,
    size: Size,
    is_by_rows: bool,
    is_backwards: bool,
    /// The most lines in a band.
    deepest: usize,
}

/// How far a sweep has come: the rows or columns that it has toured, and the square it stands on.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Front {
    lines: usize,
    last: Option<usize>,
}

/// A way to tour the band after a front.
struct Way {
    depth: usize,
    corner: usize,
    crossing: Crossing,
}

/// `None` if the board is no plain rectangle, or the piece could not tour its bands. The question
/// is open, and has no givens but its ends.
pub(crate) fn attempt(
    problem: &Problem,
    depth: Depth,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let Some(board) = problem.graph.rectangle() else { return Ok(None) };
    let mut crossings = Crossings::new(board, problem.seed);
    let depths = match depth {
        Depth::Thin => THIN..=THIN,
        Depth::Thick => THIN + 1..=(SPANS_A_BAND * board.span + 1).min(DEEPEST),
    };
    // Short bands are the cheaper to search.
    let is_tall = board.size.height >= board.size.width;
    let directions = [(is_tall, false), (is_tall, true), (!is_tall, false), (!is_tall, true)];
    for deepest in depths {
        for (is_by_rows, is_backwards) in directions {
            let sweep = Sweep { problem, size: board.size, is_by_rows, is_backwards, deepest };
            if sweep.is_worth_trying()
                && let Some(path) = sweep.path(&mut crossings, budget)?
            {
                return problem.tour(path.into_iter(), budget).map(Some);
            }
        }
    }
    Ok(None)
}

impl Sweep<'_> {
    fn lines(&self) -> usize {
        if self.is_by_rows { self.size.height } else { self.size.width }
    }

    /// The band of this `depth` that comes after the first `lines`.
    fn band(&self, lines: usize, depth: usize) -> Band {
        let Size { width, height } = self.size;
        let first = if self.is_backwards { self.lines() - lines - depth } else { lines };
        if self.is_by_rows {
            Band { corner: (first, 0), size: Size { width, height: depth } }
        } else {
            Band { corner: (0, first), size: Size { width: depth, height } }
        }
    }

    /// How many lines come before a square's.
    fn line_of(&self, index: usize) -> usize {
        let (row, col) = self.problem.square(index);
        let line = if self.is_by_rows { row } else { col };
        if self.is_backwards { self.lines() - 1 - line } else { line }
    }

    fn is_worth_trying(&self) -> bool {
        self.lines() >= FEWEST_BANDS * self.deepest
            && self.problem.end().is_none_or(|end| self.line_of(end) + self.deepest >= self.lines())
    }

    /// A depth-first search, on a stack of fronts.
    fn path(
        &self,
        crossings: &mut Crossings,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Limit> {
        let length = self.band(0, 1).size.area();
        crossings.allow(STEPS_A_SQUARE.saturating_mul(length));
        let mut path = memory::with_capacity(self.problem.len())?;
        let (mut front, mut earlier, mut hopeless) =
            (Front::default(), Vec::new(), BTreeSet::new());
        while front.lines < self.lines() {
            // Tours that are known come first, so that the bands soon repeat.
            let ways = self.ways_on(front, budget)?.into_iter();
            let (known, unknown): (Vec<_>, Vec<_>) =
                ways.partition(|way| crossings.tour(way.crossing).is_some());
            let mut onward = None;
            for way in known.into_iter().chain(unknown) {
                crossings.look_for(way.crossing, budget)?;
                let Some(walk) = crossings.tour(way.crossing) else { continue };
                let last = walk.last().map(|&offset| way.corner + offset as usize);
                let next = Front { lines: front.lines + way.depth, last };
                if !hopeless.contains(&next) {
                    budget.spend(walk.len())?;
                    path.extend(walk.iter().map(|&offset| way.corner as u32 + offset));
                    onward = Some(next);
                    break;
                }
            }
            if let Some(next) = onward {
                earlier.try_push(front)?;
                front = next;
            } else if hopeless.len() < RETREATS_A_LINE * self.lines()
                && let Some(previous) = earlier.pop()
            {
                hopeless.insert(front);
                front = previous;
                path.truncate(front.lines * length);
            } else {
                return Ok(None);
            }
        }
        Ok(Some(path))
    }

    /// The thinnest bands come first. So do corners, since a search may try every square of a long
    /// band as a free end.
    fn ways_on(&self, front: Front, budget: &mut Budget) -> Result<Vec<Way>, Limit> {
        let (problem, mut ways) = (self.problem, Vec::new());
        let mut landings = memory::with_capacity(problem.graph.most_short_moves() + 1)?;
        match front.last {
            Some(last) => {
                for &to in problem.graph.short_moves(last, budget)? {
                    landings.push(Some(to));
                }
            }
            None => landings.push(problem.start()),
        }
        for depth in 1..=self.deepest.min(self.lines() - front.lines) {
            let (band, lines) = (self.band(front.lines, depth), front.lines + depth);
            let corners = band.corners().map(|corner| self.size.index(corner));
            let free_corners = corners.into_iter().filter(|_| landings == [None]).map(Some);
            let entries = free_corners.chain(landings.iter().copied());
            for exit in self.exits(corners, lines, budget)? {
                budget.pass(landings.len())?;
                for entry in entries.clone() {
                    let ends = [entry, exit].map(|end| end.map(|index| problem.square(index)));
                    if let Some(crossing) = band.crossing(ends) {
                        ways.try_push(Way { depth, corner: corners[0], crossing })?;
                    }
                }
            }
        }
        Ok(ways)
    }

    /// Where a tour of the first `lines` might end, if its last band has these `corners`.
    fn exits(
        &self,
        corners: [usize; 4],
        lines: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Option<usize>>, Limit> {
        if lines == self.lines() {
            return Ok(vec![self.problem.end()]);
        }
        let mut exits = Vec::new();
        for corner in corners {
            let mut leads_on = false;
            let graph = &self.problem.graph;
            for &to in graph.short_moves(corner, budget)? {
                leads_on |= self.line_of(to) >= lines;
            }
            exits.extend(leads_on.then_some(Some(corner)));
        }
        exits.push(None);
        Ok(exits)
    }
}
