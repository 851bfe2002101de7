//! More clauses for a piece with few moves, over one variable for each pair of squares that the
//! tour may link.
//!
//! They add no tour and remove none. But "these squares are linked" holds whatever their numbers,
//! so one learned clause can say what would otherwise be learned again for each number.

use crate::graph::Adjacency;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use crate::sat::{Literal, Sat};
use crate::shared::candidates::Candidates;
use alloc::vec::Vec;

/// With more moves than this, the clauses cost more than they save.
const MOST_MOVES: usize = 4;

/// Each pair of squares that a move joins, with the lower first. Each needs a variable. There are
/// none if the piece is not one that gains by them.
pub(super) fn list(problem: &Problem, budget: &mut Budget) -> Result<Vec<(u32, u32)>, Limit> {
    let graph = &problem.graph;
    if !problem.reversible || problem.len() <= 2 || graph.most_moves() > MOST_MOVES {
        return Ok(Vec::new());
    }
    Ok(Adjacency::new(graph, graph.area(), &|index| index as u32, budget)?.edges()?)
}

pub(super) fn add(
    problem: &Problem,
    candidates: &Candidates,
    pairs: &[(u32, u32)],
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    // For each square, its neighbours and the links to them.
    let mut links = budget.table(graph.area(), |_| [None; MOST_MOVES])?;
    sat.focus = sat.len() - pairs.len();
    for (&(from, to), variable) in pairs.iter().zip(sat.focus..) {
        for (here, there) in [(from as usize, to), (to as usize, from)] {
            links[here].rotate_right(1);
            links[here][0] = Some((there, Literal::new(variable, true)));
        }
    }
    let holds = |variable| Literal::new(variable, true);
    let mut clause = Vec::new();

    // A square has exactly two links, and being an end of an open tour counts as one.
    let ends = if problem.is_closed() { [None; 2] } else { [Some(0), Some(ranks - 1)] };
    let mut all = Vec::new();
    for index in graph.indices() {
        budget.work(MOST_MOVES)?;
        all.clear();
        all.extend(links[index].iter().flatten().map(|link| link.1));
        all.extend(ends.iter().filter_map(|&rank| candidates.find(rank?, index)).map(holds));
        for (nth, &one) in all.iter().enumerate() {
            clause.clear();
            clause.extend(all.iter().filter(|&&other| other != one));
            sat.add(&clause)?;
            for (earlier, &second) in all[..nth].iter().enumerate() {
                all[..earlier].iter().try_for_each(|&third| sat.add(&[!one, !second, !third]))?;
            }
        }
    }

    // Each square's candidates for the ranks beside the one in hand, or something stale.
    let mut latest = budget.table(graph.area(), |_| [usize::MAX; 2])?;
    // A square that is linked to a number has the one before or the one after.
    for rank in 0..ranks {
        let beside =
            problem.ranks_beside(rank).map(|rank| rank.map_or(0..0, |at| candidates.of(at)));
        for side in 0..2 {
            beside[side].clone().for_each(|nth| latest[candidates.node(nth)][side] = nth);
        }
        for variable in candidates.of(rank) {
            budget.work(1)?;
            for &(other, link) in links[candidates.node(variable)].iter().flatten() {
                clause.clear();
                clause.extend([!holds(variable), !link]);
                let there = latest[other as usize].into_iter().zip(&beside);
                let there = there.filter(|(nth, of_rank)| of_rank.contains(nth));
                clause.extend(there.map(|(nth, _)| holds(nth)));
                sat.add(&clause)?;
            }
        }
    }
    Ok(())
}
