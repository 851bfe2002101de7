//! Makes a minimal puzzle: give every number of a tour, and take back all that can go.
//!
//! The solution is unique at every stage, so a given can go exactly when no tour does without it.
//! One that had to stay is needed all the more as others go, so a single pass leaves a minimal set.

use crate::board::{DynBoard, Tour};
use crate::find::clauses;
use crate::memory::{self, TryPush};
use crate::problem::{Constraints, Given, Problem};
use crate::run::{Budget, Limit, Random};

/// A board whose only solution is `tour`. Of the givens of `problem` it has those to be `shown`,
/// and its waypoints stand for the others.
pub(crate) fn minimal(
    problem: &Problem,
    shown: &[Given],
    tour: &Tour,
    budget: &mut Budget,
) -> Result<DynBoard, Limit> {
    // Uniqueness is settled by clauses alone, so they must obey every constraint that is named
    // here.
    let Constraints { closed: _, givens: kept, links: _, waypoints: _ } = &problem.constraints;
    let path = problem.path(tour, budget)?;
    let all = budget.table(path.len(), |rank| Given { rank, index: path[rank] as usize })?;
    budget.poll()?;
    let mut added = memory::copied(&all)?;
    added.retain(|given| problem.given_at(given.rank).is_none());
    Random::new(!problem.seed).shuffle(&mut added);

    budget.poll()?;
    let mut puzzle = problem.with_givens(all);
    let mut showing = memory::collected(shown.iter().map(|given| given.index))?;
    for (settled, &given) in (kept.len()..).zip(&added) {
        budget.progress.swept = settled;
        let place = puzzle.givens().partition_point(|&other| other < given);
        puzzle.constraints.givens.remove(place);
        if clauses::has_tour_without(&puzzle, given, tour, budget)? {
            puzzle.constraints.givens.insert(place, given);
            showing.try_push(given.index)?;
        }
    }
    Ok(DynBoard::showing(tour, showing.into_iter())?)
}
