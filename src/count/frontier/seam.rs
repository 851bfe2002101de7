//! Counts a torus in a fraction of the states, because it looks the same when slid along its lines.
//!
//! Once the first lines are swept, their moves across the seam have left a pattern of digits on the
//! last line, which stays there nearly to the end. Patterns that are rotations of each other lead
//! to equally many cycles. So only the least is kept, and its counts are multiplied by their
//! number.
//!
//! ```text
//! 0 0 1 1   stands for   0 1 1 0,  1 1 0 0  and  1 0 0 1
//! ```

use crate::graph::Sweep;
use crate::problem::Ring;

#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// The squares of one line.
    pub length: usize,
    /// The squares of the lines that have moves across it.
    pub swept: usize,
}

impl Seam {
    /// `None` unless nothing on the board or in the question tells one square from another.
    pub fn of(ring: &Ring, sweep: Sweep) -> Option<Self> {
        let has_ends = ring.terminals().is_some() && !ring.problem.givens().is_empty();
        let (length, lines) = ring.graph().sliding_lines(sweep)?;
        let is_uniform = !has_ends && ring.problem.links().is_empty();
        is_uniform.then_some(Self { length, swept: length * lines })
    }

    /// Where a place in the sweep comes to if its line is slid `by` so many.
    pub fn slid(self, place: usize, by: usize) -> usize {
        place - place % self.length + (place + by) % self.length
    }

    /// How many patterns the lowest `length` digits of `digits` stand for; 0 if another stands for
    /// them.
    pub fn weight(self, digits: u64) -> u64 {
        let bits = 2 * self.length;
        let pattern = digits & ((1 << bits) - 1);
        let turn = |digits: u64| digits >> 2 | (digits & 0b11) << (bits - 2);
        let (mut turned, mut turns) = (turn(pattern), 1);
        while turned > pattern {
            (turned, turns) = (turn(turned), turns + 1);
        }
        if turned == pattern { turns } else { 0 }
    }
}
