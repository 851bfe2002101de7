//! The tours of bands, each searched for once and then shared by every band that is crossed alike.

use super::layout::Ends;
use super::part::{self, Kind};
use crate::board::Size;
use crate::error::Limit;
use crate::find::Outcome;
use crate::find::learning::Learning;
use crate::graph::Rectangle;
use crate::memory;
use crate::run::{Budget, unless_refuted};
use crate::square::Square;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// A band that takes more steps than this for each square is given up, or more bytes than that.
const STEPS_A_SQUARE: usize = 64;
const MOST_BYTES: usize = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Band {
    pub corner: Square,
    pub size: Size,
}

/// A band's question, wherever it lies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Crossing {
    width: usize,
    height: usize,
    ends: Ends,
}

impl Band {
    pub fn corners(self) -> [Square; 4] {
        let (top, left) = self.corner;
        let (bottom, right) = (top + self.size.height - 1, left + self.size.width - 1);
        [(top, left), (bottom, right), (top, right), (bottom, left)]
    }

    /// `None` unless the ends that are given are in the band, and apart.
    pub fn crossing(self, squares: [Option<Square>; 2]) -> Option<Crossing> {
        let mut ends = [None; 2];
        for (end, square) in ends.iter_mut().zip(squares) {
            if let Some(square) = square {
                *end = Some(part::index(self.corner, self.size, square)?);
            }
        }
        let Size { width, height } = self.size;
        (ends[0].is_none() || ends[0] != ends[1]).then_some(Crossing { width, height, ends })
    }
}

pub(super) struct Crossings<'a> {
    board: Rectangle<'a>,
    seed: u64,
    /// Each crossing that has been searched, and its tour if one was found.
    known: BTreeMap<Crossing, Option<Vec<u32>>>,
    /// The steps that are left for searching.
    allowance: u64,
}

impl<'a> Crossings<'a> {
    pub fn new(board: Rectangle<'a>, seed: u64) -> Self {
        Self { board, seed, known: BTreeMap::new(), allowance: 0 }
    }

    /// After about this many more steps, nothing more is looked for.
    pub fn allow(&mut self, steps: usize) {
        self.allowance = steps as u64;
    }

    pub fn look_for(&mut self, crossing: Crossing, budget: &mut Budget) -> Result<(), Limit> {
        if self.allowance > 0 && !self.known.contains_key(&crossing) {
            let before = budget.steps();
            self.known.insert(crossing, self.search(crossing, budget)?);
            self.allowance = self.allowance.saturating_sub(budget.steps() - before);
        }
        Ok(())
    }

    /// A tour that has been found, as indices on the board less that of the band's corner.
    pub fn tour(&self, crossing: Crossing) -> Option<&[u32]> {
        self.known.get(&crossing)?.as_deref()
    }

    fn search(&self, crossing: Crossing, budget: &mut Budget) -> Result<Option<Vec<u32>>, Limit> {
        let size = Size { width: crossing.width, height: crossing.height };
        budget.spend(size.area())?;
        let ring = part::ring(self.board, size, Kind::Open(crossing.ends), budget)?;
        let Some(mut ring) = ring.filter(|ring| Learning::fits(ring, MOST_BYTES)) else {
            return Ok(None);
        };
        ring.problem.seed = self.seed;
        let until = budget.steps().saturating_add(STEPS_A_SQUARE as u64 * size.area() as u64);
        let Some(mut learning) = unless_refuted(Learning::new(&ring, budget))? else {
            return Ok(None);
        };
        let Outcome::Found(tour) = learning.run(budget, until)? else { return Ok(None) };
        let mut walk = memory::zeroed(size.area())?;
        for index in 0..walk.len() {
            walk[tour.rank(index)] = self.board.size.index(size.square(index)) as u32;
        }
        Ok(Some(walk))
    }
}
