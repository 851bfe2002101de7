//! Gives clues back until every hint of a puzzle is short.
//!
//! Thinning asks only whether the rules finish the puzzle, however long their proofs. So the puzzle
//! is then played by short hints, and wherever those run out, a square there gets its clue again.

use super::draft::{Draft, Twins};
use crate::deduce::{Player, Solver};
use crate::grade::Grade;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// Adds to the `chosen` clues, and says whether that was enough. The solver has the fixed ones.
pub(super) fn ease(
    solver: Solver,
    draft: &Draft,
    chosen: &mut Vec<Twins>,
    grade: Grade,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    // For each square whose clue was taken away, that clue and its twin.
    let mut spare = memory::filled(draft.shape.graph.area(), None)?;
    for twins in &draft.optional {
        note(&mut spare, twins, Some(twins));
    }
    for twins in &*chosen {
        note(&mut spare, twins, None);
    }

    let mut player = Player::new(solver);
    player.add(chosen.as_flattened())?;
    while !player.finishes_with_ease(grade, budget)? {
        let unfinished = player.unfinished(grade, budget)?;
        let Some(twins) = unfinished.into_iter().find_map(|index| spare[index]) else {
            return Ok(false);
        };
        note(&mut spare, twins, None);
        player.add(twins)?;
        chosen.try_push(*twins)?;
    }
    Ok(true)
}

fn note<'a>(spare: &mut [Option<&'a Twins>], twins: &Twins, value: Option<&'a Twins>) {
    for clue in twins {
        spare[clue.given.index] = value;
    }
}
