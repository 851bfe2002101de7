//! A run of whole groups, which is the unit in which a layer is stored and freed.

use crate::memory::NoMemory;
use crate::run::{Ledger, Table};
use core::ops::Range;
use num_bigint::BigUint;

/// Planning for a key costs about as much as adding up this many states.
pub(super) const KEY_WEIGHT: usize = 8;

/// A state is a pairing's number and a count of `limbs` words, lowest first.
pub(super) struct Chunk {
    pub keys: Table<u64>,
    /// Group `g` has the states `bounds[g]..bounds[g + 1]`.
    pub bounds: Table<u32>,
    pub pairings: Table<u32>,
    pub counts: Table<u64>,
    /// In place of `counts`, if the chunk is sealed and all of them fit. Where a sweep has most
    /// states their counts are often still small, and this saves a third of the memory.
    pub small_counts: Table<u32>,
    /// The first and the last key, which outlast the tables.
    pub extent: (u64, u64),
    /// The bitwise or of every count's highest word.
    pub top: u64,
}

impl Chunk {
    pub fn new(ledger: &Ledger) -> Self {
        Self {
            keys: ledger.table(),
            bounds: ledger.table(),
            pairings: ledger.table(),
            counts: ledger.table(),
            small_counts: ledger.table(),
            extent: (0, 0),
            top: 0,
        }
    }

    pub fn group(&self, group: usize) -> Range<usize> {
        self.bounds[group] as usize..self.bounds[group + 1] as usize
    }

    pub fn bytes(&self) -> usize {
        let counts = self.counts.bytes() + self.small_counts.bytes();
        self.keys.bytes() + self.bounds.bytes() + self.pairings.bytes() + counts
    }

    /// The cost of passing the chunk through one choice.
    pub fn weight(&self) -> usize {
        self.pairings.len() + KEY_WEIGHT * self.keys.len()
    }

    /// Calls `visit` with the pairing and the count of each of `states`.
    #[inline(always)]
    pub fn each_state(
        &self,
        states: Range<usize>,
        limbs: usize,
        mut visit: impl FnMut(u32, &[u64]),
    ) {
        let pairings = self.pairings[states.clone()].iter();
        if limbs == 1 && self.counts.is_empty() {
            for (&pairing, &count) in pairings.zip(&self.small_counts[states]) {
                visit(pairing, &[count.into()]);
            }
        } else {
            let counts = &self.counts[states.start * limbs..states.end * limbs];
            for (&pairing, count) in pairings.zip(counts.chunks_exact(limbs)) {
                visit(pairing, count);
            }
        }
    }

    /// The words of a state's count, wherever they are stored.
    pub fn words(&self, state: usize, limbs: usize) -> impl Iterator<Item = u64> {
        let small = self.small_counts.get(state).map(|&count| u64::from(count));
        let words = self.counts.get(state * limbs..(state + 1) * limbs).unwrap_or_default();
        small.into_iter().chain(words.iter().copied())
    }

    pub fn count(&self, state: usize, limbs: usize) -> BigUint {
        let halves = |word: u64| [word as u32, (word >> u32::BITS) as u32];
        BigUint::new(self.words(state, limbs).flat_map(halves).collect())
    }

    /// Ends the group whose states have just been added.
    #[inline(always)]
    pub fn end_group(&mut self, key: u64) -> Result<(), NoMemory> {
        self.bounds.lengthen(1, 0)?;
        self.bounds.add(self.pairings.len() as u32)?;
        self.keys.add(key)
    }

    /// Moves the contents to a chunk with no room to spare.
    pub fn seal(&mut self, limbs: usize, ledger: &Ledger) -> Result<Self, NoMemory> {
        let mut sealed = Self {
            keys: ledger.copy(&self.keys)?,
            bounds: ledger.copy(&self.bounds)?,
            pairings: ledger.copy(&self.pairings)?,
            extent: (self.keys[0], self.keys[self.keys.len() - 1]),
            top: self.counts.chunks_exact(limbs).fold(0, |top, count| top | count[limbs - 1]),
            ..Self::new(ledger)
        };
        if limbs == 1 && u32::try_from(sealed.top).is_ok() {
            sealed.small_counts.reserve(self.counts.len())?;
            sealed.small_counts.extend(self.counts.iter().map(|&count| count as u32));
        } else {
            sealed.counts = ledger.copy(&self.counts)?;
        }
        self.keys.clear();
        self.bounds.clear();
        self.pairings.clear();
        self.counts.clear();
        Ok(sealed)
    }
}
