//! Makes each layer from the one before, in waves of batches.

use super::batch::{self, Batch, Context, Worker};
use super::layer::Layer;
use super::lookahead::Pace;
use super::order::Order;
use super::pairings::Pairings;
use super::steps::Steps;
use crate::count::ledger::Ledger;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::Budget;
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

pub(super) struct Sweeper<'a> {
    pub swept: usize,
    pub layer: Layer,
    order: &'a Order,
    steps: Steps<'a>,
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
        Ok(Self { swept: 0, layer, order, steps, pace: Pace::new(), tables })
    }

    /// Sweeps one square. False if the budget counts `until` steps first, which ends the sweep.
    pub fn advance(&mut self, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let Self { swept, layer, steps, pace, .. } = self;
        let Tables { ledger, pairings, workers } = self.tables;
        if let Some(seam) = self.order.seam.filter(|seam| seam.swept == *swept)
            && let Some(last_bit) = steps.last_bit()
        {
            layer.make_room(seam.length, budget)?;
            layer.weigh(|key| seam.weight(key / last_bit), budget)?;
        }
        let looks_ahead = pace.is_due(*swept, layer.states());
        let lookahead = if looks_ahead { steps.lookahead(*swept, budget)? } else { None };
        let (step, lookahead) = (steps.take(*swept, budget)?, lookahead.as_ref());
        layer.make_room(step.fan_in(), budget)?;
        (budget.progress.swept, budget.progress.states) = (*swept, layer.states());

        let (mut next, mut done, mut spared) = (Layer::empty(layer.limbs, ledger), 0, 0);
        // Threads share out a wave of batches. Between waves, one thread has the tables to itself.
        let wave = if workers.len() == 1 { 1 } else { BATCHES_A_THREAD * workers.len() };
        for ranges in batch::ranges(layer, &step, ledger)?.chunks(wave) {
            let mut batches: Vec<_> =
                ranges.iter().map(|&range| Batch::new(range, ledger)).collect();
            while batches.iter().any(|batch| !batch.is_done()) {
                let context = Context { layer, step: &step, lookahead, pairings };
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
                return Ok(false);
            }
            layer.release(&step, ranges[ranges.len() - 1].1);
        }
        if looks_ahead {
            pace.note(*swept, done, spared);
        }
        (*swept, *layer) = (*swept + 1, next);
        Ok(true)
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
