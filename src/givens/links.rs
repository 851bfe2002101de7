//! More clauses for a piece with few moves, over one variable for each pair of squares that the
//! tour may link.
//!
//! They add no tour and remove none. But "these squares are linked" holds whatever their numbers,
//! so one learned clause can say what would otherwise be learned again for each number.

use super::candidates::Candidates;
use super::clauses::Literal;
use super::sat::Sat;
use crate::error::Limit;
use crate::memory;
use crate::problem::{Budget, Problem};
use alloc::vec::Vec;
use core::ops::Range;

/// With more moves than this, the clauses cost more than they save.
const MOST_MOVES: usize = 4;
const ABSENT: u32 = u32::MAX;

/// The variables to set aside after the candidates': one for each square and each move from it to
/// a later square. None if the piece is not one that gains by them.
pub(super) fn variables(problem: &Problem) -> usize {
    let graph = &problem.graph;
    let gains = problem.reversible && problem.len() > 2 && graph.most_moves() <= MOST_MOVES;
    let mut links = 0;
    for from in graph.indices().take_while(|_| gains) {
        graph.each_move(from, |to| links += usize::from(to > from));
    }
    links
}

pub(super) fn add(
    problem: &Problem,
    candidates: &Candidates,
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    // For each square, its neighbours and the links to them.
    let mut links = memory::filled(graph.size.area(), ([(0u32, Literal(0)); MOST_MOVES], 0))?;
    let mut variable = candidates.squares.len();
    sat.focus_from(variable);
    for from in graph.indices() {
        budget.work(1)?;
        graph.each_move(from, |to| {
            if to > from {
                for (here, there) in [(from, to), (to, from)] {
                    let (list, length) = &mut links[here];
                    list[*length] = (there as u32, Literal::new(variable, true));
                    *length += 1;
                }
                variable += 1;
            }
        });
    }
    let links_of = |index: usize| &links[index].0[..links[index].1];

    // For each square, its latest variable as a candidate, in the ranks before and after one.
    let mut beside = memory::filled(graph.size.area(), [ABSENT; 2])?;
    let note = |beside: &mut [[u32; 2]], spans: &[Range<usize>; 2]| {
        for (side, span) in spans.iter().enumerate() {
            span.clone().for_each(|at| beside[candidates.squares[at] as usize][side] = at as u32);
        }
    };
    let within = |latest: [u32; 2], spans: &[Range<usize>; 2]| {
        let found =
            [0, 1].map(|side| Some(latest[side] as usize).filter(|at| spans[side].contains(at)));
        found.into_iter().flatten().map(|at| Literal::new(at, true))
    };
    let mut clause = Vec::new();

    // A square has exactly two links, and being an end of an open tour counts as one.
    let ends = [0, ranks - 1].map(|rank| if problem.closed { 0..0 } else { candidates.span(rank) });
    note(&mut beside, &ends);
    let mut all = Vec::new();
    for index in graph.indices() {
        budget.work(4)?;
        all.clear();
        all.extend(links_of(index).iter().map(|link| link.1).chain(within(beside[index], &ends)));
        for (nth, &one) in all.iter().enumerate() {
            clause.clear();
            clause.extend(all.iter().filter(|&&other| other != one));
            sat.add(&clause)?;
            for (mth, &two) in all[..nth].iter().enumerate() {
                all[..mth].iter().try_for_each(|&three| sat.add(&[!one, !two, !three]))?;
            }
        }
    }

    // A square that is linked to a number has the one before or the one after.
    for rank in 0..ranks {
        let has = [problem.closed || rank > 0, problem.closed || rank + 1 < ranks];
        let spans = [0, 1].map(|side| {
            if has[side] { candidates.span([rank + ranks - 1, rank + 1][side]) } else { 0..0 }
        });
        note(&mut beside, &spans);
        for variable in candidates.span(rank) {
            budget.work(2)?;
            for &(other, link) in links_of(candidates.squares[variable] as usize) {
                clause.clear();
                clause.extend([Literal::new(variable, false), !link]);
                clause.extend(within(beside[other as usize], &spans));
                sat.add(&clause)?;
            }
        }
    }
    Ok(())
}
