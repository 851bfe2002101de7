//! The legs of a question, from each given or waypoint to the next, all the way round.

use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use alloc::vec::Vec;

/// It stands between the end of an open tour and its start.
pub(super) const ANYWHERE: u32 = u32::MAX;

/// It ends where the next begins.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: u32,
    /// The squares between its ends. Between waypoints there may be any number.
    pub length: Option<usize>,
}

/// The question has inner givens or inner waypoints, and not both.
pub(super) fn of(problem: &Problem) -> Result<Vec<Leg>, NoMemory> {
    let (givens, waypoints) = (problem.givens(), problem.waypoints());
    let (mut legs, mut numbered) = (Vec::new(), givens);
    if waypoints.has_inner() {
        let all_but_the_last = &waypoints.in_order()[..=waypoints.inner().len()];
        let leg = |&index: &usize| Leg { from: index as u32, length: None };
        legs = memory::collected(all_but_the_last.iter().map(leg))?;
        numbered = &givens[1..];
    }
    for (nth, given) in numbered.iter().enumerate() {
        let next = numbered.get(nth + 1).copied().or(problem.first_given_again());
        let length = next.map_or(problem.len(), |next| next.rank) - given.rank - 1;
        legs.try_push(Leg { from: given.index as u32, length: Some(length) })?;
    }
    if !problem.is_closed() {
        legs.try_push(Leg { from: ANYWHERE, length: Some(givens[0].rank) })?;
    }
    Ok(legs)
}
