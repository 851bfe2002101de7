//! Halves a layer where the squares that are swept are their own mirror image.
//!
//! A state and its image then lead to equally many cycles. So one of the two is turned into the
//! other, and the next step adds up their counts.
//!
//! ```text
//! x x x x x x             x x x x x x
//! 1 0 2 0 0 1   becomes   1 0 0 2 0 1
//! ```
//!
//! Later steps bring the other half back, but slowly, since the digits that choose between the two
//! are those that are swept last. So each time only a few states have to be turned.

use super::chunk::{CHUNK_WEIGHT, Chunk};
use super::layer::Layer;
use super::pairings::{MOST_ENDS, Pairings};
use super::step::Step;
use crate::bits::members;
use crate::run::{Budget, ITEMS_A_STEP, Ledger, Limit, Table};
use alloc::vec::Vec;

/// A state is held twice while it is turned. So a large layer is turned in rounds, each of this
/// share of its states.
const ROUNDS: usize = 8;
const FEWEST_STATES_A_ROUND: usize = 1 << 21;

/// The tables of reordered pairings may take this share of the layer's memory, or that many bytes.
const REORDERINGS_SHARE: usize = 16;
const REORDERINGS_BYTES: usize = 1 << 21;

pub(super) struct Mirror {
    /// The low bit of each digit, and that of its image. The highest digit is first.
    pub digits: Vec<(u64, u64)>,
}

impl Mirror {
    /// The image of a key, unless the key is the one to keep. The lowest digit that differs
    /// decides.
    fn replacement(&self, key: u64) -> Option<u64> {
        let digit = |bit: u64| key >> bit.trailing_zeros() & 0b11;
        let mut pairs = self.digits.iter().rev().map(|&(bit, image)| (digit(bit), digit(image)));
        let (own, other) = pairs.find(|(own, other)| own != other)?;
        let image = || self.digits.iter().map(|&(bit, image)| digit(bit) * image).sum();
        (own > other).then(image)
    }

    /// For each end of a key, its place among the ends of the image.
    fn places(&self, step: &Step, key: u64, image: u64) -> [u8; MOST_ENDS] {
        let mut at_bit = [0; u64::BITS as usize];
        let ends = step.ends(image) as u8;
        for (bit, place) in members(step.end_bits(image)).zip((0..ends).rev()) {
            at_bit[bit] = place;
        }
        let (mut places, mut len, ends) = ([0; _], 0, step.end_bits(key));
        for &(bit, image) in &self.digits {
            places[len] = at_bit[image.trailing_zeros() as usize];
            len += usize::from(ends & bit != 0);
        }
        places
    }

    /// Turns the states of the layer that `step` has just made. They become its second run.
    pub fn halve(
        &self,
        layer: &mut Layer,
        step: &Step,
        pairings: &mut Pairings,
        ledger: &Ledger,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let (limbs, mut images, mut next) = (layer.limbs, ledger.table(), Chunk::new(ledger));
        let a_round = (layer.states() / ROUNDS).max(FEWEST_STATES_A_ROUND);
        let for_reorderings = (layer.bytes() / REORDERINGS_SHARE).max(REORDERINGS_BYTES);
        loop {
            let (groups, firsts) = self.groups_to_turn(layer, ledger, budget)?;
            let mut is_kept = ledger.table();
            is_kept.lengthen(firsts[layer.chunks.len()], true)?;
            let (mut waiting, mut turned) = (groups.iter(), 0);
            while turned < a_round
                && let Some(&entry) = waiting.next()
            {
                let (image, nth, group) =
                    ((entry >> 64) as u64, (entry >> 32) as u32, entry as u32);
                let (chunk, group) = (&layer.chunks[nth as usize], group as usize);
                let (states, filled) = (chunk.group(group), next.states());
                budget.spend(1 + states.len() * limbs / ITEMS_A_STEP)?;
                turned += states.len();
                is_kept[firsts[nth as usize] + group] = false;
                next.add_states(chunk, states, limbs)?;
                let places = &self.places(step, chunk.keys[group], image)[..step.ends(image)];
                pairings.reorder(&mut next.pairings[filled..], places, for_reorderings)?;
                next.end_group(image)?;
                if next.weight() >= CHUNK_WEIGHT || waiting.len() == 0 {
                    images.add(next.seal(limbs, ledger)?)?;
                }
            }
            layer.retain(&is_kept, budget)?;
            if waiting.len() == 0 {
                return Ok(layer.add_second_run(images)?);
            }
        }
    }

    /// Each is its image, above its chunk and its place there, and they are in order. With them
    /// comes the number of groups before each chunk, and in all.
    fn groups_to_turn(
        &self,
        layer: &Layer,
        ledger: &Ledger,
        budget: &mut Budget,
    ) -> Result<(Table<u128>, Table<usize>), Limit> {
        let (mut groups, mut firsts) = (ledger.table(), ledger.copy(&[0])?);
        for (nth, chunk) in layer.chunks.iter().enumerate() {
            budget.work(chunk.keys.len())?;
            let after = firsts[nth] + chunk.keys.len();
            firsts.add(after)?;
            for (group, &key) in chunk.keys.iter().enumerate() {
                if let Some(image) = self.replacement(key) {
                    groups.add(u128::from(image) << 64 | (nth as u128) << 32 | group as u128)?;
                }
            }
        }
        groups.sort_unstable();
        Ok((groups, firsts))
    }
}
