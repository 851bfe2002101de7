//! Finds the tours that have given ranks, by walking back through the layers of a count.
//!
//! A state's count is the sum of those of the states that feed it. So a rank below it picks out one
//! of them, and leaves a rank below that one's count. Each rank leads to a different tour, so an
//! even draw of ranks is an even draw of tours.
//!
//! A step back reads only one layer. If all of them fit in memory they are made once. If not, they
//! are made a window at a time, the last first, and many walkers share the cost.

use crate::board::Tour;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigUint;

/// A count that has been made, and can make its layers again.
pub(crate) trait Layered {
    type Layer;
    /// The end of a tour, and the rank of its beginning among those that fit it.
    type Walker;

    /// What each layer takes.
    fn bytes(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator;

    /// The memory that there is for them.
    fn room(&self) -> usize;

    fn layers(&mut self, kept: Range<usize>, _: &mut Budget) -> Result<Vec<Self::Layer>, Limit>;

    fn walker(&self, rank: &BigUint) -> Result<Self::Walker, NoMemory>;

    fn step_back(&self, layer: &Self::Layer, walker: &mut Self::Walker);

    fn tour(&self, walker: Self::Walker, budget: &mut Budget) -> Result<Tour, Limit>;
}

/// A rank among things that each come in so many `kinds`, as the rank of the thing and its kind.
pub(crate) fn split(rank: &BigUint, kinds: usize) -> (BigUint, usize) {
    (rank / kinds, usize::try_from(rank % kinds).unwrap_or(0))
}

pub(crate) struct Replay<T: Layered> {
    table: T,
    /// The last first.
    windows: Vec<Range<usize>>,
    /// The layers of the window that was made last.
    kept: Vec<T::Layer>,
}

impl<T: Layered> Replay<T> {
    /// The layers leave `spare` bytes of their room unused.
    pub fn new(table: T, spare: usize) -> Result<Self, NoMemory> {
        let room = table.room().saturating_sub(spare);
        let (mut windows, mut load): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
        for (nth, bytes) in table.bytes().enumerate().rev() {
            load = load.saturating_add(bytes);
            if let Some(window) = windows.last_mut().filter(|_| load <= room) {
                window.start = nth;
            } else {
                windows.try_push(nth..nth + 1)?;
                load = bytes;
            }
        }
        Ok(Self { table, windows, kept: Vec::new() })
    }

    /// Whether [`tours`](Self::tours) makes the layers only once.
    pub fn keeps_all(&self) -> bool {
        self.windows.len() == 1
    }

    /// Each rank is below the count.
    pub fn tours(&mut self, ranks: &[BigUint], budget: &mut Budget) -> Result<Vec<Tour>, Limit> {
        let mut walkers = memory::with_capacity(ranks.len())?;
        for rank in ranks {
            budget.work(1)?;
            walkers.push(self.table.walker(rank)?);
        }
        for window in &self.windows {
            if self.kept.is_empty() || !self.keeps_all() {
                self.kept.clear();
                self.kept = self.table.layers(window.clone(), budget)?;
            }
            for layer in self.kept.iter().rev() {
                for walker in &mut walkers {
                    budget.spend(1)?;
                    self.table.step_back(layer, walker);
                }
            }
        }
        let mut tours = memory::with_capacity(ranks.len())?;
        for walker in walkers {
            tours.push(self.table.tour(walker, budget)?);
        }
        Ok(tours)
    }
}
