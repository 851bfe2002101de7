//! Adds walls at random, where they leave the solution alone.

use super::recipe::Recipe;
use crate::board::Tour;
use crate::graph::Adjacency;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Limit, Random};
use crate::symmetry::Transform;
use alloc::vec::Vec;

/// The same question with the recipe's walls, of which `tour` is still a solution.
///
/// It fills at most half of the places for a wall, rounded up, or the puzzle would be a corridor.
pub(super) fn add(
    problem: &Problem,
    tour: &Tour,
    Recipe { most_walls, symmetries, .. }: Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Problem, Limit> {
    if most_walls == 0 {
        return Ok(problem.clone());
    }
    let (graph, symmetric) = (&problem.graph, symmetries.has(Transform::HALF_TURN));
    let mut places = places(problem, tour, budget)?;
    let room = most_walls.min(places.len().div_ceil(2));
    let turned = |index: u32| graph.image(Transform::HALF_TURN, index as usize) as u32;
    let twin =
        |place: (u32, u32)| if symmetric { (turned(place.1), turned(place.0)) } else { place };
    let is_free = |place| places.binary_search(&place).is_ok();
    let has_a_twin = |&place: &_| place <= twin(place) && is_free(twin(place));
    places = memory::collected(places.iter().copied().filter(has_a_twin))?;
    random.shuffle(&mut places);

    let mut rules = graph.rules().clone();
    let mut added = 0;
    for place in places {
        let walls = if place == twin(place) { 1 } else { 2 };
        if added + walls <= room {
            added += walls;
            for (one, other) in [place, twin(place)] {
                let (one, other) = (graph.square(one as usize), graph.square(other as usize));
                rules.edit(|rules| rules.walls.insert(one, other));
            }
        }
    }
    let mut walled = Problem { graph: graph.with_rules(rules)?, ..problem.clone() };
    walled.examine(budget)?;
    Ok(walled)
}

/// The steps of the piece that the solution neither takes nor slides through, sorted.
fn places(problem: &Problem, tour: &Tour, budget: &mut Budget) -> Result<Vec<(u32, u32)>, Limit> {
    let graph = &problem.graph;
    let mut taken = Vec::new();
    for (from, to) in problem.moves_of(tour, budget)? {
        budget.pass(graph.most_moves())?;
        for (low, high) in graph.steps_of_move(from as usize, to as usize) {
            taken.try_push((low as u32, high as u32))?;
        }
    }
    taken.sort_unstable();
    let moves = Adjacency::new(&graph.shortened(1)?, graph.area(), &|index| index as u32, budget)?;
    let mut steps = moves.edges()?;
    steps.sort_unstable();
    steps.retain(|step| taken.binary_search(step).is_err());
    Ok(steps)
}
