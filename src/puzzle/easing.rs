//! Gives clues back until every hint of a puzzle is short.
//!
//! Thinning asks only whether the rules finish the puzzle, however long their proofs. So the puzzle
//! is then played by short hints, and wherever those run out, a square there gets its clue again.

use super::draft::{Draft, Orbit};
use crate::deduce::{Player, Solver};
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};

/// Adds to the draft's clues, and says whether that was enough. The solver has the fixed ones.
pub(super) fn ease(solver: Solver, draft: &mut Draft, budget: &mut Budget) -> Result<bool, Limit> {
    // For each square whose clue was taken away, its orbit.
    let mut spare = memory::filled(draft.shape.graph.area(), None)?;
    for &orbit in &draft.optional {
        note(&mut spare, draft, orbit, Some(orbit));
    }
    for &orbit in &draft.chosen {
        note(&mut spare, draft, orbit, None);
    }

    let (mut player, grade) = (Player::new(solver), draft.demands.recipe.grade);
    player.add(draft.clues(&draft.chosen))?;
    while !player.finishes_with_ease(grade, budget)? {
        let unfinished = player.unfinished(grade, budget)?;
        let Some(orbit) = unfinished.into_iter().find_map(|index| spare[index]) else {
            return Ok(false);
        };
        note(&mut spare, draft, orbit, None);
        player.add(draft.clues(&[orbit]))?;
        draft.chosen.try_push(orbit)?;
    }
    Ok(true)
}

fn note(spare: &mut [Option<Orbit>], draft: &Draft, orbit: Orbit, value: Option<Orbit>) {
    for clue in draft.clues(&[orbit]) {
        spare[clue.given.index] = value;
    }
}
