//! For each number, the squares that are in reach of the givens before and after it.
//!
//! No route crosses another given. Time and memory are in proportion to the candidates.

use crate::graph::reach::{self, Reach};
use crate::memory::{self, TryPush};
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Reason};
use crate::shared::candidates::{BYTES_A_CANDIDATE, Candidates};
use alloc::vec::Vec;

/// `None` if there are more than `most`. A gap with too few is a proof.
pub(super) fn list(
    problem: &Problem,
    avoided: Option<Given>,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Candidates>, Halt> {
    let graph = &problem.graph;
    let backwards = &problem.backwards()?;
    let givens = problem.givens();
    let mut pairs =
        memory::collected(givens.iter().map(|given| (given.rank as u32, given.index as u32)))?;
    let mut is_given: Vec<bool> = memory::zeroed(graph.area())?;
    for given in givens {
        is_given[given.index] = true;
    }
    let (mut onwards, mut back) = (Reach::new(graph.area())?, Reach::new(graph.area())?);
    // A closed tour goes on round to its first given, so it has no gap before that one.
    for nth in usize::from(problem.first_given_again().is_some())..=givens.len() {
        let before = nth.checked_sub(1).map(|nth| givens[nth]);
        let after = givens.get(nth).copied().or(problem.first_given_again());
        let first = before.map_or(0, |given| given.rank + 1);
        let len = after.map_or(problem.len(), |given| given.rank) - first;
        if len == 0 {
            continue;
        }
        let searches =
            [(&mut onwards, graph, before, after), (&mut back, backwards, after, before)];
        for (reach, graph, from, goal) in searches {
            let Some(from) = from else { continue };
            reach.start_at(from.index);
            while let Some(at) = reach.next_within(len) {
                budget.spend(graph.steps_a_square())?;
                let left = len + 1 - reach.moves_to(at);
                if goal.is_none_or(|goal| graph.may_reach(at, goal.index, left)) {
                    graph.each_move(at, budget, |to| {
                        if !is_given[to] {
                            reach.add(to);
                        }
                    })?;
                }
            }
        }
        let near = reach::in_a_gap([before.and(Some(&onwards)), after.and(Some(&back))], len);
        // With no given to measure from, a number may stand anywhere.
        let all_squares = givens.is_empty().then(|| graph.indices());
        let anywhere = all_squares.into_iter().flatten().map(|index| (index, 0..len));
        let known = pairs.len();
        for (index, places) in near.chain(anywhere) {
            budget.pass(places.len())?;
            // If every move changes colour, a square can hold only every other number.
            let parity = problem.parity(index);
            let ranks = places.map(|place| first + place);
            for rank in ranks.filter(|rank| parity.is_none_or(|parity| rank % 2 == parity)) {
                let rank = if rank < problem.len() { rank } else { rank - problem.len() };
                if avoided != Some(Given { rank, index }) {
                    pairs.try_push((rank as u32, index as u32))?;
                }
            }
            if pairs.len() > most {
                return Ok(None);
            }
            budget.afford(pairs.len() as u64 * BYTES_A_CANDIDATE)?;
        }
        if let Some((from, to)) = before.zip(after).filter(|_| pairs.len() < known + len) {
            let (from, to) = (problem.square(from.index), problem.square(to.index));
            let (moves, may_be_waypoints, closes) = (len + 1, false, false);
            return Err(Reason::TooFar { from, to, moves, may_be_waypoints, closes }.into());
        }
    }
    Ok(Some(Candidates::new(pairs, graph.area(), budget)?))
}
