//! Which path ends belong together, and what a new link does to that.
//!
//! A pairing lists, for each end in the key's order, the place of its mate. There are far fewer
//! pairings than states, so each is stored once and known by a number, and the effect of each kind
//! of link is worked out once and kept in a table.

use crate::memory::NoMemory;
use crate::run::{Ledger, Table};
use alloc::collections::BTreeMap;

/// A key has this many digits.
pub(super) const MOST_ENDS: usize = 32;

/// A pairing is hashed and compared a word at a time, with zeros after its last end.
const WORDS: usize = MOST_ENDS / size_of::<u64>();

/// The number that stands for a cycle closed too soon.
pub(super) const DEAD: u32 = 0;
/// The number of the only pairing of no ends, and of the only pairing of two.
pub(super) const SIMPLEST: u32 = 1;
pub(super) const UNKNOWN: u32 = u32::MAX;

/// A link between two nodes, as a pairing sees it. From the high byte down: the number of ends,
/// and for each node, twice the number of ends before it, plus one if it is an end itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Join(u32);

impl Join {
    pub const NOTHING: Self = Self(u32::MAX);

    pub fn new(ends: usize, nodes: [(usize, bool); 2]) -> Self {
        let [one, other] = nodes.map(|(before, is_end)| 2 * before + usize::from(is_end));
        Self((ends << 16 | one << 8 | other) as u32)
    }

    fn parts(self) -> [usize; 3] {
        [16, 8, 0].map(|shift| (self.0 >> shift & 0xff) as usize)
    }

    /// Writes the new pairing and gives its length, unless the link closes a cycle too soon.
    fn apply(self, mates: &[u8], result: &mut [u8; MOST_ENDS]) -> Option<usize> {
        let [_, one, other] = self.parts();
        let [(one, one_is_end), (other, other_is_end)] =
            [one, other].map(|code| (code / 2, code % 2 == 1));
        if one_is_end && other_is_end && usize::from(mates[one]) == other {
            return (mates.len() == 2).then_some(0);
        }
        // A node that was an end drops out of the list, and one that was not comes into it.
        let change = |end: usize, node: usize, was_end: bool| {
            if was_end { -isize::from(end > node) } else { isize::from(end >= node) }
        };
        let renumber = |end: usize| {
            end.wrapping_add_signed(change(end, one, one_is_end) + change(end, other, other_is_end))
        };
        for (end, &mate) in mates.iter().enumerate() {
            if !(one_is_end && end == one || other_is_end && end == other) {
                result[renumber(end)] = renumber(mate.into()) as u8;
            }
        }
        let near = if one_is_end { renumber(mates[one].into()) } else { one };
        let far = match (one_is_end, other_is_end) {
            (_, true) => renumber(mates[other].into()),
            (true, false) => other - 1,
            (false, false) => other + 1,
        };
        (result[near], result[far]) = (far as u8, near as u8);
        Some(mates.len() + 2 - 2 * (usize::from(one_is_end) + usize::from(other_is_end)))
    }
}

/// The pairings of one number of ends.
struct Class {
    ends: usize,
    /// One more than the highest number in use.
    count: usize,
    /// Pairing 1, pairing 2 and so on, each in as few words as hold it.
    mates: Table<u64>,
    /// Their numbers, by open addressing. At most half full; `DEAD` is empty.
    index: Table<u32>,
}

impl Class {
    fn words(&self, number: u32) -> &[u64] {
        let len = self.ends.div_ceil(size_of::<u64>());
        &self.mates[(number as usize - 1) * len..][..len]
    }

    fn get(&self, number: u32) -> &[u8] {
        &bytemuck::cast_slice(self.words(number))[..self.ends]
    }

    fn slot(&self, words: &[u64]) -> usize {
        let mix = |hash: u64, &word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut slot = (words.iter().fold(0, mix) >> (64 - self.index.len().ilog2())) as usize;
        while self.index[slot] != DEAD && self.words(self.index[slot]).iter().ne(words) {
            slot = (slot + 1) & (self.index.len() - 1);
        }
        slot
    }

    fn number(&mut self, mates: [u8; MOST_ENDS]) -> Result<u32, NoMemory> {
        if 2 * self.count > self.index.len() {
            self.index.fill(DEAD);
            self.index.lengthen((4 * self.count).next_power_of_two(), DEAD)?;
            for number in 1..u32::try_from(self.count).map_err(|_| NoMemory)? {
                let slot = self.slot(self.words(number));
                self.index[slot] = number;
            }
        }
        let words: [u64; WORDS] = bytemuck::cast(mates);
        let words = &words[..self.ends.div_ceil(size_of::<u64>())];
        let slot = self.slot(words);
        if self.index[slot] == DEAD {
            self.mates.reserve(words.len())?;
            self.mates.extend_from_slice(words);
            self.index[slot] = self.count as u32;
            self.count += 1;
        }
        Ok(self.index[slot])
    }
}

/// What one join makes of each pairing, as far as it is known.
struct Effect {
    results: Table<u32>,
    known: usize,
}

pub(super) struct Pairings {
    /// By half the number of ends.
    classes: Table<Class>,
    /// For each join, where it stands in `effects`. The first effect is empty, and stays so.
    directory: Table<u32>,
    node_codes: usize,
    effects: Table<Effect>,
    /// For each way to reorder the ends that has been met lately, what it makes of each pairing.
    reorderings: BTreeMap<[u64; WORDS], Table<u32>>,
    reorderings_bytes: usize,
    ledger: Ledger,
    /// What the tables have grown by.
    pub bytes: usize,
}

impl Pairings {
    pub fn new(window: usize, ledger: &Ledger) -> Result<Self, NoMemory> {
        let (mut classes, directory, effects) = (ledger.table(), ledger.table(), ledger.table());
        for ends in (0..=window + 3).step_by(2) {
            classes.add(Class { ends, count: 1, mates: ledger.table(), index: ledger.table() })?;
        }
        let node_codes = 2 * (window + 2);
        let ledger = ledger.clone();
        let mut this = Self {
            classes,
            directory,
            node_codes,
            effects,
            reorderings: BTreeMap::new(),
            reorderings_bytes: 0,
            ledger,
            bytes: 0,
        };
        this.classes[0].number([0; _])?;
        this.classes[1].number(core::array::from_fn(|end| u8::from(end == 0)))?;
        this.directory.lengthen(this.classes.len() * this.node_codes.pow(2), 0)?;
        this.effects.add(Effect { results: this.ledger.table(), known: 0 })?;
        Ok(this)
    }

    /// Every pairing of `ends` ends has a number below this.
    pub fn bound(&self, ends: usize) -> usize {
        self.classes[ends / 2].count
    }

    /// Changes some pairings to what they become when their ends move to these `places`. It forgets
    /// what it has worked out when that takes more than `most` bytes.
    pub fn reorder(
        &mut self,
        pairings: &mut [u32],
        places: &[u8],
        most: usize,
    ) -> Result<(), NoMemory> {
        /// About what the map takes for an entry.
        const BYTES_AN_ENTRY: usize = 160;
        if self.reorderings_bytes > most {
            (self.reorderings, self.reorderings_bytes) = (BTreeMap::new(), 0);
        }
        let class = &mut self.classes[places.len() / 2];
        let mut name = [u8::MAX; MOST_ENDS];
        name[..places.len()].copy_from_slice(places);
        let results = self.reorderings.entry(bytemuck::cast(name)).or_insert_with(|| {
            self.reorderings_bytes += BYTES_AN_ENTRY;
            self.ledger.table()
        });
        let before = results.bytes();
        results.lengthen(class.count, UNKNOWN)?;
        self.reorderings_bytes += results.bytes() - before;
        for pairing in pairings {
            let result = &mut results[*pairing as usize];
            if *result == UNKNOWN {
                let mut mates = [0; MOST_ENDS];
                for (&place, &mate) in places.iter().zip(class.get(*pairing)) {
                    mates[usize::from(place)] = places[usize::from(mate)];
                }
                *result = class.number(mates)?;
            }
            *pairing = *result;
        }
        Ok(())
    }

    fn entry(&self, join: Join) -> usize {
        let [ends, one, other] = join.parts();
        (ends / 2 * self.node_codes + one) * self.node_codes + other
    }

    /// What a join makes of each pairing, and whether that is known for all of them.
    #[inline(always)]
    pub fn effect(&self, join: Join) -> (&[u32], bool) {
        let effect = &self.effects[self.directory[self.entry(join)] as usize];
        (&effect.results, effect.known + 1 == self.bound(join.parts()[0]))
    }

    /// A known join changes nothing, so the tables grow alike however often it is asked for.
    pub fn work_out(&mut self, join: Join, pairing: u32) -> Result<(), NoMemory> {
        if self.effect(join).0.get(pairing as usize).is_some_and(|&result| result != UNKNOWN) {
            return Ok(());
        }
        let (entry, ends, before) = (self.entry(join), join.parts()[0], self.ledger.bytes());
        if self.directory[entry] == 0 {
            self.directory[entry] = self.effects.len() as u32;
            self.effects.add(Effect { results: self.ledger.table(), known: 0 })?;
        }
        let effect = &mut self.effects[self.directory[entry] as usize];
        effect.results.lengthen(self.classes[ends / 2].count, UNKNOWN)?;
        let mut mates = [0; MOST_ENDS];
        effect.results[pairing as usize] =
            match join.apply(self.classes[ends / 2].get(pairing), &mut mates) {
                Some(ends) => self.classes[ends / 2].number(mates)?,
                None => DEAD,
            };
        effect.known += 1;
        self.bytes += self.ledger.bytes() - before;
        Ok(())
    }
}
