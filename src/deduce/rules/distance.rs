//! A number cannot be too far from a placed one.
//!
//! Distance is in moves, round holes and walls but straight over other numbers.

use super::Tools;
use crate::deduce::candidates::{BYTES_A_CANDIDATE, Candidate, Candidates};
use crate::deduce::fact::{Step, Why};
use crate::deduce::sheet::Sheet;
use crate::graph::Side;
use crate::memory::{self, TryPush};
use crate::run::ITEMS_A_STEP;
use alloc::vec::Vec;

/// The missing numbers that run on from `rank`, nearest first.
fn gap<'a>(sheet: &'a Sheet, rank: usize, side: Side) -> impl Iterator<Item = usize> + 'a {
    let next = move |rank| sheet.map.next(rank, side).filter(|&next| !sheet.is_placed(next));
    core::iter::successors(next(rank), move |&rank| next(rank))
}

/// Lists, for each missing number, the empty squares that are near enough to the placed numbers on
/// both sides. At least one number is placed.
pub(in crate::deduce) fn list_candidates(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Step {
    let (map, mut list) = (sheet.map, Vec::new());
    let begins_a_gap = |&rank: &usize| {
        !sheet.is_placed(rank) && map.next(rank, Side::Before).is_none_or(|r| sheet.is_placed(r))
    };
    for first in (0..map.len()).filter(begins_a_gap) {
        let ranks = memory::collected([first].into_iter().chain(gap(sheet, first, Side::After)))?;
        let before = map.next(first, Side::Before).and_then(|rank| sheet.node_of(rank));
        let after = map.next(ranks[ranks.len() - 1], Side::After).and_then(|r| sheet.node_of(r));
        let [onwards, backwards] = &mut *tools.reaches;
        if let Some(node) = before {
            onwards.measure(map, node, Side::After, ranks.len(), tools.budget)?;
        }
        if let Some(node) = after {
            backwards.measure(map, node, Side::Before, ranks.len(), tools.budget)?;
        }
        for (nth, &rank) in ranks.iter().enumerate() {
            let (since, until) = (nth + 1, ranks.len() - nth);
            let near =
                if before.is_some() { onwards.within(since) } else { backwards.within(until) };
            tools.budget.spend(1 + near.len() / ITEMS_A_STEP)?;
            for &node in near {
                let is_near = after.is_none() || backwards.is_within(node as usize, until);
                if is_near && sheet.is_empty(node as usize) {
                    list.try_push(Candidate { rank: rank as u32, node })?;
                }
            }
            // The list is paid for once it is whole. This gives up as soon as that would fail.
            drop(tools.budget.pay(list.len() as u64 * BYTES_A_CANDIDATE)?);
        }
    }
    // A gap round the end of a loop has put the first ranks last.
    let first_ranks = list.windows(2).position(|pair| pair[0].rank > pair[1].rank);
    list.rotate_left(first_ranks.map_or(0, |before| before + 1));
    sheet.list(Candidates::new(list, map.len(), tools.budget)?)
}

/// A number that has been placed strikes the candidates that are now too far from it.
pub(in crate::deduce) fn too_far(sheet: &mut Sheet, placed: usize, tools: &mut Tools) -> Step {
    let Some(from) = sheet.node_of(placed) else { return Ok(()) };
    let [reach, _] = &mut *tools.reaches;
    for side in Side::BOTH {
        let missing = gap(sheet, placed, side).count();
        if missing == 0 {
            continue;
        }
        reach.measure(sheet.map, from, side, missing, tools.budget)?;
        let mut rank = placed;
        for moves in 1..=missing {
            rank = sheet.map.round(rank, side);
            tools.budget.spend(sheet.candidates.all_of(rank).len() / ITEMS_A_STEP)?;
            sheet.strike_of(rank, Why::Plain, |node| !reach.is_within(node, moves))?;
        }
    }
    Ok(())
}
