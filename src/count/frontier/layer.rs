//! The states at one point of the sweep, sorted by key and cut into chunks.

use super::pairings::SIMPLEST;
use super::step::Step;
use crate::count::ledger::{Ledger, Table};
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::run::Budget;
use core::ops::Range;
use num_bigint::BigUint;

/// Planning for a key costs about as much as adding up this many states.
pub(super) const KEY_WEIGHT: usize = 8;

/// Some whole groups. A state is a pairing's number and a count of `limbs` words, lowest first.
pub(super) struct Chunk {
    pub keys: Table<u64>,
    /// Group `g` has the states `bounds[g]..bounds[g + 1]`.
    pub bounds: Table<u32>,
    pub pairings: Table<u32>,
    pub counts: Table<u64>,
    /// The first and the last key, which outlast the tables.
    pub extent: (u64, u64),
    /// The bitwise or of every count's highest word.
    pub top: u64,
}

impl Chunk {
    pub fn new(ledger: &Ledger) -> Self {
        let (keys, counts) = (ledger.table(), ledger.table());
        Self {
            keys,
            bounds: ledger.table(),
            pairings: ledger.table(),
            counts,
            extent: (0, 0),
            top: 0,
        }
    }

    #[inline(always)]
    pub fn group(&self, group: usize) -> Range<usize> {
        self.bounds[group] as usize..self.bounds[group + 1] as usize
    }

    /// The cost of passing the chunk through one choice.
    #[inline(always)]
    pub fn weight(&self) -> usize {
        self.pairings.len() + KEY_WEIGHT * self.keys.len()
    }

    /// Moves the contents to a chunk with no room to spare.
    pub fn seal(&mut self, limbs: usize, ledger: &Ledger) -> Result<Self, NoMemory> {
        let sealed = Self {
            keys: ledger.copy(&self.keys)?,
            bounds: ledger.copy(&self.bounds)?,
            pairings: ledger.copy(&self.pairings)?,
            counts: ledger.copy(&self.counts)?,
            extent: (self.keys[0], self.keys[self.keys.len() - 1]),
            top: self.counts.iter().skip(limbs - 1).step_by(limbs).fold(0, |top, word| top | word),
        };
        self.keys.clear();
        self.bounds.truncate(1);
        self.pairings.clear();
        self.counts.clear();
        Ok(sealed)
    }
}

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
        layer.chunks.add(Chunk {
            keys: ledger.copy(&[key])?,
            bounds: ledger.copy(&[0, 1])?,
            pairings: ledger.copy(&[SIMPLEST])?,
            counts: ledger.copy(&[1])?,
            extent: (key, key),
            top: 1,
        })?;
        Ok(layer)
    }

    pub fn states(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.pairings.len()).sum()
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
            budget.pass(chunk.counts.len())?;
            let mut wider = self.ledger.table();
            wider.reserve(chunk.pairings.len() * (self.limbs + 1))?;
            wider.extend(
                chunk.counts.chunks(self.limbs).flat_map(|count| count.iter().copied().chain([0])),
            );
            chunk.counts = wider;
        }
        self.limbs += 1;
        Ok(())
    }

    /// Multiplies each count by the `weight` of its key, for which there is room. A key of weight 0
    /// goes.
    pub fn weigh(&mut self, weight: impl Fn(u64) -> u64, budget: &mut Budget) -> Result<(), Limit> {
        let (limbs, mut kept) = (self.limbs, Chunk::new(&self.ledger));
        kept.bounds.add(0)?;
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
                    for &word in &chunk.counts[state * limbs..][..limbs] {
                        let wide = u128::from(word) * factor + carry;
                        kept.counts.add(wide as u64)?;
                        carry = wide >> 64;
                    }
                }
                kept.keys.add(key)?;
                kept.bounds.add(kept.pairings.len() as u32)?;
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
        let counts = self.chunks.iter().flat_map(|chunk| chunk.counts.chunks(self.limbs));
        counts
            .map(|count| {
                BigUint::from_bytes_le(
                    &count
                        .iter()
                        .flat_map(|word| word.to_le_bytes())
                        .collect::<alloc::vec::Vec<_>>(),
                )
            })
            .sum()
    }
}
