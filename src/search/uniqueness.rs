//! Whether a puzzle has exactly one solution.

use super::Search;
use super::parts::{self, Part};
use super::plan::{self, First};
use super::{direction, mixing};
use crate::board::Tour;
use crate::find::Strategy;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Outcome, TourError};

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

impl Search {
    /// Gives a puzzle's only solution, or two of several.
    ///
    /// A closed question with no start, end, number or waypoint asks for a loop, which is one
    /// solution wherever it is entered, as in [`cycles`](Self::cycles). The cost is that of
    /// [`find`](Self::find), and then of a complete search for a second solution.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Uniqueness, Wazir};
    ///
    /// let numbrix: DynBoard = "
    ///     1 . .
    ///     . . .
    ///     . . 9"
    ///     .parse()?;
    /// assert!(matches!(Search::new(&numbrix, Wazir).uniqueness()?, Uniqueness::Ambiguous(..)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A proof that there is no solution, a limit that was reached first, or bad input.
    pub fn uniqueness(&self) -> Result<Uniqueness, TourError> {
        let (problem, mut budget) = self.begin()?;
        Ok(settle(problem, self.part, self.mixed, &mut budget)?)
    }
}
