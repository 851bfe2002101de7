//! A run of whole groups, which is the unit in which a layer is stored and freed.

use crate::memory::{NoMemory, TryPush};
use crate::run::{Ledger, Table};
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigUint;

/// Planning for a key costs about as much as adding up this many states.
pub(super) const KEY_WEIGHT: usize = 8;

/// A chunk is sealed at this [weight](Chunk::weight). Smaller ones are freed sooner.
pub(super) const CHUNK_WEIGHT: usize = 1 << 14;

/// A state is a pairing's number and a count of `limbs` words, lowest first.
pub(super) struct Chunk {
    pub keys: Table<u64>,
    /// Group `g` has the states `bounds[g]..bounds[g + 1]`.
    pub bounds: Table<u32>,
    pub pairings: Table<u32>,
    pub counts: Table<u64>,
    /// In place of those two, if the chunk is sealed and all its states fit. Where a sweep has most
    /// states their counts are often still small, and this saves half the memory.
    pub small_pairings: Table<u16>,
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
            small_pairings: ledger.table(),
            small_counts: ledger.table(),
            extent: (0, 0),
            top: 0,
        }
    }

    pub fn group(&self, group: usize) -> Range<usize> {
        self.bounds[group] as usize..self.bounds[group + 1] as usize
    }

    pub fn bytes(&self) -> usize {
        let small = self.small_pairings.bytes() + self.small_counts.bytes();
        self.keys.bytes()
            + self.bounds.bytes()
            + self.pairings.bytes()
            + self.counts.bytes()
            + small
    }

    pub fn states(&self) -> usize {
        self.pairings.len() + self.small_pairings.len()
    }

    /// The cost of passing the chunk through one choice.
    pub fn weight(&self) -> usize {
        self.states() + KEY_WEIGHT * self.keys.len()
    }

    /// Calls `visit` with the pairing and the count of each of `states`.
    #[inline(always)]
    pub fn each_state(
        &self,
        states: Range<usize>,
        limbs: usize,
        mut visit: impl FnMut(u32, &[u64]),
    ) {
        if limbs == 1 && self.counts.is_empty() {
            let pairings = self.small_pairings[states.clone()].iter();
            for (&pairing, &count) in pairings.zip(&self.small_counts[states]) {
                visit(pairing.into(), &[count.into()]);
            }
        } else {
            let counts = &self.counts[states.start * limbs..states.end * limbs];
            for (&pairing, count) in self.pairings[states].iter().zip(counts.chunks_exact(limbs)) {
                visit(pairing, count);
            }
        }
    }

    /// The pairings of some `states`, wherever they are stored.
    #[inline(always)]
    pub fn pairings_of(&self, states: Range<usize>) -> impl Iterator<Item = u32> {
        let small = self.small_pairings.get(states.clone()).unwrap_or_default();
        let wide = self.pairings.get(states).unwrap_or_default();
        small.iter().map(|&pairing| pairing.into()).chain(wide.iter().copied())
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

    /// Adds some `states` of a sealed chunk.
    pub fn add_states(
        &mut self,
        from: &Self,
        states: Range<usize>,
        limbs: usize,
    ) -> Result<(), NoMemory> {
        self.pairings.reserve(states.len())?;
        self.counts.reserve(states.len() * limbs)?;
        if from.counts.is_empty() {
            self.pairings
                .extend(from.small_pairings[states.clone()].iter().copied().map(u32::from));
            self.counts.extend(from.small_counts[states].iter().copied().map(u64::from));
        } else {
            self.counts.extend_from_slice(&from.counts[states.start * limbs..states.end * limbs]);
            self.pairings.extend_from_slice(&from.pairings[states]);
        }
        Ok(())
    }

    /// A sealed chunk with only the groups for which `is_kept` holds.
    pub fn only(&self, is_kept: &[bool], limbs: usize, ledger: &Ledger) -> Result<Self, NoMemory> {
        let mut kept = Self { extent: self.extent, top: self.top, ..Self::new(ledger) };
        let groups = (0..is_kept.len()).filter(|&group| is_kept[group]);
        kept.keys.reserve(groups.clone().count())?;
        kept.bounds.reserve(kept.keys.capacity() + 1)?;
        kept.bounds.push(0);
        let (mut stretches, mut len) = (Vec::<Range<usize>>::new(), 0);
        for group in groups {
            let states = self.group(group);
            len += states.len();
            kept.keys.push(self.keys[group]);
            kept.bounds.push(len as u32);
            match stretches.last_mut() {
                Some(last) if last.end == states.start => last.end = states.end,
                _ => stretches.try_push(states)?,
            }
        }
        if self.counts.is_empty() {
            copy_stretches(&self.small_pairings, &stretches, 1, &mut kept.small_pairings)?;
            copy_stretches(&self.small_counts, &stretches, 1, &mut kept.small_counts)?;
        } else {
            copy_stretches(&self.pairings, &stretches, 1, &mut kept.pairings)?;
            copy_stretches(&self.counts, &stretches, limbs, &mut kept.counts)?;
        }
        Ok(kept)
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
        // The first form is vectorised.
        let top = match limbs {
            1 => self.counts.iter().fold(0, |top, count| top | count),
            _ => self.counts.chunks_exact(limbs).fold(0, |top, count| top | count[limbs - 1]),
        };
        let mut sealed = Self {
            keys: ledger.copy(&self.keys)?,
            bounds: ledger.copy(&self.bounds)?,
            extent: (self.keys[0], self.keys[self.keys.len() - 1]),
            top,
            ..Self::new(ledger)
        };
        let all_pairings = self.pairings.iter().fold(0, |all, pairing| all | pairing);
        if limbs == 1 && u32::try_from(sealed.top).is_ok() && u16::try_from(all_pairings).is_ok() {
            sealed.small_pairings.reserve(self.pairings.len())?;
            sealed.small_pairings.extend(self.pairings.iter().map(|&pairing| pairing as u16));
            sealed.small_counts.reserve(self.counts.len())?;
            sealed.small_counts.extend(self.counts.iter().map(|&count| count as u32));
        } else {
            sealed.pairings = ledger.copy(&self.pairings)?;
            sealed.counts = ledger.copy(&self.counts)?;
        }
        self.keys.clear();
        self.bounds.clear();
        self.pairings.clear();
        self.counts.clear();
        Ok(sealed)
    }
}

/// Copies some stretches of states, each of which has so many `entries`.
fn copy_stretches<T: Copy>(
    from: &[T],
    stretches: &[Range<usize>],
    entries: usize,
    to: &mut Table<T>,
) -> Result<(), NoMemory> {
    to.reserve(entries * stretches.iter().map(Range::len).sum::<usize>())?;
    for states in stretches {
        to.extend_from_slice(&from[states.start * entries..states.end * entries]);
    }
    Ok(())
}
