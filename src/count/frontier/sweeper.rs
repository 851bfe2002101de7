//! Makes each layer from the one before, in waves of batches.

use super::batch::{self, Batch, Context, Worker};
use super::layer::Layer;
use super::lookahead::{Lookahead, Pace};
use super::order::Order;
use super::pairings::Pairings;
use super::seam::Seam;
use super::step::Step;
use super::steps::Steps;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::{Budget, Ledger};
use alloc::vec::Vec;

/// Adding this many words of counts is one step.
const WORDS_A_STEP: usize = 8;

/// More batches in a wave keep the threads busier, and hold more of the old layer in memory.
const BATCHES_A_THREAD: usize = 24;

/// What a sweep needs beside its layers. A second sweep of the same ring can use them again.
pub(super) struct Tables {
    pub ledger: Ledger,
    pub pairings: Pairings,
    workers: Vec<Worker>,
}

impl Tables {
    pub fn new(order: &Order, memory: usize) -> Result<Self, NoMemory> {
        let ledger = Ledger::new(memory);
        let workers = (0..threads()).map(|_| Worker::new(&ledger)).collect();
        Ok(Self { pairings: Pairings::new(order.window, &ledger)?, workers, ledger })
    }
}

/// What becomes of a layer while the next is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Old {
    Freed,
    Kept,
}

pub(super) struct Sweeper<'a> {
    pub swept: usize,
    pub layer: Layer,
    pub steps: Steps<'a>,
    order: &'a Order,
    lookahead: Option<Lookahead>,
    pace: Pace,
    tables: &'a mut Tables,
}

impl<'a> Sweeper<'a> {
    pub fn new(
        ring: &'a Ring,
        order: &'a Order,
        tables: &'a mut Tables,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let steps = Steps::new(ring, order, budget)?;
        let layer = Layer::first(steps.first_key(), &tables.ledger)?;
        Ok(Self { swept: 0, layer, steps, order, lookahead: None, pace: Pace::new(), tables })
    }

    /// The seam, if the next step thins the layer, and the low bit of its pattern.
    pub fn seam(&self) -> Option<(Seam, u64)> {
        let seam = self.order.seam.filter(|seam| seam.swept == self.swept)?;
        Some((seam, self.steps.last_bit()?))
    }

    /// Makes the layer ready for the next step, which must then be taken.
    pub fn next_step(&mut self, budget: &mut Budget) -> Result<Step, Limit> {
        if let Some((seam, last_bit)) = self.seam() {
            self.layer.make_room(seam.length, budget)?;
            self.layer.weigh(|key| seam.weight(key / last_bit), budget)?;
        }
        let (swept, states) = (self.swept, self.layer.states());
        (budget.progress.swept, budget.progress.states) = (swept, states);
        let looks_ahead = self.pace.is_due(swept, states);
        self.lookahead = if looks_ahead { self.steps.lookahead(swept, budget)? } else { None };
        let step = self.steps.take(swept, budget)?;
        self.layer.make_room(step.fan_in(), budget)?;
        Ok(step)
    }

    /// Gives what is left of the old layer. `None` if the budget counts `until` steps first, which
    /// ends the sweep.
    pub fn take(
        &mut self,
        step: &Step,
        old: Old,
        until: u64,
        budget: &mut Budget,
    ) -> Result<Option<Layer>, Limit> {
        let (layer, lookahead) = (&mut self.layer, self.lookahead.as_ref());
        let Tables { ledger, pairings, workers } = self.tables;
        let (mut next, mut done, mut spared) = (Layer::empty(layer.limbs, ledger), 0, 0);
        // Threads share out a wave of batches. Between waves, one thread has the tables to itself.
        let wave = if workers.len() == 1 { 1 } else { BATCHES_A_THREAD * workers.len() };
        for ranges in batch::ranges(layer, step, ledger)?.chunks(wave) {
            let mut batches: Vec<_> =
                ranges.iter().map(|&range| Batch::new(range, ledger)).collect();
            while batches.iter().any(|batch| !batch.is_done()) {
                let context = Context { layer, step, lookahead, pairings };
                advance(&mut batches, workers, context)?;
                batches.iter_mut().try_for_each(|batch| batch.teach(pairings))?;
            }
            budget.progress.bytes = ledger.bytes();
            for batch in batches {
                budget.spend(1 + batch.transitions.saturating_mul(layer.limbs) / WORDS_A_STEP)?;
                (done, spared) = (done + batch.transitions as u64, spared + batch.spared as u64);
                batch.deliver(&mut next)?;
            }
            if budget.steps() >= until {
                return Ok(None);
            }
            if old == Old::Freed {
                layer.release(step, ranges[ranges.len() - 1].1);
            }
        }
        if lookahead.is_some() {
            self.pace.note(self.swept, done, spared);
        }
        self.swept += 1;
        Ok(Some(core::mem::replace(layer, next)))
    }
}

fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    return 1;
}

/// Takes each batch as far as it can go with the tables as they are.
fn advance(
    batches: &mut [Batch],
    workers: &mut [Worker],
    context: Context,
) -> Result<(), NoMemory> {
    #[cfg(feature = "parallel")]
    if batches.len() > 2 {
        use rayon::prelude::{IntoParallelRefMutIterator, ParallelIterator};
        let queue = std::sync::Mutex::new(batches.iter_mut());
        let take = || queue.lock().ok()?.next();
        return workers.par_iter_mut().try_for_each(|worker| {
            core::iter::from_fn(take).try_for_each(|batch| worker.advance(batch, context))
        });
    }
    batches.iter_mut().try_for_each(|batch| workers[0].advance(batch, context))
}
