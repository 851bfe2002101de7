//! More clauses for a piece with few moves, over one variable for each pair of squares that the
//! tour may link.
//!
//! They add no tour and remove none. But "these squares are linked" holds whatever their numbers,
//! so one learned clause can say what would otherwise be learned again for each number.

use super::candidates::Candidates;
use crate::error::Limit;
use crate::memory;
use crate::problem::Problem;
use crate::run::Budget;
use crate::sat::{Literal, Sat};
use alloc::vec::Vec;
use core::ops::Range;

/// With more moves than this, the clauses cost more than they save.
const MOST_MOVES: usize = 4;

/// The variables to set aside: one for each square and each move from it to a later square.
/// None if the piece is not one that gains by them.
pub(super) fn variables(problem: &Problem, budget: &mut Budget) -> Result<usize, Limit> {
    let graph = &problem.graph;
    if !problem.reversible || problem.len() <= 2 || graph.most_moves() > MOST_MOVES {
        return Ok(0);
    }
    let mut links = 0;
    for from in graph.indices() {
        for &to in graph.moves(from, budget)? {
            links += usize::from(to > from);
        }
    }
    Ok(links)
}

pub(super) fn add(
    problem: &Problem,
    candidates: &Candidates,
    first_variable: usize,
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (ranks, graph) = (problem.len(), &problem.graph);
    // For each square, its neighbours and the links to them.
    let mut links = budget.table(graph.area(), |_| [None; MOST_MOVES])?;
    let mut variable = first_variable;
    sat.focus_from(variable);
    for from in graph.indices() {
        for &to in graph.moves(from, budget)? {
            if to < from {
                continue;
            }
            for (here, there) in [(from, to), (to, from)] {
                links[here].rotate_right(1);
                links[here][0] = Some((there as u32, Literal::new(variable, true)));
            }
            variable += 1;
        }
    }
    let mut two =
        TwoRanks { candidates, spans: [0..0, 0..0], variables: memory::zeroed(graph.area())? };
    let mut clause = Vec::new();

    // A square has exactly two links, and being an end of an open tour counts as one.
    two.choose(if problem.is_closed() { [None; 2] } else { [Some(0), Some(ranks - 1)] });
    let mut all = Vec::new();
    for index in graph.indices() {
        budget.work(MOST_MOVES)?;
        all.clear();
        all.extend(links[index].iter().flatten().map(|link| link.1).chain(two.on(index)));
        for (nth, &one) in all.iter().enumerate() {
            clause.clear();
            clause.extend(all.iter().filter(|&&other| other != one));
            sat.add(&clause)?;
            for (earlier, &second) in all[..nth].iter().enumerate() {
                all[..earlier].iter().try_for_each(|&third| sat.add(&[!one, !second, !third]))?;
            }
        }
    }

    // A square that is linked to a number has the one before or the one after.
    for rank in 0..ranks {
        let before = (problem.is_closed() || rank > 0).then_some(rank + ranks - 1);
        two.choose([before, (problem.is_closed() || rank + 1 < ranks).then_some(rank + 1)]);
        for variable in candidates.span(rank) {
            budget.work(1)?;
            for &(other, link) in links[candidates.squares[variable] as usize].iter().flatten() {
                clause.clear();
                clause.extend([Literal::new(variable, false), !link]);
                clause.extend(two.on(other as usize));
                sat.add(&clause)?;
            }
        }
    }
    Ok(())
}

/// Finds the candidates of two ranks by their squares.
struct TwoRanks<'a> {
    candidates: &'a Candidates,
    spans: [Range<usize>; 2],
    /// For each square and each rank, one more than its variable, or something stale.
    variables: Vec<[u32; 2]>,
}

impl TwoRanks<'_> {
    fn choose(&mut self, ranks: [Option<usize>; 2]) {
        self.spans = ranks.map(|rank| rank.map_or(0..0, |rank| self.candidates.span(rank)));
        for (side, span) in self.spans.iter().enumerate() {
            for variable in span.clone() {
                self.variables[self.candidates.squares[variable] as usize][side] =
                    variable as u32 + 1;
            }
        }
    }

    fn on(&self, index: usize) -> impl Iterator<Item = Literal> {
        self.variables[index].into_iter().zip(&self.spans).filter_map(|(stored, span)| {
            let variable = (stored as usize).checked_sub(1)?;
            span.contains(&variable).then(|| Literal::new(variable, true))
        })
    }
}
