//! Random choices that are the same on every platform.

use num_bigint::BigUint;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub(crate) struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// A number below `bound`, which is at most 2^32. A bound of 0 gives 0.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// Each number below `bound`, which is not 0, with exactly the same chance.
    pub fn exactly_below(&mut self, bound: &BigUint) -> BigUint {
        let words = bound.bits().div_ceil(u32::BITS.into());
        let spare_bits = words * u64::from(u32::BITS) - bound.bits();
        loop {
            let drawn = BigUint::new((0..words).map(|_| self.0.next_u32()).collect()) >> spare_bits;
            if drawn < *bound {
                return drawn;
            }
        }
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to 1. Every platform rounds sums and products of these alike.
    pub fn fraction(&mut self) -> f32 {
        const LEVELS: usize = 1 << f32::MANTISSA_DIGITS;
        self.below(LEVELS) as f32 / LEVELS as f32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
