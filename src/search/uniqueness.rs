//! Whether a puzzle has exactly one solution.

use super::parts::{self, Part};
use super::plan::{self, First};
use super::{direction, mixing};
use crate::board::Tour;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::run::{Budget, Halt};

/// The solutions of a puzzle that has any, from [`Search::uniqueness`](crate::Search::uniqueness).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uniqueness {
    /// This is the only solution.
    Unique(Tour),
    /// These are two solutions, and there may be more.
    Ambiguous(Tour, Tour),
}

pub(super) fn settle(
    mut problem: Problem,
    part: Part,
    mixed: bool,
    budget: &mut Budget,
) -> Result<Uniqueness, Halt> {
    let starts = parts::prepare(&mut problem, part, Strategy::Auto, budget)?;
    let is_a_loop = problem.has_any_start();
    if is_a_loop {
        starts.fix_start(&mut problem);
    }
    let problem = &problem;
    let First { tour, listing } = mixing::first(problem, mixed, budget)?;
    let has_twin = is_a_loop && problem.reversible;
    let twin = has_twin.then(|| direction::turned(problem, &tour, budget)).transpose()?;
    let mut listing = match listing {
        Some(listing) => listing,
        None => plan::list(problem, Strategy::Auto, Some(tour.try_clone()?), budget)?,
    };
    while let Outcome::Found(other) = listing.run(budget, u64::MAX)? {
        if other != tour && twin.as_ref() != Some(&other) {
            return Ok(Uniqueness::Ambiguous(tour, other));
        }
    }
    // The only solution does not depend on the seed, so nor may its direction.
    Ok(Uniqueness::Unique(match twin {
        Some(twin) if !direction::is_forwards(problem, &tour, budget)? => twin,
        _ => tour,
    }))
}
