//! Counts cycles by sweeping the board, one square at a time.
//!
//! All that the unswept part needs to know of the links made so far is a state: how many links each
//! square near the front has, and which ends belong to one path. Each step gives the next square
//! its links in every way, and adds up the counts of the states that then agree.
//!
//! The numbers of links make a *key* ([`step`]), and the ends make a *pairing* ([`pairings`]). A
//! layer is sorted by key, and each key has a *group* of pairings with their counts. A choice of
//! links adds a constant to a key, so the next layer is a merge of sorted runs ([`batch`]), and it
//! changes every pairing of a group by one table. No state is ever hashed.
//!
//! [`steps`] works out each square's choices over its [`front`], and [`seam`] thins a torus.
//!
//! Time is linear in the length of the board and exponential in its width. Two layers are kept.

mod batch;
mod chunk;
mod front;
mod layer;
mod lookahead;
mod order;
mod pairings;
mod seam;
mod step;
mod steps;

use super::ledger::Ledger;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::Ring;
use crate::run::Budget;
use alloc::vec::Vec;
use batch::{Batch, Context, Worker};
use layer::Layer;
use num_bigint::BigUint;
pub(crate) use order::Order;
use pairings::Pairings;
use steps::Steps;

/// Adding this many words of counts is one step.
const WORDS_A_STEP: usize = 8;

/// A layer with fewer states is swept sooner than a [`lookahead`] is made.
const FEWEST_TO_LOOK_AHEAD: usize = 1 << 8;

/// More batches in a wave keep the threads busier, and hold more of the old layer in memory.
const BATCHES_A_THREAD: usize = 24;

/// The number of cycles in `ring`, or `None` if the budget counts `until` steps first.
pub(crate) fn count(
    ring: &Ring,
    order: &Order,
    memory: usize,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Limit> {
    let ledger = Ledger::new(memory);
    let mut steps = Steps::new(ring, order, budget)?;
    let mut pairings = Pairings::new(order.window, &ledger)?;
    let mut layer = Layer::first(steps.first_key(), &ledger)?;
    let mut workers: Vec<_> = (0..threads()).map(|_| Worker::new(&ledger)).collect();
    // Threads share out a wave of batches. Between waves, one thread has the tables to itself.
    let wave = if workers.len() == 1 { 1 } else { BATCHES_A_THREAD * workers.len() };
    for swept in 0..ring.problem.len() {
        if let Some(seam) = order.seam.filter(|seam| seam.swept == swept)
            && let Some(last_bit) = steps.last_bit()
        {
            layer.make_room(seam.length, budget)?;
            layer.weigh(|key| seam.weight(key / last_bit), budget)?;
        }
        let looks_ahead = layer.states() >= FEWEST_TO_LOOK_AHEAD;
        let lookahead = if looks_ahead { steps.lookahead(swept, budget)? } else { None };
        let step = steps.take(swept, budget)?;
        layer.make_room(step.fan_in(), budget)?;
        (budget.progress.swept, budget.progress.states) = (swept, layer.states());
        let mut next = Layer::empty(layer.limbs, &ledger);
        for ranges in batch::ranges(&layer, &step, &ledger)?.chunks(wave) {
            let mut batches: Vec<_> =
                ranges.iter().map(|&range| Batch::new(range, &ledger)).collect();
            while batches.iter().any(|batch| !batch.is_done()) {
                advance(
                    &mut batches,
                    &mut workers,
                    Context {
                        layer: &layer,
                        step: &step,
                        lookahead: lookahead.as_ref(),
                        pairings: &pairings,
                    },
                )?;
                batches.iter_mut().try_for_each(|batch| batch.teach(&mut pairings))?;
            }
            budget.progress.bytes = ledger.bytes();
            for batch in batches {
                budget.spend(1 + batch.transitions.saturating_mul(layer.limbs) / WORDS_A_STEP)?;
                batch.deliver(&mut next)?;
            }
            if budget.steps() >= until {
                return Ok(None);
            }
            layer.release(&step, ranges[ranges.len() - 1].1);
        }
        layer = next;
        if layer.states() == 0 {
            break;
        }
    }
    budget.progress.swept = ring.problem.len();
    budget.poll()?;
    // Of each pair of twin cycles, only the one that meets the first terminal first was kept.
    let kept = layer.total();
    Ok(Some(if ring.has_twin_terminals() { kept * 2u8 } else { kept }))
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
