//! A walk through the givens or the waypoints, as a circular list of visits.
//!
//! The visit that begins a leg is fixed. In an open tour, one of those is to `ANYWHERE`.

use super::legs::{ANYWHERE, Leg};
use super::prices::{Item, Prices};
use super::tools::{MOVES_A_STEP, Tools};
use super::tuning::Tuning;
use crate::graph::Side;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

const NONE: u32 = u32::MAX;

/// A visit of a leg is found by counting along it, or by drawing from all if that is quicker.
const DRAWS_A_COUNT: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub square: u32,
    /// The leg that it is in, or that it begins if it is fixed. `NONE` if it is spare.
    pub leg: u32,
    pub is_fixed: bool,
    beside: [u32; 2],
    /// The next visit to the same square.
    again: u32,
}

pub(super) struct Walk {
    /// Visit `i` begins leg `i`.
    visits: Vec<Visit>,
    spare: Vec<u32>,
    /// The first visit to each square.
    first: Vec<u32>,
    /// The visits that each leg should have.
    lengths: Vec<u32>,
    pub prices: Prices,
    /// Whether a stretch may be turned round.
    pub is_reversible: bool,
}

impl Walk {
    /// `routes` has the squares of each leg that has two ends.
    pub fn new(
        problem: &Problem,
        legs: &[Leg],
        routes: &[Vec<u32>],
        tuning: Tuning,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (area, count) = (problem.graph.area(), legs.len());
        let mut walk = Self {
            visits: memory::with_capacity(problem.len() + 1)?,
            spare: Vec::new(),
            first: budget.table(area, |_| NONE)?,
            lengths: memory::with_capacity(count)?,
            prices: Prices::new(area, legs, tuning, budget)?,
            is_reversible: problem.reversible,
        };
        problem.graph.indices().for_each(|index| walk.prices.add(Item::Square(index as u32), -1));
        for (leg, &Leg { from: square, length }) in legs.iter().enumerate() {
            let beside = [leg + count - 1, leg + 1].map(|other| (other % count) as u32);
            let visit = Visit { square, leg: leg as u32, is_fixed: true, beside, again: NONE };
            walk.visits.push(visit);
            if square != ANYWHERE {
                walk.first[square as usize] = leg as u32;
                walk.prices.add(Item::Square(square), 1);
            }
            let length = length.unwrap_or(0);
            walk.lengths.push(length as u32);
            walk.prices.add(Item::Leg(leg as u32), -(length as i32));
        }
        for (leg, route) in (0..).zip(routes) {
            budget.work(route.len())?;
            walk.insert(leg, Side::After, route)?;
        }
        Ok(walk)
    }

    pub fn at(&self, visit: u32) -> Visit {
        self.visits[visit as usize]
    }

    pub fn next(&self, visit: u32, side: Side) -> u32 {
        self.visits[visit as usize].beside[side as usize]
    }

    /// The visits past this one, round and round.
    pub fn past(&self, visit: u32, side: Side) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(visit), move |&visit| Some(self.next(visit, side))).skip(1)
    }

    /// Makes `to` the next visit from `from`.
    fn join(&mut self, from: u32, side: Side, to: u32) {
        self.visits[from as usize].beside[side as usize] = to;
        self.visits[to as usize].beside[side.opposite() as usize] = from;
    }

    /// The leg of the move that leaves a visit.
    pub fn leg_past(&self, visit: u32, side: Side) -> u32 {
        self.at(if side == Side::After { visit } else { self.next(visit, side) }).leg
    }

    /// Puts in a visit to each square in turn, going on from `from`.
    pub fn insert(&mut self, mut from: u32, side: Side, squares: &[u32]) -> Result<(), NoMemory> {
        let (leg, far) = (self.leg_past(from, side), self.next(from, side));
        for &square in squares {
            let again = self.first[square as usize];
            let new = Visit { square, leg, is_fixed: false, beside: [NONE; 2], again };
            let visit = if let Some(visit) = self.spare.pop() {
                self.visits[visit as usize] = new;
                visit
            } else {
                self.visits.try_push(new)?;
                self.visits.len() as u32 - 1
            };
            self.first[square as usize] = visit;
            self.prices.add(Item::Square(square), 1);
            self.prices.add(Item::Leg(leg), 1);
            self.join(from, side, visit);
            from = visit;
        }
        self.join(from, side, far);
        Ok(())
    }

    /// Takes out the visit just past `from`, which is not fixed, and gives its square.
    pub fn remove_next(&mut self, from: u32, side: Side) -> Result<u32, NoMemory> {
        let visit = self.next(from, side);
        let Visit { square, leg, again, .. } = self.at(visit);
        self.join(from, side, self.next(visit, side));
        let earlier = self.visits_to(square).find(|&other| self.at(other).again == visit);
        match earlier {
            Some(earlier) => self.visits[earlier as usize].again = again,
            None => self.first[square as usize] = again,
        }
        self.visits[visit as usize].leg = NONE;
        self.spare.try_push(visit)?;
        self.prices.add(Item::Square(square), -1);
        self.prices.add(Item::Leg(leg), -1);
        Ok(square)
    }

    /// Turns round the visits past `from`, up to and including `last`.
    pub fn reverse(&mut self, from: u32, side: Side, last: u32) {
        let (first, far) = (self.next(from, side), self.next(last, side));
        let mut visit = first;
        while visit != far {
            self.visits[visit as usize].beside.swap(0, 1);
            visit = self.next(visit, side.opposite());
        }
        self.join(from, side, last);
        self.join(first, side, far);
    }

    pub fn visits_to(&self, square: u32) -> impl Iterator<Item = u32> + use<'_> {
        let present = |visit| (visit != NONE).then_some(visit);
        core::iter::successors(present(self.first[square as usize]), move |&visit| {
            present(self.at(visit).again)
        })
    }

    /// A random visit to a square or, if it has none, to one beside it.
    pub fn visit_near(&self, mut square: u32, tools: &mut Tools) -> Option<u32> {
        let Tools { moves, random, .. } = tools;
        if self.first[square as usize] == NONE {
            let side = either_side(random);
            square = random.pick(moves.of(square as usize, side))?;
        }
        let visits = self.prices.excess(Item::Square(square)) + 1;
        self.visits_to(square).nth(random.below(visits as usize))
    }

    /// A random visit of a leg, or one of the two at its ends.
    pub fn visit_in(&self, leg: u32, Tools { random, moves_read, .. }: &mut Tools) -> Option<u32> {
        let excess = self.prices.excess(Item::Leg(leg));
        let length = self.lengths[leg as usize].wrapping_add_signed(excess) as usize;
        let draws = self.visits.len() / length.max(1);
        *moves_read += length.min(draws) * MOVES_A_STEP / ITEMS_A_STEP;
        let visit = if DRAWS_A_COUNT * draws < length {
            let any = core::iter::repeat_with(|| random.below(self.visits.len()) as u32);
            any.take(length).find(|&visit| self.at(visit).leg == leg)
        } else {
            core::iter::once(leg).chain(self.past(leg, Side::After)).nth(random.below(length + 2))
        };
        visit.filter(|&visit| self.at(visit).square != ANYWHERE)
    }

    /// The squares of a walk that has no faults, from the first number.
    pub fn path(&self, problem: &Problem) -> impl Iterator<Item = u32> {
        let before = self.past(0, Side::Before).nth(problem.givens()[0].rank).unwrap_or(0);
        self.past(before, Side::After).take(problem.len()).map(|visit| self.at(visit).square)
    }
}

pub(super) fn either_side(random: &mut Random) -> Side {
    if random.below(2) == 0 { Side::After } else { Side::Before }
}
