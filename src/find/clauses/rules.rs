//! The clauses for a board's links and waypoints. Their number is linear in the candidates.
//!
//! A number on a linked square implies the number before or after it on the other. For the order,
//! each candidate of a waypoint has one more variable, which says that the waypoint has that number
//! or a lower one. The candidates settle those variables, so no tour is met twice.

use crate::problem::Problem;
use crate::run::{Budget, Limit};
use crate::sat::{Literal, Sat};
use crate::shared::candidates::Candidates;
use alloc::vec::Vec;

/// The variables to set aside, after those of the candidates.
pub(super) fn variables(problem: &Problem, candidates: &Candidates) -> usize {
    problem.waypoints().inner().iter().map(|&index| candidates.on(index).len()).sum()
}

pub(super) fn add(
    problem: &Problem,
    candidates: &Candidates,
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let holds = |variable: usize| Literal::new(variable, true);
    let on = |index| candidates.on(index).iter().map(|&candidate| candidate as usize);
    let mut clause = Vec::new();
    // Two squares are consecutive whatever their numbers.
    for (one, other) in problem.links().pairs().filter(|_| problem.len() > 2) {
        for (here, there) in [(one, other), (other, one)] {
            for candidate in on(here) {
                budget.work(1)?;
                let beside = problem.ranks_beside(candidates.rank(candidate)).into_iter();
                clause.clear();
                clause.push(!holds(candidate));
                clause.extend(beside.filter_map(|rank| candidates.find(rank?, there)).map(holds));
                sat.add(&clause)?;
            }
        }
    }

    // The previous waypoint and the first of its own variables, and the first of this one's.
    let (mut previous, mut first) = (None, candidates.len());
    for &waypoint in problem.waypoints().inner() {
        for (nth, candidate) in on(waypoint).enumerate() {
            budget.work(1)?;
            let so_far = holds(first + nth);
            sat.add(&[!holds(candidate), so_far])?;
            if nth == 0 {
                sat.add(&[!so_far, holds(candidate)])?;
            } else {
                sat.add(&[!holds(first + nth - 1), so_far])?;
                sat.add(&[!so_far, holds(first + nth - 1), holds(candidate)])?;
            }
            // If this waypoint has been met by some rank, the previous one has been met before it.
            let Some((previous, its_first)) = previous else { continue };
            let lowest = candidates.of(candidates.rank(candidate)).start as u32;
            match candidates.on(previous).partition_point(|&other| other < lowest) {
                0 => sat.add(&[!so_far])?,
                lower => sat.add(&[!so_far, holds(its_first + lower - 1)])?,
            }
        }
        (previous, first) = (Some((waypoint, first)), first + candidates.on(waypoint).len());
    }
    Ok(())
}
