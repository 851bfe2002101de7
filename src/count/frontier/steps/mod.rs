//! Makes the [`Step`] for each square in turn, from the ring's moves. [`choices`] has the ways
//! to link it.

mod choices;

use super::front;
use super::lookahead::{Lookahead, Ways};
use super::mirror::Mirror;
use super::order::Order;
use super::step::{ONES, Step};
use crate::bits::members;
use crate::graph::Graph;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The low bits of the terminals' digits.
const TERMINAL_BITS: [u64; 2] = [0b0100, 0b0001];

/// A square's digit, for a one-way piece.
const HAS_MOVE_IN: u64 = 1;
pub(super) const HAS_MOVE_OUT: u64 = 2;

/// Where a sweep has come to.
#[derive(Clone, Default)]
pub(super) struct Cursor {
    /// The places of the [`front`]. The first is the square that the next step sweeps.
    front: Vec<u32>,
    /// The furthest place that the order's mirror takes a swept square to.
    furthest_image: u32,
}

pub(super) struct Steps<'a> {
    ring: &'a Ring,
    order: &'a Order,
    pub cursor: Cursor,
    /// The square that each terminal is tied to, if it is.
    tied: [Option<usize>; 2],
    /// How many of the first squares are sure to be on the board, if the sweep serves lower ones.
    pub sure: usize,
}

impl<'a> Steps<'a> {
    pub fn new(ring: &'a Ring, order: &'a Order, budget: &mut Budget) -> Result<Self, Limit> {
        let (mut cursor, first) = (Cursor::default(), order.squares[0] as usize);
        front::advance(&mut cursor.front, ring, first, &order.places, budget)?;
        Ok(Self::resume(ring, order, cursor))
    }

    /// The ring may have fewer squares than the order, and then has its first ones.
    pub fn resume(ring: &'a Ring, order: &'a Order, mut cursor: Cursor) -> Self {
        let (ends, sure) = ([ring.problem.start(), ring.problem.end()], ring.problem.len());
        let tied = if ring.terminals().is_some() { ends } else { [None; 2] };
        cursor.front.retain(|&place| (place as usize) < sure);
        Self { ring, order, cursor, tied, sure }
    }

    /// A square of the front, where the swept one is 0.
    fn square(&self, nth: usize) -> usize {
        self.order.squares[self.cursor.front[nth] as usize] as usize
    }

    /// The digit of a square that has all its links.
    fn full(&self) -> u64 {
        if self.ring.is_one_way() { HAS_MOVE_IN | HAS_MOVE_OUT } else { 2 }
    }

    /// Both terminals, with these digits.
    fn terminals(digits: [u64; 2]) -> u64 {
        digits[0] * TERMINAL_BITS[0] + digits[1] * TERMINAL_BITS[1]
    }

    /// In a quotient whose cycles need a twist, the terminals' digits serve to say whether the
    /// twisted links so far are even in number, or odd.
    fn twists(&self) -> Option<[u64; 2]> {
        let needs_a_twist = self.ring.problem.weights.as_ref()?.needs_a_twist();
        needs_a_twist.then(|| [[0, self.full()], [self.full(), 0]].map(Self::terminals))
    }

    pub fn first_key(&self) -> u64 {
        if let Some([even, _]) = self.twists() {
            return even;
        }
        Self::terminals(match self.ring.terminals() {
            None => [self.full(); 2],
            Some(_) if self.ring.is_one_way() => [HAS_MOVE_IN, HAS_MOVE_OUT],
            Some(_) => [1; 2],
        })
    }

    /// The low bit of the digit for the last square of all, if that is on the front.
    pub fn last_bit(&self) -> Option<u64> {
        self.bit_ahead(*self.order.squares.last()? as usize)
    }

    /// The node that each digit of a key stands for, the lowest first.
    pub fn nodes(&self) -> Vec<u32> {
        let [first, second] = self.ring.terminals().unwrap_or_default().map(|node| node as u32);
        let mut nodes: Vec<_> =
            (0..self.cursor.front.len()).map(|nth| self.square(nth) as u32).collect();
        nodes.resize(self.order.window, 0);
        nodes.extend([first, second]);
        nodes.reverse();
        nodes
    }

    /// The steps must be taken in turn.
    pub fn take(&mut self, budget: &mut Budget) -> Result<Step, Limit> {
        let swept = self.cursor.front[0] as usize;
        let len = self.ring.problem.len();
        let terminals = self.twists().map_or(Self::terminals([self.full(); 2]), |[_, odd]| odd);
        let (mut unfillable, mut one_edge, mut full) = (0, 0, terminals);
        for nth in 1..self.cursor.front.len() {
            let (ahead, bit) = (self.square(nth), self.bit(nth));
            let [is_start, is_end] = self.tied.map(|tied| usize::from(tied == Some(ahead)));
            let onward = self.unswept(self.ring.graph(), ahead, budget)?.len() + is_end;
            if let Some(backwards) = self.ring.backwards() {
                let inward = self.unswept(backwards, ahead, budget)?.len() + is_start;
                unfillable |= if inward == 0 { HAS_MOVE_IN * bit } else { 0 };
                unfillable |= if onward == 0 { HAS_MOVE_OUT * bit } else { 0 };
            } else if onward + is_start <= 1 {
                one_edge |= bit;
                unfillable |= if onward + is_start == 0 { self.full() * bit } else { 0 };
            }
            full |= self.full() * bit;
        }
        let (mut free_terminals, mut due_terminals) = (0, 0);
        for (tied, bit) in self.tied.into_iter().zip(TERMINAL_BITS) {
            if tied.is_none() && self.ring.terminals().is_some() {
                free_terminals |= self.full() * bit;
            }
            if tied == Some(self.square(0)) || swept + 1 == len {
                due_terminals |= terminals & (self.full() * bit);
            }
        }
        Ok(Step {
            choices: self.choices(budget)?,
            span: self.bit(0),
            one_way: if self.ring.is_one_way() { ONES } else { 0 },
            unfillable,
            one_edge,
            free_terminals,
            due_terminals,
            twin_terminals: self.ring.has_twin_terminals(),
            complete: (swept + self.cursor.front.len() == len).then_some(full),
            newcomers: self.advance(budget)?,
        })
    }

    /// What maps the swept squares onto themselves, if a mirror does.
    pub fn mirror(&self) -> Option<Mirror> {
        let (mirror, swaps) =
            self.order.mirror.filter(|_| self.cursor.furthest_image < self.cursor.front[0])?;
        // A square whose image is off the front has no links yet.
        let squares = (0..self.cursor.front.len()).filter_map(|nth| {
            let image = self.ring.graph().image(mirror, self.square(nth));
            Some((self.bit(nth), self.bit_of(image)?))
        });
        let terminal =
            |side: usize| (TERMINAL_BITS[side], TERMINAL_BITS[side ^ usize::from(swaps)]);
        Some(Mirror { digits: squares.chain([0, 1].map(terminal)).collect() })
    }

    /// The view from the step that is to be taken next. `None` if it could drop no key.
    pub fn lookahead(&self, budget: &mut Budget) -> Result<Option<Lookahead>, Limit> {
        if self.ring.is_one_way() {
            return Ok(None);
        }
        let front: Vec<_> =
            (1..self.cursor.front.len()).map(|nth| (self.square(nth), self.bit(nth))).collect();
        let mut beyond = Vec::new();
        for &(square, _) in &front {
            beyond.extend(self.unswept(self.ring.graph(), square, budget)?);
        }
        beyond.retain(|&square| self.bit_ahead(square).is_none());
        memory::sort_by_key(&mut beyond, |&square| (0, self.order.places[square]))?;
        beyond.dedup();
        let high_bits = members(!ONES).map(|place| 1 << place);
        let view: Vec<_> = front.into_iter().chain(beyond.into_iter().zip(high_bits)).collect();

        let mut lookahead = Lookahead::new();
        for bit in TERMINAL_BITS {
            lookahead.add(bit, Ways { seen: 0, unseen: 2 }, 0);
        }
        for &(square, bit) in &view {
            let sides = (0..2).filter(|&side| self.ring.accepts(side, square));
            let mut ways = Ways { seen: sides.map(|side| TERMINAL_BITS[side]).sum(), unseen: 0 };
            let mut promised = 0;
            for &to in self.unswept(self.ring.graph(), square, budget)? {
                match view.iter().find(|seen| seen.0 == to) {
                    _ if self.ring.is_required(square, to) => promised += 1,
                    Some((_, bit)) => ways.seen |= bit,
                    None => ways.unseen += 1,
                }
            }
            if self.order.places[square] as usize >= self.sure {
                ways.unseen = 2;
            }
            lookahead.add(bit, ways, promised);
        }
        Ok(Some(lookahead))
    }

    /// Moves the front on, and gives the low bits of the digits that come in above older ones.
    fn advance(&mut self, budget: &mut Budget) -> Result<Vec<u64>, Limit> {
        if self.cursor.front[0] as usize + 1 == self.ring.problem.len() {
            return Ok(Vec::new());
        }
        let (swept, square) =
            (self.square(0), self.order.squares[self.cursor.front[0] as usize + 1]);
        if let Some((mirror, _)) = self.order.mirror {
            let image = self.order.places[self.ring.graph().image(mirror, swept)];
            self.cursor.furthest_image = image.max(self.cursor.furthest_image);
        }
        let before = self.cursor.front.clone();
        front::advance(
            &mut self.cursor.front,
            self.ring,
            square as usize,
            &self.order.places,
            budget,
        )?;
        let among_older = self.cursor.front.iter().take_while(|&place| Some(place) < before.last());
        let newcomers = among_older.enumerate().filter(|(_, place)| !before.contains(place));
        Ok(newcomers.map(|(nth, _)| self.bit(nth)).collect())
    }

    /// The low bit of the digit for a square of the front, where the swept one is 0.
    fn bit(&self, nth: usize) -> u64 {
        1 << (2 * (self.order.window + 1 - nth))
    }

    /// The low bit of a square's digit, if it is on the front.
    fn bit_of(&self, index: usize) -> Option<u64> {
        Some(self.bit(self.cursor.front.binary_search(&self.order.places[index]).ok()?))
    }

    /// The same, unless it is the swept one.
    fn bit_ahead(&self, index: usize) -> Option<u64> {
        self.bit_of(index).filter(|&bit| bit < self.bit(0))
    }

    /// Where a square's moves land after the swept square. The list is lent by the budget.
    fn unswept<'b>(
        &self,
        graph: &Graph,
        from: usize,
        budget: &'b mut Budget,
    ) -> Result<&'b [usize], Limit> {
        graph.moves(from, budget)?;
        budget.list.moves.retain(|&to| self.order.places[to] > self.cursor.front[0]);
        Ok(&budget.list.moves)
    }
}
