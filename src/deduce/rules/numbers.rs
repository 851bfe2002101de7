//! The rules that look at one number and its two neighbours, or at one square's numbers.

use super::Tools;
use crate::deduce::fact::{Applied, DeadEnd, Why};
use crate::deduce::sheet::Sheet;
use crate::graph::Side;
use crate::run::ITEMS_A_STEP;

/// A number goes on an empty square, a move from each neighbour that is placed. If there is only
/// one such square, it goes there.
pub(in crate::deduce) fn only_neighbour(sheet: &mut Sheet, rank: usize, _: &mut Tools) -> Applied {
    let map = sheet.map;
    let [before, after] = Side::BOTH.map(|side| sheet.node_of(map.next(rank, side)?));
    if let Some(node) = sheet.node_of(rank) {
        let is_a_move = after.is_none_or(|after| map.is_move(node, after));
        return if is_a_move { Ok(()) } else { Err(DeadEnd::Clash.into()) };
    }
    let (near, far) = match (before, after) {
        (Some(before), _) => (map.moves(before, Side::After), after),
        (None, Some(after)) => (map.moves(after, Side::Before), None),
        (None, None) if map.len() == 1 => return sheet.place(rank, 0, Why::OnlyNeighbour),
        (None, None) => return Ok(()),
    };
    let mut squares = near
        .filter(|&node| sheet.is_empty(node) && far.is_none_or(|after| map.is_move(node, after)));
    match (squares.next(), squares.next()) {
        (None, _) => Err(DeadEnd::NoSquare(rank as u32).into()),
        (Some(only), None) => sheet.place(rank, only, Why::OnlyNeighbour),
        _ => Ok(()),
    }
}

/// A number with one candidate left goes there.
pub(in crate::deduce) fn last_square(sheet: &mut Sheet, rank: usize, _: &mut Tools) -> Applied {
    if sheet.is_placed(rank) || sheet.candidates.left_for_rank[rank] > 1 {
        return Ok(());
    }
    let node = sheet.candidates.nodes_for(rank).next().ok_or(DeadEnd::NoSquare(rank as u32))?;
    sheet.place(rank, node, Why::LastSquare)
}

/// A square with one candidate left takes it.
pub(in crate::deduce) fn last_number(sheet: &mut Sheet, node: usize, _: &mut Tools) -> Applied {
    if !sheet.is_empty(node) || sheet.candidates.left_on_node[node] > 1 {
        return Ok(());
    }
    let rank = sheet.candidates.ranks_on(node).next().ok_or(DeadEnd::NoNumber(node as u32))?;
    sheet.place(rank, node, Why::LastNumber)
}

/// Each neighbour of a missing number must be a move from some square that is left for it.
pub(in crate::deduce) fn room_for(sheet: &mut Sheet, rank: usize, tools: &mut Tools) -> Applied {
    let map = sheet.map;
    if sheet.is_placed(rank) {
        return Ok(());
    }
    let listed = sheet.candidates.all.of(rank);
    tools.budget.spend(listed.len() * map.problem.graph.most_moves() / ITEMS_A_STEP)?;
    sheet.candidates.nodes_for(rank).for_each(|node| tools.marks[node] = true);
    for side in Side::BOTH {
        if let Some(neighbour) = map.next(rank, side).filter(|&next| !sheet.is_placed(next)) {
            let strands = |node| !map.moves(node, side.opposite()).any(|to| tools.marks[to]);
            sheet.strike_of(neighbour, Why::Strands(rank as u32), strands)?;
        }
    }
    listed.for_each(|candidate| tools.marks[sheet.candidates.all.node(candidate)] = false);
    Ok(())
}
