//! A cheap estimate of the states that a sweep has, from the set of squares swept.
//!
//! A square of the front can have no more links than it has moves to swept squares, and must leave
//! no more than its other moves can supply. The estimate is the product, over the front, of the
//! digits that this allows. It is many times too high, but by much the same factor for any two
//! orders of one board, so it ranks them well.
//!
//! Squares are known here by their place in a given order.

use crate::graph::Adjacency;
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The digit for the end of a path counts this many times, for the pairings that it brings.
const END_WEIGHT: f64 = 2.0;

/// A digit that is one link short counts this much if the tour may end there. Only two squares can.
const FREE_END_WEIGHT: f64 = 0.3;

pub(super) struct Estimate {
    /// The board's links are left out, since they offer no choice.
    neighbours: Groups,
    needs: Vec<u8>,
    /// By the links that a square needs, its swept neighbours and its others, each up to two.
    weights: [[[f64; 3]; 3]; 3],
}

impl Estimate {
    pub fn new(
        ring: &Ring,
        squares: &[u32],
        places: &[u32],
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut halves = Vec::new();
        let ends =
            ring.terminals().map_or([None; 2], |_| [ring.problem.start(), ring.problem.end()]);
        let mut needs = budget.table(squares.len(), |place| {
            2 - u8::from(ends.contains(&Some(squares[place] as usize)))
        })?;
        let moves = Adjacency::new(ring.graph(), squares.len(), &|index| places[index], budget)?;
        for (low, high) in moves.edges()? {
            for (place, to) in [(low as usize, high), (high as usize, low)] {
                if ring.is_required(squares[place] as usize, squares[to as usize] as usize) {
                    needs[place] = needs[place].saturating_sub(1);
                } else {
                    halves.try_push((place as u32, to))?;
                }
            }
        }
        let may_end = ring.terminals().is_some() && ends.contains(&None);
        let weights = [0, 1, 2].map(|needs| {
            [0, 1, 2].map(|swept| [0, 1, 2].map(|unswept| weight(needs, swept, unswept, may_end)))
        });
        Ok(Self { neighbours: Groups::new(squares.len(), &halves)?, needs, weights })
    }

    pub fn squares(&self) -> usize {
        self.needs.len()
    }

    pub fn neighbours(&self, place: usize) -> impl ExactSizeIterator<Item = usize> {
        self.neighbours.get(place).iter().map(|&to| to as usize)
    }

    /// What an unswept square multiplies the estimate by, now and with one more neighbour swept.
    pub fn factors(&self, place: usize, is_swept: impl Fn(usize) -> bool) -> [f64; 2] {
        let all = self.neighbours(place).len();
        let swept = self.neighbours(place).filter(|&to| is_swept(to)).count();
        let weights = &self.weights[usize::from(self.needs[place])];
        [swept, swept + 1].map(|swept| weights[swept.min(2)][all.saturating_sub(swept).min(2)])
    }

    /// The estimate before each step of the given order.
    pub fn profile(&self, budget: &mut Budget) -> Result<Vec<f64>, Limit> {
        let (mut profile, mut states) = (memory::with_capacity(self.squares())?, 1.0);
        for place in 0..self.squares() {
            budget.pass(self.neighbours(place).len().pow(2))?;
            profile.push(states);
            states /= self.factors(place, |other| other < place)[0];
            for to in self.neighbours(place).filter(|&to| to > place) {
                let [now, next] = self.factors(to, |other| other < place);
                states *= next / now;
            }
        }
        Ok(profile)
    }
}

/// The estimate to the power of 3/4. At its widest, a sweep has states to the power of 0.7 (a
/// wazir's, whose paths cannot cross) to 0.9 (a king's).
pub(in crate::count) fn likely_states(estimate: f64) -> u128 {
    let root = (estimate as u128).isqrt();
    root * root.isqrt()
}

fn weight(needs: usize, swept: usize, unswept: usize, may_end: bool) -> f64 {
    let of_digit = |links: usize| {
        let weight = if links == 1 { END_WEIGHT } else { 1.0 };
        match needs.saturating_sub(links + unswept) {
            0 => weight,
            1 if may_end => weight * FREE_END_WEIGHT,
            _ => 0.0,
        }
    };
    let digits: f64 = (0..=needs.min(swept)).map(of_digit).sum();
    // A square that is off the front, or has too few moves for any tour, changes nothing.
    if swept == 0 || digits == 0.0 { 1.0 } else { digits }
}
