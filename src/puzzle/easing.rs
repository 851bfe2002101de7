//! Gives clues back until every hint of a puzzle is short.
//!
//! Thinning asks only whether the rules finish the puzzle, however long their proofs. So the puzzle
//! is then played by short hints, and wherever those run out, a square there gets its clue again.

use super::draft::{Draft, Orbit};
use crate::deduce::{Player, Solver};
use crate::grade::Grade;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// Adds to the `chosen` clues, and says whether that was enough. The solver has the fixed ones.
pub(super) fn ease(
    solver: Solver,
    draft: &Draft,
    chosen: &mut Vec<Orbit>,
    grade: Grade,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    // For each square whose clue was taken away, its orbit.
    let mut spare = memory::filled(draft.shape.graph.area(), None)?;
    let note = |spare: &mut [_], orbit: Orbit, value| {
        draft.clues(&[orbit]).for_each(|clue| spare[clue.given.index] = value);
    };
    for &orbit in &draft.optional {
        note(&mut spare, orbit, Some(orbit));
    }
    for &orbit in &*chosen {
        note(&mut spare, orbit, None);
    }

    let mut player = Player::new(solver);
    player.add(draft.clues(chosen))?;
    while !player.finishes_with_ease(grade, budget)? {
        let unfinished = player.unfinished(grade, budget)?;
        let Some(orbit) = unfinished.into_iter().find_map(|index| spare[index]) else {
            return Ok(false);
        };
        note(&mut spare, orbit, None);
        player.add(draft.clues(&[orbit]))?;
        chosen.try_push(orbit)?;
    }
    Ok(true)
}
