//! What sweeping one square does to a key.
//!
//! A key has a two-bit digit for each square of the window, which counts its links:
//!
//! ```text
//! high | this square | the next | ... | the last in the window | terminal 0 | terminal 1 | low
//! ```
//!
//! A digit of 1 is the end of a path. The terminals begin as the two ends of one; on a closed
//! tour they begin full.

use super::order::Order;
use super::pairings::{Join, MOST_ENDS};
use crate::error::Limit;
use crate::problem::{Network, Ring};
use crate::run::Budget;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The low bit of every digit.
const ONES: u64 = 0x5555_5555_5555_5555;
const TERMINALS: u64 = 0b1111;
const TERMINAL_BITS: [u64; 2] = [0b0100, 0b0001];
const TERMINALS_AS_ENDS: u64 = 0b0101;
const TERMINALS_FULL: u64 = 0b1010;
const SECOND_TERMINAL_FIRST: u64 = 0b0110;

/// The number of path ends in a key.
#[inline(always)]
pub(super) fn ends(key: u64) -> usize {
    (key & ONES).count_ones() as usize
}

/// One way to give the square the links that it lacks.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// The keys that it applies to are `base..base + Step::span`.
    pub base: u64,
    /// What it adds to the rest of the key.
    pub delta: u64,
    /// The low bits of the two digits whose paths it joins, the higher first; 0 if none.
    joined: [u64; 2],
}

pub(super) struct Step {
    pub choices: Vec<Choice>,
    /// The low bit of the swept square's digit.
    pub span: u64,
    /// The low bits of the squares that have no edge left after this step, and at most one.
    no_edges: u64,
    one_edge: u64,
    /// The low bits of the terminals that could still make up for a missing edge anywhere.
    free_terminals: u64,
    /// The high bits of the terminals that must be full after this step.
    due_terminals: u64,
    twin_terminals: bool,
    /// The key, if there is one, in which every square that remains is full.
    complete: Option<u64>,
}

impl Step {
    /// The most states of one layer that can feed one state of the next.
    pub fn fan_in(&self) -> usize {
        self.choices.len() * MOST_ENDS
    }

    /// What a choice makes of a key, with the swept square's digit cleared; `None` if no cycle
    /// can come of it.
    #[inline(always)]
    pub fn apply(&self, choice: &Choice, key: u64) -> Option<u64> {
        let after = key - choice.base + choice.delta;
        let (untouched, unfilled) = (!(after | after >> 1), !after >> 1);
        let missing =
            (untouched & self.one_edge).count_ones() + (unfilled & self.no_edges).count_ones();
        let joined = choice.joined[0] | choice.joined[1];
        let closes = (joined != 0) & (key & ONES == joined);
        let had_room = key & choice.delta << 1 == 0;
        let can_be_filled = missing <= (after & self.free_terminals).count_ones();
        let terminals_in_time = after & self.due_terminals == self.due_terminals;
        let twins_in_order = !(self.twin_terminals & (after & TERMINALS == SECOND_TERMINAL_FIRST));
        let not_too_soon = !closes | (Some(after) == self.complete);
        let alive = had_room & can_be_filled & terminals_in_time & twins_in_order & not_too_soon;
        alive.then_some(after)
    }

    /// Moves the window on by one square.
    #[inline(always)]
    pub fn shift(after: u64) -> u64 {
        (after & !TERMINALS) << 2 | after & TERMINALS
    }
}

impl Choice {
    /// What this choice does to the pairings of a key.
    #[inline(always)]
    pub fn join(&self, key: u64) -> Join {
        let place = |bit: u64| (ends(key & !(bit << 1).wrapping_sub(1)), key & bit != 0);
        if self.delta == 0 { Join::NOTHING } else { Join::new(ends(key), self.joined.map(place)) }
    }
}

/// Makes the step for each square in turn.
pub(super) struct Steps<'a> {
    ring: &'a Ring,
    order: &'a Order,
    /// The square that each terminal is tied to, if it is.
    tied: [Option<usize>; 2],
}

impl<'a> Steps<'a> {
    pub fn new(ring: &'a Ring, order: &'a Order) -> Self {
        let ends = [ring.problem.start(), ring.problem.end()];
        Self { ring, order, tied: if ring.terminals().is_some() { ends } else { [None; 2] } }
    }

    pub fn first_key(&self) -> u64 {
        if self.ring.terminals().is_some() { TERMINALS_AS_ENDS } else { TERMINALS_FULL }
    }

    pub fn take(&self, swept: usize, budget: &mut Budget) -> Result<Step, Limit> {
        let Order { squares, places, window, .. } = self.order;
        let (mut no_edges, mut one_edge, mut full) = (0, 0, TERMINALS_FULL);
        for (place, &ahead) in squares.iter().enumerate().take(swept + window).skip(swept + 1) {
            let mut edges = self.tied.iter().filter(|&&tied| tied == Some(ahead as usize)).count();
            self.ring.graph().each_move(ahead as usize, budget, |to| {
                edges += usize::from(places[to] as usize > swept);
            })?;
            let bit = self.bit(place - swept);
            if edges == 0 {
                no_edges |= bit;
            }
            if edges <= 1 {
                one_edge |= bit;
            }
            full |= 2 * bit;
        }
        let (mut free_terminals, mut due_terminals) = (0, 0);
        for (tied, bit) in self.tied.into_iter().zip(TERMINAL_BITS) {
            if tied.is_none() {
                free_terminals |= bit;
            }
            if tied == Some(squares[swept] as usize) || swept + 1 == squares.len() {
                due_terminals |= 2 * bit;
            }
        }
        Ok(Step {
            choices: self.choices(swept, budget)?,
            span: self.bit(0),
            no_edges,
            one_edge,
            free_terminals,
            due_terminals,
            twin_terminals: self.ring.has_twin_terminals(),
            complete: (swept + window >= squares.len()).then_some(full),
        })
    }

    /// The low bit of the digit for the square that comes `ahead` places after the swept one.
    fn bit(&self, ahead: usize) -> u64 {
        1 << (2 * (self.order.window + 1 - ahead))
    }

    /// A square that has two links takes no more, one that has one takes one, and so on.
    fn choices(&self, swept: usize, budget: &mut Budget) -> Result<Vec<Choice>, Limit> {
        let (square, span) = (self.order.squares[swept] as usize, self.bit(0));
        let mut targets = Vec::new();
        self.ring.graph().each_move(square, budget, |to| {
            let place = self.order.places[to] as usize;
            if place > swept {
                targets.push(self.bit(place - swept));
            }
        })?;
        // A link on the board is seen to when the earlier of its squares is swept.
        let partners = self.ring.problem.links().partners(square);
        let places = partners
            .filter(|&to| self.ring.is_required(square, to))
            .map(|to| self.order.places[to] as usize);
        let required: u64 =
            places.filter(|&place| place > swept).map(|place| self.bit(place - swept)).sum();
        targets.extend(
            (0..2).filter(|&side| self.ring.accepts(side, square)).map(|side| TERMINAL_BITS[side]),
        );
        targets.sort_unstable_by_key(|&target| Reverse(target));
        let mut choices = alloc::vec![Choice { base: 2 * span, delta: 0, joined: [0; 2] }];
        for (nth, &one) in targets.iter().enumerate() {
            choices.push(Choice { base: span, delta: one, joined: [span, one] });
            let both = |&other: &u64| Choice { base: 0, delta: one + other, joined: [one, other] };
            choices.extend(targets[nth + 1..].iter().map(both));
        }
        let linked = |choice: &Choice| choice.joined[0] | choice.joined[1];
        choices.retain(|choice| linked(choice) & required == required);
        Ok(choices)
    }
}
