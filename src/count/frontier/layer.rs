//! The states at one point of the sweep, sorted by key and cut into chunks.

use super::chunk::Chunk;
use super::pairings::SIMPLEST;
use super::step::Step;
use crate::memory::NoMemory;
use crate::run::{Budget, Ledger, Limit, Table};
use core::ops::Range;
use num_bigint::BigUint;

pub(super) struct Layer {
    pub chunks: Table<Chunk>,
    pub limbs: usize,
    ledger: Ledger,
}

impl Layer {
    pub fn empty(limbs: usize, ledger: &Ledger) -> Self {
        Self { chunks: ledger.table(), limbs, ledger: ledger.clone() }
    }

    /// The one way to have made no links.
    pub fn first(key: u64, ledger: &Ledger) -> Result<Self, NoMemory> {
        let mut layer = Self::empty(1, ledger);
        let mut chunk = Chunk::new(ledger);
        chunk.pairings.add(SIMPLEST)?;
        chunk.counts.add(1)?;
        chunk.end_group(key)?;
        layer.chunks.add(chunk.seal(1, ledger)?)?;
        Ok(layer)
    }

    pub fn states(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.pairings.len()).sum()
    }

    pub fn bytes(&self) -> usize {
        self.chunks.bytes() + self.chunks.iter().map(Chunk::bytes).sum::<usize>()
    }

    /// The states that have `key`, if any do.
    pub fn group(&self, key: u64) -> Option<(&Chunk, Range<usize>)> {
        let chunk = self.chunks[self.overlapping(key, key + 1)].first()?;
        Some((chunk, chunk.group(chunk.keys.binary_search(&key).ok()?)))
    }

    /// The chunks that may hold keys in `low..high`.
    pub fn overlapping(&self, low: u64, high: u64) -> Range<usize> {
        let first = self.chunks.partition_point(|chunk| chunk.extent.1 < low);
        first..self.chunks.partition_point(|chunk| chunk.extent.0 < high).max(first)
    }

    /// Gives every count another word, if a sum of `terms` of them might otherwise overflow.
    pub fn make_room(&mut self, terms: usize, budget: &mut Budget) -> Result<(), Limit> {
        let top = self.chunks.iter().fold(0, |top, chunk| top | chunk.top);
        if top < u64::MAX / terms as u64 {
            return Ok(());
        }
        for chunk in self.chunks.iter_mut() {
            budget.pass(chunk.pairings.len() * self.limbs)?;
            let mut wider = self.ledger.table();
            wider.reserve(chunk.pairings.len() * (self.limbs + 1))?;
            for state in 0..chunk.pairings.len() {
                wider.extend(chunk.words(state, self.limbs).chain([0]));
            }
            (chunk.counts, chunk.small_counts) = (wider, self.ledger.table());
        }
        self.limbs += 1;
        Ok(())
    }

    /// Multiplies each count by the `weight` of its key, for which there is room. A key of weight 0
    /// goes.
    pub fn weigh(&mut self, weight: impl Fn(u64) -> u64, budget: &mut Budget) -> Result<(), Limit> {
        let (limbs, mut kept) = (self.limbs, Chunk::new(&self.ledger));
        for chunk in core::mem::replace(&mut self.chunks, self.ledger.table()).drain(..) {
            budget.pass(chunk.weight())?;
            for (group, &key) in chunk.keys.iter().enumerate() {
                let factor = u128::from(weight(key));
                if factor == 0 {
                    continue;
                }
                for state in chunk.group(group) {
                    kept.pairings.add(chunk.pairings[state])?;
                    let mut carry = 0;
                    for word in chunk.words(state, limbs) {
                        let wide = u128::from(word) * factor + carry;
                        kept.counts.add(wide as u64)?;
                        carry = wide >> 64;
                    }
                }
                kept.end_group(key)?;
            }
            if !kept.keys.is_empty() {
                self.chunks.add(kept.seal(limbs, &self.ledger)?)?;
            }
        }
        Ok(())
    }

    /// Frees the chunks that feed only keys below `reached`, which the next layer already has.
    pub fn release(&mut self, step: &Step, reached: u64) {
        for base in step.bases() {
            let deltas =
                step.choices.iter().filter(|choice| choice.base == base).map(|choice| choice.delta);
            let spent = base + reached.saturating_sub(deltas.max().unwrap_or(0));
            for nth in self.overlapping(base, spent).rev() {
                let chunk = &mut self.chunks[nth];
                if chunk.keys.is_empty() {
                    break;
                } else if chunk.extent.0 >= base && chunk.extent.1 < spent {
                    *chunk = Chunk { extent: chunk.extent, ..Chunk::new(&self.ledger) };
                }
            }
        }
    }

    pub fn total(&self) -> BigUint {
        let in_chunk = |chunk: &Chunk| -> BigUint {
            (0..chunk.pairings.len()).map(|state| chunk.count(state, self.limbs)).sum()
        };
        self.chunks.iter().map(in_chunk).sum()
    }
}
