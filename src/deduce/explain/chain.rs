//! The steps that a fact rests on, directly or not.

use crate::hint::MOST_STEPS;

/// A set of steps, by their numbers. Once it has more than a hint may, only that is remembered.
#[derive(Clone, Copy, Default)]
pub(in crate::deduce) struct Chain {
    steps: [u32; MOST_STEPS],
    len: u32,
}

impl Chain {
    /// It is one more than the most, if the chain is too long.
    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn add(&mut self, step: u32) {
        if self.len() > MOST_STEPS || self.steps[..self.len()].contains(&step) {
            return;
        }
        if let Some(free) = self.steps.get_mut(self.len as usize) {
            *free = step;
        }
        self.len += 1;
    }

    pub fn add_all(&mut self, other: &Self) {
        if self.len == 0 || other.len() > MOST_STEPS {
            *self = *other;
        } else {
            other.steps[..other.len()].iter().for_each(|&step| self.add(step));
        }
    }
}
