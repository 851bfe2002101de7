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
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigUint;

/// A count that has been made, and can make its layers again.
pub(crate) trait Layered: Send + Sync + 'static {
    type Layer: Send + Sync;
    /// The end of a tour, and the rank of its beginning among those that fit it.
    type Walker;

    /// What each layer takes.
    fn bytes(&self) -> &[usize];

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

/// A [`Replay`] of any kind of table.
pub(crate) trait Unrank: Send + Sync {
    /// Divides the layers into windows that leave `spare` bytes unused. True if one holds them all.
    fn divide(&mut self, spare: usize) -> Result<bool, NoMemory>;
    /// Each rank is below the count.
    fn tours(&mut self, ranks: &[BigUint], budget: &mut Budget) -> Result<Vec<Tour>, Limit>;
}

impl<T: Layered> Replay<T> {
    pub fn boxed(table: T) -> Box<dyn Unrank> {
        Box::new(Self { table, windows: Vec::new(), kept: Vec::new() })
    }
}

impl<T: Layered> Unrank for Replay<T> {
    fn divide(&mut self, spare: usize) -> Result<bool, NoMemory> {
        let room = self.table.room().saturating_sub(spare);
        let mut load = 0usize;
        for (nth, &bytes) in self.table.bytes().iter().enumerate().rev() {
            load = load.saturating_add(bytes);
            if let Some(window) = self.windows.last_mut().filter(|_| load <= room) {
                window.start = nth;
            } else {
                self.windows.try_push(nth..nth + 1)?;
                load = bytes;
            }
        }
        Ok(self.windows.len() == 1)
    }

    fn tours(&mut self, ranks: &[BigUint], budget: &mut Budget) -> Result<Vec<Tour>, Limit> {
        let mut walkers = memory::with_capacity(ranks.len())?;
        for rank in ranks {
            budget.work(1)?;
            walkers.push(self.table.walker(rank)?);
        }
        for window in &self.windows {
            if self.kept.is_empty() || self.windows.len() > 1 {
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
