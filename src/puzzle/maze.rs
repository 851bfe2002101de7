//! Lets walls stand in for clues: puts up every wall, and takes down those that can go.
//!
//! A wall comes down together with those that it would leave lone, so the rest stay in runs. Each
//! try solves the board afresh, so the time is at least quadratic in the squares.

use super::draft::Draft;
use super::judging;
use super::miss::{Miss, Stop};
use super::walls::Walls;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Random, unless_refuted};
use alloc::vec;

/// The draft's shape, with the walls that its clues need.
pub(super) fn walled(
    draft: &Draft,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Problem, Stop> {
    let (question, recipe) = (draft.problem()?, draft.demands.recipe);
    let ladder = draft.ladder(&question);
    let finish = |walls: &Walls, budget: &mut Budget| {
        judging::finish(&walls.problem(budget)?, ladder, recipe.grade, budget)
    };
    let mut walls = Walls::new(&question, draft.tour, recipe.symmetries, budget)?;
    let mut order = walls.in_random_order(random)?;
    for &place in &order {
        walls.set(place, true);
    }
    finish(&walls, budget)?;
    // Those that are lone already can nearly always go, while all the others stand.
    memory::sort_by_key(&mut order, |&place| (0, u32::from(!walls.is_lone(place))))?;
    for place in order {
        if !walls.is_up(place) {
            continue;
        }
        walls.set(place, false);
        let mut down = vec![place];
        for next in memory::collected(walls.touching(place))? {
            if walls.is_lone(next) {
                walls.set(next, false);
                down.try_push(next)?;
            }
        }
        if unless_refuted(finish(&walls, budget))?.is_none() {
            for place in down {
                walls.set(place, true);
            }
        }
    }
    if walls.count > recipe.most_walls {
        Err(Miss::Walls(walls.count))?;
    }
    Ok(Problem { constraints: draft.shape.constraints.clone(), ..walls.problem(budget)? })
}
