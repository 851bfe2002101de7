//! Counts the tours of a small board by the set of squares visited (Bellman; Held and Karp).
//!
//! Layer `k` holds, for each set of `k` squares and each square outside it, the paths that cover
//! the set and can go on to that square. The cost, about `2^n * n`, does not depend on how far the
//! piece moves or on whether it can move back, so this serves sliders and one-way pieces.

use super::ledger::Ledger;
use crate::bits::members;
use crate::error::Limit;
use crate::problem::Problem;
use crate::run::{Budget, Meter};
use alloc::vec::Vec;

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
    let n = problem.len();
    let choose = binomials()[n];
    let entries = |k: usize| choose[k] * (n - k) as u64;
    (0..n).all(|k| (entries(k) + entries(k + 1)) * size_of::<u128>() as u64 <= memory as u64)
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

/// The question [`fits`] and has no givens but its ends. If it is closed, it has a start.
pub(crate) fn count(problem: &Problem, budget: &mut Budget) -> Result<u128, Limit> {
    let squares: Vec<usize> = problem.graph.indices().collect();
    let (n, choose) = (squares.len(), binomials());
    let those = |test: &dyn Fn(usize) -> bool| {
        squares.iter().rev().fold(0, |set, &index| set << 1 | u64::from(test(index)))
    };
    budget.look_at(problem.graph.test_cost().saturating_mul(n * n))?;
    let sources: Vec<_> =
        squares.iter().map(|&to| those(&|from| problem.graph.is_move(from, to))).collect();
    let start = problem.start();
    let ends = those(&|index| {
        problem.end().is_none_or(|end| end == index)
            && start.is_none_or(|start| problem.may_finish(start, index))
    });

    let before = |&to: &usize| Before {
        previous: those(&|index| problem.waypoints().previous(to) == Some(index)),
        partners: those(&|index| problem.links().contains(to, index)),
    };
    let before: Vec<_> = squares.iter().map(before).collect();
    let closed_on = those(&|index| problem.is_closed() && start == Some(index));

    let ledger = Ledger::new(budget.max_memory());
    let firsts = squares.iter().map(|&index| u128::from(start.is_none_or(|start| start == index)));
    let mut layer = ledger.copy(&firsts.collect::<Vec<_>>())?;
    // The paths that cover the current set, by their last square.
    let mut ending = [0; MOST_SQUARES];
    for size in 1..=n {
        let mut next = ledger.table();
        next.reserve(choose[n][size] as usize * (n - size))?;
        let progress = &mut budget.progress;
        (progress.swept, progress.states, progress.bytes) = (size - 1, layer.len(), ledger.bytes());
        let closing = if size == n - 1 { closed_on } else { 0 };
        let mut set = (1 << size) - 1;
        for place in 0..choose[n][size] {
            budget.spend(STEPS_A_SET)?;
            // Sets stand in numerical order, where a place is a sum of binomials over the members.
            let mut without = place;
            for (nth, member) in members(set).enumerate() {
                without += choose[member][nth];
                without -= choose[member][nth + 1];
            }
            for (nth, last) in members(set).enumerate() {
                without -= choose[last][nth];
                ending[last] = layer[without as usize * (n - size + 1) + last - nth];
                without += choose[last][nth + 1];
            }
            let onward = |to: usize| {
                let latest = sources[to] & before[to].latest(set, closing);
                members(latest).map(|last| ending[last]).sum::<u128>()
            };
            members(!set & ((1 << n) - 1)).for_each(|to| next.push(onward(to)));
            set = successor(set);
        }
        layer = next;
    }
    Ok(members(ends).map(|last| ending[last]).sum())
}
