//! Makes each layer from the one before, in waves of batches.
//!
//! Whether a sweep fits must not depend on its threads. So a wave has only as many batches as are
//! sure to fit. Where not even one is, they go one at a time, each with new scratch space, and what
//! the sweep then holds does not depend on how it came there.

use super::batch::{self, Batch, Context, Keys, Worker};
use super::layer::Layer;
use super::lookahead::{Lookahead, Pace};
use super::order::Order;
use super::pairings::Pairings;
use super::seam::Seam;
use super::step::Step;
use super::steps::{Cursor, Steps};
use super::threads;
use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::{Budget, Ledger, Limit};
use alloc::vec::Vec;

/// Adding this many words of counts is one step.
const WORDS_A_STEP: usize = 8;

/// More batches in a wave keep the threads busier, and hold more of the old layer in memory.
const BATCHES_A_THREAD: usize = 24;

/// A layer of fewer batches is made before threads would have started.
const FEWEST_TO_SHARE: usize = 3;

/// Halving a layer of fewer states costs more than it spares.
const FEWEST_TO_HALVE: usize = 1 << 10;

/// Upper bounds on what a batch takes for each unit of its weight, in its plan and its output, and
/// for each word of its counts.
const BYTES_A_WEIGHT: usize = 48;
const BYTES_A_WORD: usize = 16;

/// No table takes more than this many times its size while it grows, or has its counts widened.
const MOST_GROWTH: usize = 4;

/// What a sweep needs beside its layers. A second sweep of the same ring can use them again.
pub(super) struct Tables {
    pub ledger: Ledger,
    pub pairings: Pairings,
    workers: Vec<Worker>,
    /// The most scratch space that a worker has had.
    most_scratch: usize,
}

impl Tables {
    pub fn new(order: &Order, memory: usize) -> Result<Self, NoMemory> {
        let ledger = Ledger::new(memory);
        let pairings = Pairings::new(order.window, &ledger)?;
        Ok(Self { ledger, pairings, workers: Vec::new(), most_scratch: 0 })
    }

    /// The memory that is left for layers, beside one worker whose scratch space is growing.
    pub fn room(&self) -> usize {
        let scratch: usize = self.workers.iter().map(Worker::bytes).sum();
        (self.ledger.room() + scratch).saturating_sub(2 * self.most_scratch)
    }

    /// Readies workers for the first few `ranges`, and gives how many of each make the wave.
    fn begin_wave(&mut self, ranges: &[Keys], threads: usize, limbs: usize) -> (usize, usize) {
        let longest = if threads == 1 { 1 } else { BATCHES_A_THREAD * threads };
        // A worker's sums have an entry for each pairing, so they grow as the pairings do.
        let mut need = self.pairings.bytes.saturating_mul(MOST_GROWTH * limbs);
        let bytes_a_weight = BYTES_A_WEIGHT + BYTES_A_WORD * limbs;
        let is_sure_to_fit = |keys: &&Keys| {
            need = need.saturating_add(keys.weight.saturating_mul(bytes_a_weight));
            need <= self.ledger.room()
        };
        let sure = ranges.iter().take(longest).take_while(is_sure_to_fit).count();
        if sure == 0 {
            self.workers.clear();
        }
        let (batches, workers) = (sure.max(1), sure.clamp(1, threads));
        if self.workers.len() < workers {
            self.workers.resize_with(workers, || Worker::new(&self.ledger));
        }
        (batches, workers)
    }
}

/// What becomes of a layer while the next is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Old {
    Freed,
    Kept,
}

/// All but its layer that a sweep needs to be resumed.
#[derive(Clone)]
pub(super) struct Bookmark {
    swept: usize,
    cursor: Cursor,
    pace: Pace,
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
        Ok(Self { swept: 0, layer, steps, order, lookahead: None, pace: Pace::default(), tables })
    }

    pub fn stop(self) -> (Layer, Bookmark) {
        (self.layer, Bookmark { swept: self.swept, cursor: self.steps.cursor, pace: self.pace })
    }

    pub fn resume(
        ring: &'a Ring,
        order: &'a Order,
        tables: &'a mut Tables,
        (layer, Bookmark { swept, cursor, pace }): (Layer, Bookmark),
    ) -> Self {
        let steps = Steps::resume(ring, order, cursor);
        Self { swept, layer, steps, order, lookahead: None, pace, tables }
    }

    /// Takes steps until so many squares are `swept`.
    pub fn sweep_to(&mut self, swept: usize, budget: &mut Budget) -> Result<(), Limit> {
        while self.swept < swept {
            let step = self.next_step(budget)?;
            self.take(&step, Old::Freed, budget)?;
            self.halve(&step, budget)?;
        }
        Ok(())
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
        let looks_ahead = self.pace.is_due(swept, states, self.layer.keys());
        self.lookahead = if looks_ahead { self.steps.lookahead(budget)? } else { None };
        let step = self.steps.take(budget)?;
        self.layer.make_room(step.fan_in(), budget)?;
        Ok(step)
    }

    /// Gives what is left of the old layer.
    pub fn take(&mut self, step: &Step, old: Old, budget: &mut Budget) -> Result<Layer, Limit> {
        let (layer, lookahead) = (&mut self.layer, self.lookahead.as_ref());
        let tables = &mut *self.tables;
        let (mut next, mut done, mut spared) = (Layer::empty(layer.limbs, &tables.ledger), 0, 0);
        let ranges = batch::ranges(layer, step, &tables.ledger)?;
        let threads = if ranges.len() < FEWEST_TO_SHARE { 1 } else { threads::count() };
        let mut rest = &ranges[..];
        // Threads share out a wave of batches. Between waves, one thread has the tables to itself.
        while !rest.is_empty() {
            let (len, busy) = tables.begin_wave(rest, threads, layer.limbs);
            let Tables { ledger, pairings, workers, most_scratch } = &mut *tables;
            let wave;
            (wave, rest) = rest.split_at(len);
            let mut batches: Vec<_> = wave.iter().map(|&keys| Batch::new(keys, ledger)).collect();
            while batches.iter().any(|batch| batch.output.is_none()) {
                let context = Context { layer, step, lookahead, pairings };
                threads::advance(&mut batches, &mut workers[..busy], context)?;
                for (join, pairing) in batches.iter_mut().flat_map(|batch| batch.unknown.drain(..))
                {
                    pairings.work_out(join, pairing)?;
                }
            }
            *most_scratch = workers.iter().map(Worker::bytes).fold(*most_scratch, usize::max);
            budget.progress.bytes = ledger.bytes();
            for mut batch in batches {
                budget.spend(1 + batch.transitions.saturating_mul(layer.limbs) / WORDS_A_STEP)?;
                (done, spared) = (done + batch.transitions as u64, spared + batch.spared as u64);
                for chunk in batch.output.iter_mut().flat_map(|output| output.drain(..)) {
                    next.chunks.add(chunk)?;
                }
            }
            if old == Old::Freed {
                layer.release(step, wave[len - 1].high);
            }
        }
        if tables.ledger.room() / MOST_GROWTH < next.bytes() {
            tables.workers.clear();
        }
        if lookahead.is_some() {
            self.pace.note(self.swept, done, spared);
        }
        self.swept += 1;
        Ok(core::mem::replace(layer, next))
    }

    /// Halves the layer that `step` has made, if the order's mirror allows that.
    pub fn halve(&mut self, step: &Step, budget: &mut Budget) -> Result<(), Limit> {
        let Tables { ledger, pairings, .. } = &mut *self.tables;
        match self.steps.mirror() {
            Some(mirror) if self.layer.states() >= FEWEST_TO_HALVE => {
                mirror.halve(&mut self.layer, step, pairings, ledger, budget)
            }
            _ => Ok(()),
        }
    }
}
