//! A number cannot be too far from a placed one.
//!
//! Distance is in moves, round holes and walls but straight over other numbers.

use super::Tools;
use crate::deduce::fact::{Applied, Why};
use crate::deduce::map::Map;
use crate::deduce::pencil_marks::PencilMarks;
use crate::deduce::sheet::Sheet;
use crate::graph::Side;
use crate::graph::reach;
use crate::memory::{self, TryPush};
use crate::run::ITEMS_A_STEP;
use crate::shared::candidates::BYTES_A_CANDIDATE;
use alloc::vec::Vec;

/// The missing numbers that run on from `rank`, nearest first.
fn gap<'a>(sheet: &'a Sheet, rank: usize, side: Side) -> impl Iterator<Item = usize> + 'a {
    let next = move |rank| sheet.map.next(rank, side).filter(|&next| !sheet.is_placed(next));
    core::iter::successors(next(rank), move |&rank| next(rank))
}

/// Lists, for each missing number, the empty squares that are near enough to the placed numbers on
/// both sides. At least one number is placed.
pub(in crate::deduce) fn list_candidates(
    sheet: &mut Sheet,
    _: usize,
    tools: &mut Tools,
) -> Applied {
    let (map, mut list) = (sheet.map, Vec::new());
    let begins_a_gap = |&rank: &usize| {
        !sheet.is_placed(rank) && map.next(rank, Side::Before).is_none_or(|r| sheet.is_placed(r))
    };
    for first in (0..map.len()).filter(begins_a_gap) {
        let ranks = memory::collected([first].into_iter().chain(gap(sheet, first, Side::After)))?;
        let before = map.next(first, Side::Before).and_then(|rank| sheet.node_of(rank));
        let after = map.next(ranks[ranks.len() - 1], Side::After).and_then(|r| sheet.node_of(r));
        for (from, side) in [(before, Side::After), (after, Side::Before)] {
            from.map_or(Ok(()), |from| measure(map, from, side, ranks.len(), tools))?;
        }
        let [backwards, onwards] = &*tools.reaches;
        let reaches = [before.and(Some(onwards)), after.and(Some(backwards))];
        let near = reach::in_a_gap(reaches, ranks.len());
        for (node, places) in near.filter(|&(node, _)| sheet.is_empty(node)) {
            for &rank in ranks.get(places.clone()).unwrap_or_default() {
                list.try_push((rank as u32, node as u32))?;
            }
            // The list is paid for once it is whole. This gives up as soon as that would fail.
            tools.budget.pass(places.len())?;
            tools.budget.afford(list.len() as u64 * BYTES_A_CANDIDATE)?;
        }
    }
    tools.budget.spend(map.len() + list.len() / ITEMS_A_STEP)?;
    sheet.list(PencilMarks::new(list, map.len(), tools.budget)?)
}

/// Searches up to `most` moves onwards from a square or backwards to it, with that side's `Reach`.
fn measure(map: &Map, from: usize, side: Side, most: usize, tools: &mut Tools) -> Applied {
    let reach = &mut tools.reaches[side as usize];
    let mut looked_at = 0;
    reach.start_at(from);
    while let Some(node) = reach.next_within(most) {
        map.moves(node, side).for_each(|to| reach.add(to));
        looked_at += map.moves(node, side).len();
    }
    Ok(tools.budget.spend(looked_at / ITEMS_A_STEP)?)
}

/// A number that has been placed strikes the candidates that are now too far from it.
pub(in crate::deduce) fn too_far(sheet: &mut Sheet, placed: usize, tools: &mut Tools) -> Applied {
    let Some(from) = sheet.node_of(placed) else { return Ok(()) };
    for side in Side::BOTH {
        let missing = gap(sheet, placed, side).count();
        if missing == 0 {
            continue;
        }
        measure(sheet.map, from, side, missing, tools)?;
        let reach = &tools.reaches[side as usize];
        let mut rank = placed;
        for moves in 1..=missing {
            rank = sheet.map.round(rank, side);
            tools.budget.spend(sheet.candidates.all.of(rank).len() / ITEMS_A_STEP)?;
            sheet
                .strike_of(rank, Why::TooFar(placed as u32), |node| reach.moves_to(node) > moves)?;
        }
    }
    Ok(())
}
