//! The grounds for placing a number, or for ruling it out.

use super::grounds::Grounds;
use super::proofs::ProofId;
use crate::deduce::fact::Why;
use crate::deduce::sheet::Way;
use crate::graph::Side;
use crate::hint::Rule;
use alloc::vec::Vec;

/// The most squares that are tried in going through the routes of a gap. No player tries more.
const MOST_TRIED: usize = 1 << 12;

pub(super) fn placed(grounds: &mut Grounds, rank: usize, node: usize, why: Why) -> Option<()> {
    match why {
        Why::OnlyNeighbour => only_neighbour(grounds, rank, node),
        Why::LastSquare => {
            squares_lost(grounds, rank, Some(node))?;
            name_the_nearest(grounds, rank)
        }
        Why::LastNumber => numbers_lost(grounds, node, Some(rank)),
        Why::Follows(beside) => {
            let held = tie(grounds, Rule::Follows, node, beside as usize, Way::Drawn)?;
            let neighbours = Side::BOTH.map(|side| grounds.sheet.map.round(held, side));
            for other in neighbours.into_iter().filter(|&other| other != rank) {
                if grounds.sheet.is_placed(other) {
                    grounds.placed(other)?;
                } else {
                    grounds.not_on(other, node)?;
                    grounds.name_number(Rule::Follows, other);
                }
            }
            Some(())
        }
        _ => None,
    }
}

pub(super) fn struck(grounds: &mut Grounds, candidate: usize, why: Why) -> Option<()> {
    let (map, all) = (grounds.sheet.map, &grounds.sheet.candidates.all);
    let (rank, node) = (all.rank(candidate), all.node(candidate));
    match why {
        Why::TooFar(placed) => grounds.placed(placed as usize).map(drop),
        Why::Tied(beside) => tie(grounds, Rule::Tied, node, beside as usize, Way::Drawn).map(drop),
        Why::NoWay(to) => tie(grounds, Rule::NoWay, node, to as usize, Way::Crossed).map(drop),
        Why::Strands(other) => {
            let other = other as usize;
            let side = Side::BOTH.into_iter().find(|&side| map.next(rank, side) == Some(other))?;
            map.moves(node, side).try_for_each(|to| grounds.not_on(other, to))?;
            grounds.name_number(Rule::Strands, other);
            Some(())
        }
        Why::Needed(from, to) => every_route(grounds, [from, to], Some(node)),
        _ => None,
    }
}

/// What the numbers plainly say of a way: both its squares are filled, or the empty one cannot hold
/// a neighbour of the other's number.
pub(super) fn way(grounds: &mut Grounds, way: usize) -> Option<()> {
    let (sheet, [one, other]) = (grounds.sheet, grounds.sheet.map.ends(way));
    for (node, far) in [(one, other), (other, one)] {
        let Some(rank) = sheet.rank_on(node) else { continue };
        grounds.placed(rank)?;
        if sheet.is_empty(far) {
            for neighbour in Side::BOTH.map(|side| sheet.map.round(rank, side)) {
                if neighbour < sheet.map.len() {
                    grounds.not_on(neighbour, far)?;
                }
            }
        }
    }
    Some(())
}

pub(super) fn no_square(grounds: &mut Grounds, rank: usize) -> Option<()> {
    grounds.name_number(Rule::LastSquare, rank);
    squares_lost(grounds, rank, None)
}

pub(super) fn no_number(grounds: &mut Grounds, node: usize) -> Option<()> {
    grounds.name_square(Rule::LastNumber, node);
    numbers_lost(grounds, node, None)
}

fn only_neighbour(grounds: &mut Grounds, rank: usize, node: usize) -> Option<()> {
    let (sheet, map) = (grounds.sheet, grounds.sheet.map);
    let mut fitting: Option<Vec<usize>> = None;
    grounds.step(Rule::OnlyNeighbour);
    for side in Side::BOTH {
        let Some(neighbour) = map.next(rank, side).filter(|&next| sheet.is_placed(next)) else {
            continue;
        };
        let near = map.moves(grounds.name_placed(Rule::OnlyNeighbour, neighbour)?, side.opposite());
        let fits = |node: &usize| fitting.as_ref().is_none_or(|fitting| fitting.contains(node));
        fitting = Some(near.filter(fits).collect());
    }
    let mut others = fitting.into_iter().flatten().filter(|&other| other != node);
    others.try_for_each(|other| grounds.placed(sheet.rank_on(other)?).map(drop))
}

/// A number has lost every square but the `kept` one.
fn squares_lost(grounds: &mut Grounds, rank: usize, kept: Option<usize>) -> Option<()> {
    let all = &grounds.sheet.candidates.all;
    let mut lost = all.of(rank).map(|candidate| all.node(candidate)).filter(|&at| Some(at) != kept);
    lost.try_for_each(|node| grounds.not_on(rank, node))
}

/// A square has lost every number but the `kept` one.
fn numbers_lost(grounds: &mut Grounds, node: usize, kept: Option<usize>) -> Option<()> {
    let all = &grounds.sheet.candidates.all;
    grounds.step(Rule::LastNumber);
    let ranks = all.on(node).iter().map(|&candidate| all.rank(candidate as usize));
    ranks.filter(|&rank| Some(rank) != kept).try_for_each(|rank| grounds.not_on(rank, node))
}

/// Names the placed numbers on each side of a missing one.
fn name_the_nearest(grounds: &mut Grounds, rank: usize) -> Option<()> {
    let sheet = grounds.sheet;
    let [before, after] = Side::BOTH.map(|side| {
        let mut ranks = core::iter::successors(Some(rank), |&rank| sheet.map.next(rank, side));
        ranks.find(|&rank| sheet.is_placed(rank))
    });
    let mut nearest = before.into_iter().chain(after.filter(|_| after != before));
    nearest.try_for_each(|rank| grounds.name_placed(Rule::LastSquare, rank).map(drop))
}

/// The way from an empty square to the number `beside` it is in this state. It gives that number.
fn tie(grounds: &mut Grounds, rule: Rule, node: usize, beside: usize, state: Way) -> Option<usize> {
    let held = grounds.sheet.rank_on(beside)?;
    grounds.way(grounds.sheet.map.way_between(node, beside)?, state)?;
    grounds.name_placed(rule, held).map(|_| held)
}

/// No route across the gap between two placed numbers is left, unless it uses the `needed` node.
pub(super) fn every_route(
    grounds: &mut Grounds,
    ends: [u32; 2],
    needed: Option<usize>,
) -> Option<()> {
    let [from, to] = ends.map(|rank| rank as usize);
    let start = grounds.name_placed(Rule::EveryRoute, from)?;
    let end = grounds.name_placed(Rule::EveryRoute, to)?;
    let mut routes = Routes { to, end, shunned: needed.into_iter().collect() };
    routes.block_all(grounds, from, start, None)
}

/// A walk through the routes of a gap, over the squares that the board alone leaves.
struct Routes {
    /// The number after the gap, and its node.
    to: usize,
    end: usize,
    /// The needed node, and those of the route so far.
    shunned: Vec<usize>,
}

impl Routes {
    /// Takes a premise against each route that goes on from `rank` on `at`. `block` is the shortest
    /// proof against the route so far. It recurses no deeper than the gap is long.
    fn block_all(
        &mut self,
        grounds: &mut Grounds,
        rank: usize,
        at: usize,
        block: Option<ProofId>,
    ) -> Option<()> {
        let (map, next) = (grounds.sheet.map, grounds.sheet.map.round(rank, Side::After));
        if next == self.to {
            return if map.is_move(at, self.end) { grounds.rest_on(block?) } else { Some(()) };
        }
        for node in map.moves(at, Side::After) {
            grounds.work += 1;
            (grounds.work < MOST_TRIED).then_some(())?;
            let proofs = block.into_iter().chain(grounds.why_not(next, node));
            if self.shunned.contains(&node) || proofs.clone().any(|proof| grounds.has(proof)) {
                continue;
            }
            let block = proofs.min_by_key(|&proof| grounds.len(proof));
            self.shunned.push(node);
            self.block_all(grounds, next, node, block)?;
            self.shunned.pop();
        }
        Some(())
    }
}
