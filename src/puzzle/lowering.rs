//! Brings a draft's rating within range. More clues lower it, and nothing here can raise it.

use super::draft::Draft;
use super::judging;
use super::miss::{Miss, Stop};
use super::rating::{rating, turns};
use crate::grade::Grade;
use crate::memory::{self, TryPush};
use crate::run::{Budget, unless_refuted};

/// It gives up once so many clues have each lowered the grade, or passed the cap.
const MOST_REFUSED_CLUES: usize = 16;

/// Gives back clues that leave the `grade` as it is, while the rating is too high.
pub(super) fn meet_the_rating(
    draft: &mut Draft,
    grade: Grade,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let ([low, high], shape) = (draft.demands.recipe.rating, &draft.shape);
    let (squares, links) = (shape.len(), shape.links().pairs().count());
    let turns = turns(draft.tour, shape.is_closed());
    let rated = |draft: &Draft| rating(squares, draft.shown().count() + links, turns, grade);

    let mut is_chosen = memory::zeroed::<bool>(shape.graph.area())?;
    draft.chosen.iter().for_each(|&orbit| is_chosen[orbit] = true);
    let mut spare = memory::collected(draft.optional.iter().copied().filter(|&at| !is_chosen[at]))?;
    // One stays back, so that the player has something to do.
    spare.pop();
    // Each try grades the whole board, so the clues go back in batches that double while they pass.
    let (mut batch, mut refused) = (1, 0);
    while rated(draft) > high && refused < MOST_REFUSED_CLUES && !spare.is_empty() {
        let known = draft.chosen.len();
        while draft.chosen.len() < known + batch
            && rated(draft) > high
            && let Some(orbit) = spare.pop()
        {
            draft.chosen.try_push(orbit)?;
        }
        if !draft.has_too_many_clues()
            && unless_refuted(judging::grade(draft, None, budget))?.is_some()
        {
            batch *= 2;
        } else if batch > 1 {
            spare.extend(draft.chosen.drain(known..));
            batch = 1;
        } else {
            draft.chosen.pop();
            refused += 1;
        }
    }
    let nearest = rated(draft);
    match nearest.abs_diff(nearest.clamp(low, high)) {
        0 => Ok(()),
        by => Err(Miss::Rating(by, nearest).into()),
    }
}
