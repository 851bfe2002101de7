//! When each method runs, in the search for the best route: one table, and one loop.
//!
//! A tour is the best route of all, so the [schedule](super::schedule) of `find` comes first. Then
//! the loop goes down the table in rounds, as that one does.

use super::schedule::first_within;
use crate::board::Tour;
use crate::problem::Problem;
use crate::prove;
use crate::route::Goal::{self, Longest, Walk};
use crate::route::Router;
use crate::run::{Budget, Halt, Limit};

#[derive(Clone, Copy)]
enum Method {
    Find,
    Matching,
    Detours,
    Windows,
    Reorder,
    Decomposition,
    Subsets,
}

/// An exact method has a long turn, but takes little of it unless it is likely to finish.
#[rustfmt::skip]
const SCHEDULE: [(Method, &[Goal], u64); 8] = [
    // method               its goals          share
    (Method::Detours,       &[Longest],        64),
    (Method::Matching,      &[Longest, Walk],  128),
    (Method::Find,          &[Longest, Walk],  256),
    (Method::Reorder,       &[Walk],           256),
    (Method::Windows,       &[Longest],        256),
    (Method::Decomposition, &[Longest],        8192),
    (Method::Decomposition, &[Walk],           2048),
    (Method::Subsets,       &[Longest, Walk],  1 << 20),
];

/// A share is given for each square and for this many more.
const SPARE_SQUARES: u64 = 64;
/// With no limit set, `find` has so many steps for each square, and so many more.
const QUICK_STEPS: [u64; 2] = [256, 1 << 20];

/// The steps that a question takes past its first route, if it has no limit. docs/routes.md states
/// them.
fn allowance(goal: Goal, squares: u64) -> u64 {
    /// Up to here it is enough for all the subsets of 20 squares, and for most of those of 24.
    const SMALL: (u64, u64) = (24, 20_000_000);
    let of_a_path = 12_000_000 + 4000 * squares.min(50_000) + 300 * squares;
    if squares <= SMALL.0 { SMALL.1 } else { of_a_path / if goal == Walk { 2 } else { 1 } }
}

/// What `find` has made of the question.
pub(in crate::search) enum Found {
    Tour(Tour),
    NoTour,
    Unsettled,
}

/// Under a limit this is one round, so that there is soon some route to give.
pub(in crate::search) fn quick_tour(
    problem: &Problem,
    budget: &mut Budget,
) -> Result<Found, Limit> {
    let steps = QUICK_STEPS[0] * problem.len() as u64 + QUICK_STEPS[1];
    find(problem, if budget.has_a_limit() { 0 } else { steps }, budget)
}

fn find(problem: &Problem, until: u64, budget: &mut Budget) -> Result<Found, Limit> {
    match prove::ends(problem)
        .map_err(Halt::from)
        .and_then(|()| first_within(problem, until, budget))
    {
        Ok(Some(first)) => Ok(Found::Tour(first.tour)),
        Err(Halt::Impossible(_)) => Ok(Found::NoTour),
        Ok(None) | Err(Halt::Limit(Limit::Memory)) => Ok(Found::Unsettled),
        Err(Halt::Limit(limit)) => Err(limit),
    }
}

/// Goes on until the route is proved best, or the allowance or a limit comes, or `find` has a tour
/// of the `problem`. A method that lacks the memory gives way to the others.
pub(in crate::search) fn improve(
    router: &mut Router,
    problem: &Problem,
    goal: Goal,
    found: &Found,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    if matches!(found, Found::NoTour) {
        router.rule_out_a_tour(budget)?;
    }
    let squares = problem.len() as u64;
    let end =
        if budget.has_a_limit() { u64::MAX } else { budget.steps() + allowance(goal, squares) };
    let mut is_running = SCHEDULE.map(|(_, goals, _)| goals.contains(&goal));
    let mut unit = squares + SPARE_SQUARES;
    while is_running.contains(&true) {
        for (&(method, _, share), is_running) in
            SCHEDULE.iter().zip(&mut is_running).filter(|row| *row.1)
        {
            if router.is_proved() || budget.steps() >= end {
                return Ok(None);
            }
            let until = end.min(budget.steps().saturating_add(unit.saturating_mul(share)));
            let may_gain_more = match method {
                Method::Find if !budget.has_a_limit() || !router.may_be_a_tour() => Ok(false),
                Method::Find => match find(problem, until, budget)? {
                    Found::Tour(tour) => return Ok(Some(tour)),
                    Found::NoTour => router.rule_out_a_tour(budget).map(|()| false),
                    Found::Unsettled => Ok(true),
                },
                Method::Matching => router.matching(until, budget),
                Method::Detours => router.detours(until, budget),
                Method::Windows => router.windows(until, budget),
                Method::Reorder => router.reorder(until, budget),
                Method::Decomposition => router.decomposition(until, budget),
                Method::Subsets => router.subsets(until, budget),
            };
            *is_running = may_gain_more != Err(Limit::Memory) && may_gain_more?;
        }
        unit = unit.saturating_mul(2);
    }
    Ok(None)
}
