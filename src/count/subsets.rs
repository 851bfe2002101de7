//! Counts the tours of a small board by the set of squares visited (Bellman; Held and Karp).
//!
//! Layer `k` holds, for each set of `k` squares and each square outside it, the paths that cover
//! the set and can go on to that square. The cost, about `2^n * n`, does not depend on how far the
//! piece moves or on whether it can move back, so this serves sliders and one-way pieces.

use super::replay::Layered;
use crate::bits::members;
use crate::board::Tour;
use crate::memory::{self, NoMemory};
use crate::problem::Problem;
use crate::run::{Budget, Ledger, Limit, Table};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigUint;

/// The most squares whose orderings a `u128` can count.
pub(crate) const MOST_SQUARES: usize = 34;

/// A set costs a sum for each square outside it, which is about this many steps of a search.
const STEPS_A_SET: usize = 4;

type Binomials = [[u64; MOST_SQUARES + 2]; MOST_SQUARES + 1];

fn binomials() -> Binomials {
    let mut choose = [[0; MOST_SQUARES + 2]; MOST_SQUARES + 1];
    for n in 0..=MOST_SQUARES {
        choose[n][0] = 1;
        for k in 1..=n {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
        }
    }
    choose
}

/// Whether the two largest layers fit in `memory`. The board has at most [`MOST_SQUARES`].
pub(crate) fn fits(problem: &Problem, memory: usize) -> bool {
    let layers = layer_bytes(problem.len());
    layers.clone().zip(layers.skip(1).chain([0])).all(|(one, next)| one + next <= memory as u64)
}

fn layer_bytes(squares: usize) -> impl Iterator<Item = u64> + Clone {
    let choose = binomials()[squares];
    (0..squares).map(move |size| choose[size] * ((squares - size) * size_of::<u128>()) as u64)
}

/// The next larger set with as many members (Gosper).
fn successor(set: u64) -> u64 {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (2 + set.trailing_zeros())
}

/// What the links and the waypoints ask of the squares that come before one, as sets.
#[derive(Clone, Copy)]
struct Before {
    /// The waypoint that must have been visited.
    previous: u64,
    /// The linked squares. One that has been visited must be the latest.
    partners: u64,
}

impl Before {
    /// The squares of `set` that may be the latest. The closing move keeps a link to `closing`.
    fn latest(self, set: u64, closing: u64) -> u64 {
        let waiting = self.partners & set & !closing;
        if self.previous & !set != 0 {
            0
        } else if waiting == 0 {
            set
        } else if waiting.is_power_of_two() {
            waiting
        } else {
            0
        }
    }
}

/// Squares are known here by their place in `squares`, and sets of them are words.
pub(crate) struct Subsets {
    problem: Problem,
    squares: Vec<usize>,
    choose: Box<Binomials>,
    /// For each square, those that move to it.
    sources: Vec<u64>,
    before: Vec<Before>,
    /// Where a tour may start and end, and the start again if a move must lead back to it.
    starts: u64,
    ends: u64,
    closed_on: u64,
    /// What each layer takes.
    bytes: Vec<usize>,
    ledger: Ledger,
}

/// For each set of `size` squares in numerical order, an entry for each square outside it.
pub(crate) struct Layer {
    size: usize,
    entries: Table<u128>,
}

pub(crate) struct Walker {
    /// The squares that the beginning of the tour covers, and those of them that it may end on.
    set: u64,
    lasts: u64,
    rank: u128,
    /// The rest of the tour, backwards.
    path: Vec<u32>,
}

impl Subsets {
    /// The question [`fits`] and has no givens but its ends. If it is closed, it has a start.
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let squares: Vec<usize> = problem.graph.indices().collect();
        let those = |test: &dyn Fn(usize) -> bool| {
            squares.iter().rev().fold(0, |set, &index| set << 1 | u64::from(test(index)))
        };
        budget.pass(problem.graph.test_cost.saturating_mul(squares.len().pow(2)))?;
        let sources = |&to: &usize| those(&|from| problem.graph.is_move(from, to));
        let before = |&to: &usize| Before {
            previous: those(&|index| problem.waypoints().previous(to) == Some(index)),
            partners: those(&|index| problem.links().contains(to, index)),
        };
        let start = problem.start();
        Ok(Self {
            problem: problem.clone(),
            choose: Box::new(binomials()),
            sources: squares.iter().map(sources).collect(),
            before: squares.iter().map(before).collect(),
            starts: those(&|index| start.is_none_or(|start| start == index)),
            ends: those(&|index| {
                problem.end().is_none_or(|end| end == index)
                    && start.is_none_or(|start| problem.may_finish(start, index))
            }),
            closed_on: those(&|index| problem.is_closed() && start == Some(index)),
            bytes: layer_bytes(squares.len()).map(|bytes| bytes as usize).collect(),
            ledger: budget.ledger.clone(),
            squares,
        })
    }

    pub fn count(&mut self, budget: &mut Budget) -> Result<u128, Limit> {
        let (n, all) = (self.squares.len(), self.all());
        let layer = &self.layers(n - 1..n, budget)?[0];
        Ok(members(self.ends).map(|last| self.ending(layer, all, last)).sum())
    }

    fn all(&self) -> u64 {
        (1 << self.squares.len()) - 1
    }

    /// The squares from which a path that covers `set` may go on `to` one more.
    fn lasts(&self, set: u64, is_all_but_one: bool, to: usize) -> u64 {
        let closing = if is_all_but_one { self.closed_on } else { 0 };
        self.sources[to] & self.before[to].latest(set, closing)
    }

    /// The paths that cover `set`, which is one larger than the layer's, and end on `last`.
    fn ending(&self, layer: &Layer, set: u64, last: usize) -> u128 {
        let others = members(set & !(1 << last)).enumerate();
        // Sets stand in numerical order, where a place is a sum of binomials over the members.
        let place: u64 = others.map(|(nth, member)| self.choose[member][nth + 1]).sum();
        let below = (set & ((1 << last) - 1)).count_ones() as usize;
        layer.entries[place as usize * (self.squares.len() - layer.size) + last - below]
    }

    fn next_layer(&self, layer: &Layer, budget: &mut Budget) -> Result<Layer, Limit> {
        let (n, size, choose) = (self.squares.len(), layer.size + 1, &*self.choose);
        let mut entries = self.ledger.table();
        entries.reserve(self.bytes[size] / size_of::<u128>())?;
        let progress = &mut budget.progress;
        (progress.swept, progress.states) = (layer.size, layer.entries.len());
        progress.bytes = self.ledger.bytes();
        let (mut set, mut ending) = ((1 << size) - 1, [0; MOST_SQUARES]);
        for place in 0..choose[n][size] {
            budget.spend(STEPS_A_SET)?;
            // This is `ending` for each member, whose sums share most of their terms.
            let mut without = place;
            for (nth, member) in members(set).enumerate() {
                without += choose[member][nth];
                without -= choose[member][nth + 1];
            }
            for (nth, last) in members(set).enumerate() {
                without -= choose[last][nth];
                ending[last] = layer.entries[without as usize * (n - size + 1) + last - nth];
                without += choose[last][nth + 1];
            }
            for to in members(!set & self.all()) {
                let lasts = self.lasts(set, size == n - 1, to);
                entries.push(members(lasts).map(|last| ending[last]).sum::<u128>());
            }
            set = successor(set);
        }
        Ok(Layer { size, entries })
    }
}

impl Layered for Subsets {
    type Layer = Layer;
    type Walker = Walker;

    fn bytes(&self) -> &[usize] {
        &self.bytes
    }

    fn room(&self) -> usize {
        self.ledger.room()
    }

    fn layers(&mut self, kept: Range<usize>, budget: &mut Budget) -> Result<Vec<Layer>, Limit> {
        let firsts = (0..self.squares.len()).map(|nth| u128::from(self.starts >> nth & 1));
        let entries = self.ledger.copy(&firsts.collect::<Vec<_>>())?;
        let mut layers = alloc::vec![Layer { size: 0, entries }];
        for size in 1..kept.end {
            layers.push(self.next_layer(&layers[layers.len() - 1], budget)?);
            layers.retain(|layer| layer.size >= size.min(kept.start));
        }
        Ok(layers)
    }

    fn walker(&self, rank: &BigUint) -> Result<Walker, NoMemory> {
        let (rank, path) = (rank.try_into().unwrap_or(0), memory::with_capacity(MOST_SQUARES)?);
        Ok(Walker { set: self.all(), lasts: self.ends, rank, path })
    }

    fn step_back(&self, layer: &Layer, walker: &mut Walker) {
        for last in members(walker.lasts) {
            let paths = self.ending(layer, walker.set, last);
            if walker.rank < paths {
                walker.set &= !(1 << last);
                walker.lasts = self.lasts(walker.set, walker.path.is_empty(), last);
                walker.path.push(self.squares[last] as u32);
                return;
            }
            walker.rank -= paths;
        }
    }

    fn tour(&self, walker: Walker, budget: &mut Budget) -> Result<Tour, Limit> {
        self.problem.tour(walker.path.into_iter().rev(), budget)
    }
}
