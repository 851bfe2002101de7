//! Open tours of a rectangle by a one-way piece, which may have no closed tour of any block.
//!
//! From one side of the board to the other, tour a band of one line or two, starting where the last
//! band leads into it. Bands that are entered and left alike get the same tour, so few are ever
//! searched. It serves a piece that must drift, as the shogi silver does, or that can snake.

use super::layout::Ends;
use super::part;
use crate::board::{Size, Tour};
use crate::find::Method;
use crate::find::learning::Learning;
use crate::graph::Rectangle;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Limit, Outcome, unless_refuted};
use crate::square::Square;
use alloc::vec::Vec;

/// The most lines in a band. Deeper ones take far longer to search, and seldom help.
const DEEPEST: usize = 2;
/// With fewer lines than this to cross, a search of the whole board is about as quick.
const FEWEST_LINES: usize = 6;
/// The steps for each square of a band in which to tour it, and the bytes.
const STEPS_A_SQUARE: u64 = 64;
const MOST_BYTES: usize = 1 << 30;
/// The steps for each square of a line, after which one sweep searches no more bands.
const STEPS_A_SWEEP: u64 = 1 << 10;

/// A sweep may take back this many bands for each line, as it must when the last do not fit.
const RETREATS_A_LINE: usize = 2;

/// The size of a band, and the ends of its tour.
type Band = (Size, Ends);

/// One way to cross the board.
struct Sweep<'a> {
    problem: &'a Problem,
    board: Rectangle<'a>,
    is_by_rows: bool,
    is_backwards: bool,
    /// Each band that has been searched, with its tour or else nothing.
    known: Vec<(Band, Vec<u32>)>,
    steps_left: u64,
}

/// `None` if the board is no plain rectangle, or the piece could not tour its bands. The question
/// is open, and has no givens but its ends.
pub(crate) fn attempt(problem: &Problem, budget: &mut Budget) -> Result<Option<Tour>, Limit> {
    let Some(board) = problem.graph.rectangle() else { return Ok(None) };
    // Short bands are the cheaper to search.
    let is_tall = board.size.height >= board.size.width;
    let sweeps = [(is_tall, false), (is_tall, true), (!is_tall, false), (!is_tall, true)];
    for (is_by_rows, is_backwards) in sweeps {
        let known = Vec::new();
        let mut sweep = Sweep { problem, board, is_by_rows, is_backwards, known, steps_left: 0 };
        if let Some(path) = sweep.path(budget)? {
            return problem.tour(path.into_iter(), budget).map(Some);
        }
    }
    Ok(None)
}

impl Sweep<'_> {
    fn lines(&self) -> usize {
        if self.is_by_rows { self.board.size.height } else { self.board.size.width }
    }

    /// How many lines come before a square's.
    fn line_of(&self, index: usize) -> usize {
        let (row, col) = self.problem.square(index);
        let line = if self.is_by_rows { row } else { col };
        if self.is_backwards { self.lines() - 1 - line } else { line }
    }

    /// The corner and the size of the band of this `depth` that comes after the lines `done`.
    fn band(&self, done: usize, depth: usize) -> (Square, Size) {
        let Size { width, height } = self.board.size;
        let first = if self.is_backwards { self.lines() - done - depth } else { done };
        if self.is_by_rows {
            ((first, 0), Size { width, height: depth })
        } else {
            ((0, first), Size { width: depth, height })
        }
    }

    /// A depth-first search.
    fn path(&mut self, budget: &mut Budget) -> Result<Option<Vec<u32>>, Limit> {
        let ends_early =
            self.problem.end().is_some_and(|end| self.line_of(end) + DEEPEST < self.lines());
        if self.lines() < FEWEST_LINES || ends_early {
            return Ok(None);
        }
        let length = self.problem.len() / self.lines();
        let mut path = memory::with_capacity(self.problem.len())?;
        self.steps_left = STEPS_A_SWEEP * length as u64;
        // Where each band on the path begins. And for each square, whether no band can follow one
        // that ends there, by the parity of the lines done.
        let mut begins = Vec::new();
        let mut retreats = RETREATS_A_LINE * self.lines();
        let mut is_dead_end: Vec<[bool; 2]> = memory::zeroed(self.problem.len())?;
        'bands: while path.len() < self.problem.len() {
            let done = path.len() / length;
            let ways = self.ways_on(done, path.last().copied(), budget)?;
            // Tours that are known come first, so that the bands soon repeat.
            for may_search in [false, true] {
                for &(corner, band) in &ways {
                    if let walk @ [.., last] = self.tour_of(band, may_search, budget)?
                        && !is_dead_end[corner + *last as usize][(done + walk.len() / length) % 2]
                    {
                        budget.spend(walk.len())?;
                        begins.try_push(path.len())?;
                        path.extend(walk.iter().map(|&offset| corner as u32 + offset));
                        continue 'bands;
                    }
                }
            }
            let Some(begin) = begins.pop().filter(|_| retreats > 0) else { return Ok(None) };
            is_dead_end[path[path.len() - 1] as usize][done % 2] = true;
            path.truncate(begin);
            retreats -= 1;
        }
        Ok(Some(path))
    }

    /// Each band that might follow the lines `done`, with the index of its corner. The thinnest
    /// come first, and so do ends on corners, since a free end is far slower to search for.
    fn ways_on(
        &self,
        done: usize,
        last: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Vec<(usize, Band)>, Limit> {
        let problem = self.problem;
        let graph = &self.problem.graph;
        let mut ways = Vec::new();
        for depth in 1..=DEEPEST.min(self.lines() - done) {
            let (corner @ (top, left), size) = self.band(done, depth);
            let (bottom, right) = (top + size.height - 1, left + size.width - 1);
            let corners = [corner, (bottom, right), (top, right), (bottom, left)]
                .map(|at| self.board.size.index(at));
            let entries = match (last, problem.start()) {
                (Some(last), _) => {
                    graph.short_moves(last as usize, budget)?.iter().copied().map(Some).collect()
                }
                (None, None) => [&corners.map(Some)[..], &[None]].concat(),
                (None, start) => alloc::vec![start],
            };
            let mut exits = Vec::new();
            for corner in corners {
                let moves = graph.short_moves(corner, budget)?;
                let leads_on = moves.iter().any(|&to| self.line_of(to) >= done + depth);
                exits.extend(leads_on.then_some(Some(corner)));
            }
            exits.push(problem.end().filter(|_| done + depth == self.lines()));
            let inside = |end: Option<usize>| {
                end.map_or(Some(None), |at| part::index(corner, size, problem.square(at)).map(Some))
            };
            for exit in exits.into_iter().filter_map(inside) {
                budget.pass(entries.len())?;
                let entries = entries.iter().filter_map(|&entry| inside(entry));
                for entry in entries.filter(|&entry| entry.is_none() || entry != exit) {
                    ways.try_push((corners[0], (size, [entry, exit])))?;
                }
            }
        }
        Ok(ways)
    }

    /// A band's tour, as indices on the board less that of its corner. Empty if none is known.
    fn tour_of(
        &mut self,
        band: Band,
        may_search: bool,
        budget: &mut Budget,
    ) -> Result<&[u32], Limit> {
        if may_search && self.steps_left > 0 && self.known.iter().all(|known| known.0 != band) {
            let began = budget.steps();
            self.known.push((band, self.search(band, budget)?.unwrap_or_default()));
            self.steps_left = self.steps_left.saturating_sub(budget.steps() - began);
        }
        Ok(self.known.iter().find(|known| known.0 == band).map_or(&[], |known| &known.1))
    }

    fn search(&self, (size, ends): Band, budget: &mut Budget) -> Result<Option<Vec<u32>>, Limit> {
        budget.spend(size.area())?;
        let ring = part::ring(self.board, size, Some(ends), budget)?;
        let Some(mut ring) = ring.filter(|ring| Learning::fits(ring, MOST_BYTES)) else {
            return Ok(None);
        };
        ring.problem.seed = self.problem.seed;
        let until = budget.steps().saturating_add(STEPS_A_SQUARE * size.area() as u64);
        let run = Learning::new(&ring, budget).and_then(|mut search| search.run(budget, until));
        let Some(Outcome::Found(tour)) = unless_refuted(run)? else { return Ok(None) };
        let on_the_board = |&at: &u32| self.board.size.index(size.square(at as usize)) as u32;
        Ok(Some(memory::collected(ring.problem.path(&tour, budget)?.iter().map(on_the_board))?))
    }
}
