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
    /// How many of them, at the end, make a second sorted run. A [`Mirror`](super::mirror::Mirror)
    /// leaves one, which may have keys in common with the first.
    images: usize,
    pub limbs: usize,
    ledger: Ledger,
}

impl Layer {
    pub fn empty(limbs: usize, ledger: &Ledger) -> Self {
        Self { chunks: ledger.table(), images: 0, limbs, ledger: ledger.clone() }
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
        self.chunks.iter().map(Chunk::states).sum()
    }

    pub fn keys(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.keys.len()).sum()
    }

    pub fn bytes(&self) -> usize {
        self.chunks.bytes() + self.chunks.iter().map(Chunk::bytes).sum::<usize>()
    }

    /// The states of the first run that have `key`, if any do.
    pub fn group(&self, key: u64) -> Option<(&Chunk, Range<usize>)> {
        let chunk = self.chunks[self.overlapping_in(0, key, key + 1)].first()?;
        Some((chunk, chunk.group(chunk.keys.binary_search(&key).ok()?)))
    }

    /// The chunks that may hold keys in `low..high`.
    pub fn overlapping(&self, low: u64, high: u64) -> impl Iterator<Item = usize> + use<> {
        self.overlapping_in(0, low, high).chain(self.overlapping_in(1, low, high))
    }

    /// Those of the first run, 0, or of the second.
    pub fn overlapping_in(&self, run: usize, low: u64, high: u64) -> Range<usize> {
        let bounds = [0, self.chunks.len() - self.images, self.chunks.len()];
        let chunks = &self.chunks[bounds[run]..bounds[run + 1]];
        let first = chunks.partition_point(|chunk| chunk.extent.1 < low);
        let end = chunks.partition_point(|chunk| chunk.extent.0 < high).max(first);
        bounds[run] + first..bounds[run] + end
    }

    /// Keeps the groups for which `is_kept` holds.
    pub fn retain(&mut self, mut is_kept: &[bool], budget: &mut Budget) -> Result<(), Limit> {
        for chunk in self.chunks.iter_mut() {
            budget.pass(chunk.weight())?;
            let own;
            (own, is_kept) = is_kept.split_at(chunk.keys.len());
            if own.contains(&false) {
                *chunk = chunk.only(own, self.limbs, &self.ledger)?;
            }
        }
        self.chunks.retain(|chunk| !chunk.keys.is_empty());
        Ok(())
    }

    pub fn add_second_run(&mut self, mut images: Table<Chunk>) -> Result<(), NoMemory> {
        self.images = images.len();
        images.drain(..).try_for_each(|chunk| self.chunks.add(chunk))
    }

    /// Gives every count another word, if a sum of `terms` of them might otherwise overflow.
    pub fn make_room(&mut self, terms: usize, budget: &mut Budget) -> Result<(), Limit> {
        let top = self.chunks.iter().fold(0, |top, chunk| top | chunk.top);
        if top < u64::MAX / terms as u64 {
            return Ok(());
        }
        for chunk in self.chunks.iter_mut() {
            let states = chunk.states();
            budget.pass(states * self.limbs)?;
            let (mut pairings, mut wider) = (self.ledger.table(), self.ledger.table());
            pairings.reserve(states)?;
            wider.reserve(states * (self.limbs + 1))?;
            chunk.each_state(0..states, self.limbs, |pairing, count| {
                pairings.push(pairing);
                wider.extend(count.iter().chain(&[0]));
            });
            (chunk.pairings, chunk.small_pairings) = (pairings, self.ledger.table());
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
                for (pairing, state) in
                    chunk.pairings_of(chunk.group(group)).zip(chunk.group(group))
                {
                    kept.pairings.add(pairing)?;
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
            for run in [0, 1].map(|run| self.overlapping_in(run, base, spent)) {
                let held = self.chunks[run].iter_mut().rev();
                for chunk in held.take_while(|chunk| !chunk.keys.is_empty()) {
                    if chunk.extent.0 >= base && chunk.extent.1 < spent {
                        *chunk = Chunk { extent: chunk.extent, ..Chunk::new(&self.ledger) };
                    }
                }
            }
        }
    }

    pub fn total(&self) -> BigUint {
        let in_chunk = |chunk: &Chunk| -> BigUint {
            (0..chunk.states()).map(|state| chunk.count(state, self.limbs)).sum()
        };
        self.chunks.iter().map(in_chunk).sum()
    }
}
