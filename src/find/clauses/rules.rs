//! The clauses for a board's links and waypoints. Their number is linear in the candidates.
//!
//! A number on a linked square implies the number before or after it on the other. For the order,
//! each candidate of a waypoint has one more variable, which says that the waypoint has that number
//! or a lower one. The candidates settle those variables, so no tour is met twice.

use super::candidates::Candidates;
use crate::error::Limit;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::Budget;
use crate::sat::{Literal, Sat};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Placement {
    index: u32,
    rank: u32,
    variable: u32,
}

impl Placement {
    fn holds(self) -> Literal {
        Literal::new(self.variable as usize, true)
    }
}

/// The candidates on the squares that the rules name, sorted.
pub(super) struct RuledSquares(Vec<Placement>);

impl RuledSquares {
    pub fn new(
        problem: &Problem,
        candidates: &Candidates,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let linked = problem.links().pairs().flat_map(<[usize; 2]>::from);
        let mut named = linked.chain(problem.waypoints().inner().iter().copied()).peekable();
        let mut placements = Vec::new();
        if named.peek().is_none() {
            return Ok(Self(placements));
        }
        let mut is_named: Vec<bool> = memory::zeroed(problem.graph.area())?;
        named.for_each(|index| is_named[index] = true);
        for rank in 0..candidates.ranks() {
            budget.pass(candidates.span(rank).len())?;
            for variable in candidates.span(rank) {
                let (index, rank) = (candidates.squares[variable], rank as u32);
                if is_named[index as usize] {
                    placements.try_push(Placement { index, rank, variable: variable as u32 })?;
                }
            }
        }
        memory::sort_by_key(&mut placements, |placed| (0, placed.index))?;
        Ok(Self(placements))
    }

    /// One square's candidates, in order of rank.
    fn on(&self, index: usize) -> &[Placement] {
        let first = |index| self.0.partition_point(|placed| (placed.index as usize) < index);
        &self.0[first(index)..first(index + 1)]
    }

    /// The variables to set aside.
    pub fn variables(&self, problem: &Problem) -> usize {
        problem.waypoints().inner().iter().map(|&index| self.on(index).len()).sum()
    }

    pub fn add(
        &self,
        problem: &Problem,
        first_variable: usize,
        sat: &mut Sat,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for (one, other) in problem.links().pairs() {
            add_link(problem, self.on(one), self.on(other), sat, budget)?;
            add_link(problem, self.on(other), self.on(one), sat, budget)?;
        }
        let (mut previous, mut first) = (None, first_variable);
        for &index in problem.waypoints().inner() {
            let waypoint = Waypoint { placements: self.on(index), first };
            waypoint.define(sat, budget)?;
            if let Some(previous) = previous {
                waypoint.follow(previous, sat, budget)?;
            }
            (previous, first) = (Some(waypoint), first + waypoint.placements.len());
        }
        Ok(())
    }
}

fn add_link(
    problem: &Problem,
    here: &[Placement],
    there: &[Placement],
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (ranks, mut clause) = (problem.len() as u32, Vec::new());
    // Two squares are consecutive whatever their numbers.
    if ranks == 2 {
        return Ok(());
    }
    for placed in here {
        budget.work(1)?;
        let beside = if problem.is_closed() {
            [(placed.rank + ranks - 1) % ranks, (placed.rank + 1) % ranks]
        } else {
            [placed.rank.wrapping_sub(1), placed.rank + 1]
        };
        let find = |rank| there.binary_search_by_key(&rank, |other| other.rank).ok();
        clause.clear();
        clause.push(!placed.holds());
        clause.extend(beside.into_iter().filter_map(find).map(|nth| there[nth].holds()));
        sat.add(&clause)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Waypoint<'a> {
    placements: &'a [Placement],
    /// The first of its own variables.
    first: usize,
}

impl Waypoint<'_> {
    /// Says that one of the first `count` placements holds. With none, that cannot be said.
    fn among_first(self, count: usize) -> Option<Literal> {
        Some(Literal::new(self.first + count.checked_sub(1)?, true))
    }

    fn define(self, sat: &mut Sat, budget: &mut Budget) -> Result<(), Limit> {
        for (nth, placed) in self.placements.iter().enumerate() {
            budget.work(1)?;
            let so_far = Literal::new(self.first + nth, true);
            sat.add(&[!placed.holds(), so_far])?;
            if let Some(earlier) = self.among_first(nth) {
                sat.add(&[!earlier, so_far])?;
                sat.add(&[!so_far, earlier, placed.holds()])?;
            } else {
                sat.add(&[!so_far, placed.holds()])?;
            }
        }
        Ok(())
    }

    /// If this waypoint has been met by some rank, the `previous` one has been met before it.
    fn follow(self, previous: Self, sat: &mut Sat, budget: &mut Budget) -> Result<(), Limit> {
        for (nth, placed) in self.placements.iter().enumerate() {
            budget.work(1)?;
            let so_far = Literal::new(self.first + nth, true);
            let lower = previous.placements.partition_point(|other| other.rank < placed.rank);
            match previous.among_first(lower) {
                Some(met) => sat.add(&[!so_far, met])?,
                None => sat.add(&[!so_far])?,
            }
        }
        Ok(())
    }
}
