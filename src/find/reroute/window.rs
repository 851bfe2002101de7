//! Takes a few visits out of a leg, and bridges the gap in the cheapest way.
//!
//! The new stretch may be a little longer or shorter than the old. Routes grow from both sides of
//! the gap by turns, a move at a time, and only the cheapest to each square is kept.

use super::legs::ANYWHERE;
use super::prices::Prices;
use super::tools::{Entry, Tools};
use super::walk::{Walk, either_side};
use crate::graph::Side;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::Random;
use alloc::vec::Vec;
use core::ops::Range;

/// A window widens by one visit as its fault gains this much weight, up to a limit.
const WEIGHT_A_VISIT: f32 = 10.0;
const MOST_WIDTH: usize = 8;

/// The loss that is worth taking to make a change, so that faults wander until they meet.
const ACCEPTED_LOSS: f32 = 0.04;

/// The first entries are the sides of the gap, and have no parent.
const SIDES: u32 = 2;

/// Where some visits have been taken out.
#[derive(Clone, Copy)]
struct Gap {
    sides: [u32; 2],
    leg: u32,
    /// The most visits that may be put in, and what they must cost less than.
    longest: usize,
    old_cost: f32,
}

/// Where a route may go, and at what cost.
struct Terms<'a> {
    prices: &'a Prices,
    tools: &'a mut Tools,
}

pub(super) struct Window {
    entries: Vec<Entry>,
    /// Each square's entry in the latest layer, or something stale.
    latest: Vec<u32>,
    /// Scratch: the squares that were taken out, or those to put in.
    squares: Vec<u32>,
}

impl Window {
    pub fn new(area: usize) -> Result<Self, NoMemory> {
        let latest = memory::zeroed(area)?;
        Ok(Self { entries: Vec::new(), latest, squares: Vec::new() })
    }

    /// Replaces the visits between two others, unless they are the cheapest.
    pub fn reroute(
        &mut self,
        walk: &mut Walk,
        [before, after]: [u32; 2],
        tools: &mut Tools,
    ) -> Result<(), NoMemory> {
        let (leg, mut old_cost) = (walk.at(before).leg, ACCEPTED_LOSS);
        let mut squares = core::mem::take(&mut self.squares);
        while walk.next(before, Side::After) != after {
            let square = walk.remove_next(before, Side::After)?;
            old_cost += walk.prices.of_a_visit(square);
            squares.push(square);
        }
        old_cost += walk.prices.of_growth(leg, squares.len() as i32);

        let sides = [before, after].map(|visit| walk.at(visit).square);
        let gap = Gap { sides, leg, longest: squares.len() + walk.prices.tuning.growth, old_cost };
        let terms = &mut Terms { prices: &walk.prices, tools };
        let mend = if sides.contains(&ANYWHERE) { Self::tail } else { Self::bridge };

        if let Some([first_half, second_half]) = mend(self, gap, terms)? {
            squares.clear();
            squares.extend(self.route(first_half));
            squares.reverse();
            squares.extend(self.route(second_half));
        }
        walk.insert(before, Side::After, &squares)?;
        squares.clear();
        self.squares = squares;
        Ok(())
    }

    /// The first layers, which are the sides of the gap.
    fn begin(&mut self, gap: Gap) -> [Range<usize>; 2] {
        self.entries.clear();
        self.entries.extend(gap.sides.map(|square| Entry { square, parent: 0, cost: 0.0 }));
        [1..2, 0..1]
    }

    /// The cheapest pair of routes that meet, if that beats the old stretch. Each further layer
    /// makes a bridge one visit longer.
    fn bridge(&mut self, gap: Gap, terms: &mut Terms) -> Result<Option<[u32; 2]>, NoMemory> {
        let mut layers = self.begin(gap);
        let mut side = either_side(&mut terms.tools.random);
        let (mut least, mut best) = (gap.old_cost, None);
        for visits in 0..=gap.longest {
            let grown = self.grow(layers[side as usize].clone(), side, terms)?;
            let growth = terms.prices.of_growth(gap.leg, visits as i32);
            for other in layers[side.opposite() as usize].clone() {
                let Some(meeting) = self.in_layer(self.entries[other].square, grown.start) else {
                    continue;
                };
                let (one, other) = (self.entries[meeting].parent, other as u32);
                let cost =
                    growth + self.entries[one as usize].cost + self.entries[other as usize].cost;
                if cost < least && !self.route(one).any(|square| self.passes(other, square)) {
                    least = cost;
                    best = Some(if side == Side::After { [one, other] } else { [other, one] });
                }
            }
            layers[side as usize] = grown;
            side = side.opposite();
        }
        Ok(best)
    }

    /// The same at a free end, where a route grows from one side alone and may stop anywhere.
    fn tail(&mut self, gap: Gap, terms: &mut Terms) -> Result<Option<[u32; 2]>, NoMemory> {
        let side = if gap.sides[0] == ANYWHERE { Side::Before } else { Side::After };
        let mut layer = self.begin(gap)[side as usize].clone();
        let (mut least, mut best) = (gap.old_cost, None);
        for visits in 0..=gap.longest {
            if visits > 0 {
                layer = self.grow(layer, side, terms)?;
            }
            let growth = terms.prices.of_growth(gap.leg, visits as i32);
            for end in layer.clone() {
                if growth + self.entries[end].cost < least {
                    least = growth + self.entries[end].cost;
                    best =
                        Some(if side == Side::After { [end as u32, 1] } else { [0, end as u32] });
                }
            }
        }
        Ok(best)
    }

    fn in_layer(&self, square: u32, first: usize) -> Option<usize> {
        let place = self.latest[square as usize] as usize;
        (place >= first && self.entries.get(place)?.square == square).then_some(place)
    }

    /// The squares of a route, from its far end back to the side of the gap, which is left out.
    fn route(&self, end: u32) -> impl Iterator<Item = u32> {
        let back = core::iter::successors(Some(end), |&at| Some(self.entries[at as usize].parent));
        back.take_while(|&at| at >= SIDES).map(|at| self.entries[at as usize].square)
    }

    fn passes(&self, end: u32, square: u32) -> bool {
        self.route(end).any(|other| other == square)
    }

    /// Adds the layer that is one move on from `layer`.
    fn grow(
        &mut self,
        layer: Range<usize>,
        side: Side,
        terms: &mut Terms,
    ) -> Result<Range<usize>, NoMemory> {
        let first = self.entries.len();
        for parent in layer {
            let from = self.entries[parent];
            let onward = terms.tools.moves.of(from.square as usize, side);
            terms.tools.moves_read += onward.len();
            for &square in onward {
                if let Some(place) = self.in_layer(square, first) {
                    let old = self.entries[place];
                    let gain = self.entries[old.parent as usize].cost - from.cost;
                    if gain > 0.0 && !self.passes(from.parent, square) {
                        self.entries[place] =
                            Entry { square, parent: parent as u32, cost: old.cost - gain };
                    }
                } else if !self.passes(from.parent, square) {
                    let chance = terms.tools.noise * (terms.tools.random.fraction() - 0.5);
                    let cost = from.cost + terms.prices.of_a_visit(square) + chance;
                    self.latest[square as usize] = self.entries.len() as u32;
                    self.entries.try_push(Entry { square, parent: parent as u32, cost })?;
                }
            }
        }
        Ok(first..self.entries.len())
    }
}

/// The visits before and after a few in one leg, at random round `near`, for a fault of this
/// `weight`.
pub(super) fn sides_of_a_gap(walk: &Walk, near: u32, weight: f32, random: &mut Random) -> [u32; 2] {
    // Each side moves outwards, which for the first is back.
    let outwards = |side: usize| Side::BOTH[side];
    let mut sides = [0, 1].map(|side| walk.next(near, outwards(side)));
    let mut width = 1;
    if walk.at(near).is_fixed {
        (sides[random.below(2)], width) = (near, 0);
    }
    let widest = (walk.prices.tuning.width + (weight / WEIGHT_A_VISIT) as usize).min(MOST_WIDTH);
    for _ in width..=random.below(widest) {
        let drawn = random.below(2);
        if let Some(side) =
            [drawn, 1 - drawn].into_iter().find(|&side| !walk.at(sides[side]).is_fixed)
        {
            sides[side] = walk.next(sides[side], outwards(side));
        }
    }
    sides
}
