//! Gives up on a sweep that is well on its way to needing more memory than it may have.
//!
//! It takes two guesses at a layer a few steps ahead, and believes the lower. One is that the
//! states go on growing as they have just done, which is too high as the front fills. The other
//! comes from the order's estimate, which is too high where the board's shape leaves few tours. So
//! a sweep that needs only a few times too much is as a rule left to try.

use super::order::{self, Order};
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// A smaller layer says little about the rest, and is soon swept.
const FEWEST_STATES: usize = 1 << 14;

/// What a state takes at the least. The guess may be nearly twice the real peak, and a sweep that
/// would fit must not be given up.
const LEAST_BYTES_A_STATE: u128 = 8;

pub(super) struct Forecast<'a> {
    ring: &'a Ring,
    order: &'a Order,
    memory: usize,
    /// The states of the last few layers, the latest first.
    history: VecDeque<usize>,
    /// The estimate before each step. It is made when first needed.
    profile: Vec<f64>,
}

impl<'a> Forecast<'a> {
    pub fn new(ring: &'a Ring, order: &'a Order, memory: usize) -> Self {
        Self { ring, order, memory, history: VecDeque::new(), profile: Vec::new() }
    }

    /// Judges the sweep, which has these `states` with so many squares `swept`.
    pub fn check(&mut self, states: usize, swept: usize, budget: &mut Budget) -> Result<(), Limit> {
        self.history.truncate(self.order.window / 2);
        self.history.push_front(states);
        // The estimate knows nothing of directions, which leave far fewer states.
        if states < FEWEST_STATES || self.ring.is_one_way() {
            return Ok(());
        }
        if self.profile.is_empty() {
            self.profile = self.order.profile(self.ring, budget)?;
        }
        let thinning = self.order.seam.map_or(1, |seam| seam.length as u128);
        for (&before, &estimate) in self.history.iter().zip(&self.profile[swept..]).skip(1) {
            let by_growth = (states as u128).pow(2) / before.max(1) as u128;
            let guess = by_growth.min(order::likely_states(estimate) / thinning);
            if guess * LEAST_BYTES_A_STATE > self.memory as u128 {
                return Err(Limit::Memory);
            }
        }
        Ok(())
    }
}
