//! What sweeping one square does to a key.
//!
//! A key has a two-bit digit for each square of the front, which counts its links:
//!
//! ```text
//! high | this square | the next | ... | the last | zeros | terminal 0 | terminal 1 | low
//! ```
//!
//! A digit of 1 is the end of a path. The terminals begin as the two ends of one; on a closed
//! tour they begin full.
//!
//! For a one-way piece, the low bit of a digit says that the square has its move in, and the high
//! bit that it has its move out. An end is then a 1 or a 2. Either way, a link adds a constant.

use super::pairings::{Join, MOST_ENDS};
use alloc::vec::Vec;

/// The low bit of every digit.
pub(super) const ONES: u64 = 0x5555_5555_5555_5555;
const TERMINALS: u64 = 0b1111;
const SECOND_TERMINAL_FIRST: u64 = 0b0110;

/// One way to give the square the links that it lacks.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// The keys that it applies to are `base..base + Step::span`.
    pub base: u64,
    /// What it adds to the rest of the key.
    pub delta: u64,
    /// The bits that leave no room for it.
    pub blocked_by: u64,
    /// The low bits of the two digits whose paths it joins, the higher first; 0 if none.
    pub joined: [u64; 2],
}

pub(super) struct Step {
    pub choices: Vec<Choice>,
    /// The low bit of the swept square's digit.
    pub span: u64,
    /// [`ONES`] for a one-way piece, and otherwise 0.
    pub one_way: u64,
    /// The bits that a full square has, and that no edge can set after this step.
    pub unfillable: u64,
    /// The low bits of the squares that need two links of at most one edge, if they have none yet.
    pub one_edge: u64,
    /// The bits that fill the terminals: those that could still make up for a missing edge
    /// anywhere, and those that must be full after this step.
    pub free_terminals: u64,
    pub due_terminals: u64,
    pub twin_terminals: bool,
    /// The key, if there is one, in which every square that remains is full.
    pub complete: Option<u64>,
    /// The low bits where squares join the front for the next step, the highest first.
    pub newcomers: Vec<u64>,
}

impl Step {
    /// The most states of one layer that can feed one state of the next, from both its runs.
    pub fn fan_in(&self) -> usize {
        2 * self.choices.len().max(1) * MOST_ENDS
    }

    /// The least key for each digit that the swept square can have.
    pub fn bases(&self) -> impl Iterator<Item = u64> {
        let digits = if self.one_way == 0 { 0..3 } else { 0..4 };
        digits.map(|digit| digit * self.span)
    }

    /// The low bit of each digit that is the end of a path.
    pub fn end_bits(&self, key: u64) -> u64 {
        (key & ONES) ^ (key >> 1 & self.one_way)
    }

    /// The number of path ends in a key.
    pub fn ends(&self, key: u64) -> usize {
        self.end_bits(key).count_ones() as usize
    }

    /// What a choice makes of a key, with the swept square's digit cleared; `None` if no cycle
    /// can come of it.
    #[inline(always)]
    pub fn apply(&self, choice: &Choice, key: u64) -> Option<u64> {
        let after = key - choice.base + choice.delta;
        let untouched = !(after | after >> 1);
        let missing = ((untouched & self.one_edge) | (!after & self.unfillable)).count_ones();
        let joined = choice.joined[0] | choice.joined[1];
        let closes = (joined != 0) & (self.end_bits(key) == joined);
        let had_room = key & choice.blocked_by == 0;
        let can_be_filled = missing <= (!after & self.free_terminals).count_ones();
        let terminals_in_time = after & self.due_terminals == self.due_terminals;
        let twins_in_order = !(self.twin_terminals & (after & TERMINALS == SECOND_TERMINAL_FIRST));
        let not_too_soon = !closes | (Some(after) == self.complete);
        let alive = had_room & can_be_filled & terminals_in_time & twins_in_order & not_too_soon;
        alive.then_some(after)
    }

    /// Moves the front on by one square. Keys keep their order.
    #[inline(always)]
    pub fn shift(&self, after: u64) -> u64 {
        let mut squares = (after & !TERMINALS) << 2;
        for &bit in &self.newcomers {
            let moved_down = bit << 1 | bit | (bit - 1);
            squares = squares & !moved_down | (squares & moved_down) >> 2;
        }
        squares | after & TERMINALS
    }

    /// Undoes [`shift`](Self::shift).
    pub fn unshift(&self, key: u64) -> u64 {
        let mut squares = key & !TERMINALS;
        for &bit in self.newcomers.iter().rev() {
            squares = squares & !(bit - 1) | (squares & (bit - 1)) << 2;
        }
        squares >> 2 | key & TERMINALS
    }

    /// What a choice does to the pairings of a key.
    #[inline(always)]
    pub fn join(&self, choice: &Choice, key: u64) -> Join {
        let ends = self.end_bits(key);
        let above = |bit: u64| (ends & !(bit << 1).wrapping_sub(1)).count_ones() as usize;
        let places = choice.joined.map(|bit| (above(bit), ends & bit != 0));
        if choice.delta == 0 { Join::NOTHING } else { Join::new(self.ends(key), places) }
    }
}
