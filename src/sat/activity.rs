//! Which variable to decide next: the one that has been in the most conflicts lately.

use crate::memory;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

const ABSENT: u32 = u32::MAX;

/// Each conflict counts for this much more than the one before.
const GROWTH: f32 = 1.05;

/// Scores are scaled down before they can overflow, and kept clear of the slow subnormal range.
const RESCALE_ABOVE: f32 = 1e20;
const RESCALE_BY: f32 = 1e-20;
const LEAST_SCORE: f32 = 1e-30;

/// A binary heap of variables, whose scores can rise in place.
pub(crate) struct Activity {
    pub scores: Vec<f32>,
    heap: Vec<u32>,
    places: Vec<u32>,
    increment: f32,
}

impl Activity {
    pub fn new(variables: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let scores = memory::zeroed(variables)?;
        let heap = budget.table(variables, |nth| nth as u32)?;
        Ok(Self { scores, places: memory::copied(&heap)?, heap, increment: 1.0 })
    }

    /// Moves a variable forward in the order. A conflict has a `weight` of 1.
    pub fn bump(&mut self, variable: usize, weight: f32) {
        self.scores[variable] += weight * self.increment;
        if self.places[variable] != ABSENT {
            self.rise(variable, self.places[variable] as usize);
        }
    }

    pub fn end_conflict(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_ABOVE {
            for score in &mut self.scores {
                *score = (*score * RESCALE_BY).max(LEAST_SCORE);
            }
            self.increment *= RESCALE_BY;
        }
    }

    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        if last != top {
            // Sink the gap to a leaf, and let the last variable rise from there.
            let mut gap = 0;
            while let Some(&left) = self.heap.get(2 * gap + 1) {
                let score = |variable: u32| self.scores[variable as usize];
                let right_wins =
                    self.heap.get(2 * gap + 2).is_some_and(|&right| score(right) > score(left));
                let child = 2 * gap + 1 + usize::from(right_wins);
                self.store_at(self.heap[child] as usize, gap);
                gap = child;
            }
            self.rise(last, gap);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    fn rise(&mut self, variable: usize, mut place: usize) {
        while place > 0 {
            let parent = self.heap[(place - 1) / 2] as usize;
            if self.scores[parent] >= self.scores[variable] {
                break;
            }
            self.store_at(parent, place);
            place = (place - 1) / 2;
        }
        self.store_at(variable, place);
    }

    fn store_at(&mut self, variable: usize, place: usize) {
        (self.heap[place], self.places[variable]) = (variable as u32, place as u32);
    }
}
