//! The tour of one shape of block, which every block of that shape shares.

use super::layout::Ends;
use super::part;
use crate::board::Size;
use crate::find::cover;
use crate::graph::Rectangle;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Random, unless_refuted};
use crate::shared::presolve::presolve;
use alloc::vec::Vec;

/// After this many covers have failed, a larger block is the better bet.
const ATTEMPTS: u32 = 4;

pub(super) struct Shape {
    pub size: Size,
    /// As indices in the block.
    pub ends: Ends,
    /// Each square in order, as its distance in the board's indices from the block's corner.
    pub walk: Vec<u32>,
    /// For each square of the block, in reading order, its place in `walk`.
    pub places: Vec<u32>,
}

impl Shape {
    /// `None` if no tour was found.
    pub fn new(
        board: Rectangle,
        size: Size,
        ends: Ends,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        let Some(ring) = part::ring(board, size, (ends != [None; 2]).then_some(ends), budget)?
        else {
            return Ok(None);
        };
        for round in 0..ATTEMPTS {
            let Some(cycle) = unless_refuted(cover::cycle(&ring, round, random, budget))? else {
                break;
            };
            let Some(mut walk) = cycle else {
                // A block with no tour may have many covers, and each would take long to fail.
                if round == 0 && unless_refuted(presolve(&ring, false, budget))?.is_none() {
                    break;
                }
                continue;
            };
            let mut places = memory::zeroed(size.area())?;
            for (index, place) in walk.iter_mut().zip(0..) {
                places[*index as usize] = place;
                *index = board.size.index(size.square(*index as usize)) as u32;
            }
            return Ok(Some(Self { size, ends, walk, places }));
        }
        Ok(None)
    }

    /// For each square in reading order, those before and after it in `walk`, going round.
    pub fn links(&self) -> Result<Vec<[u32; 2]>, NoMemory> {
        let len = self.walk.len();
        let beside = |&place: &u32| [len - 1, 1].map(|by| self.walk[(place as usize + by) % len]);
        memory::collected(self.places.iter().map(beside))
    }

    /// Edge `i` joins places `i` and `i + 1`. An open tour lacks the last.
    pub fn edges(&self) -> usize {
        self.walk.len() - usize::from(self.ends != [None; 2])
    }
}
