//! Adds walls at random, where they leave the solution alone.

use crate::error::Limit;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Meter, Random};
use alloc::vec::Vec;

/// The same question with up to `most` more walls. `path` is the index at each rank of a solution.
///
/// It fills at most half of the places for a wall, rounded up, or the puzzle would be a corridor.
pub(super) fn add(
    problem: &Problem,
    path: &[usize],
    most: usize,
    is_symmetric: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Problem, Limit> {
    let graph = &problem.graph;
    let mut places = places(problem, path, budget)?;
    let room = most.min(places.len().div_ceil(2));
    let twin = |[one, other]: [usize; 2]| {
        if is_symmetric { [graph.half_turn(other), graph.half_turn(one)] } else { [one, other] }
    };
    let is_free = |place| places.binary_search(&place).is_ok();
    places = memory::collected(
        places.iter().copied().filter(|&place| place <= twin(place) && is_free(twin(place))),
    )?;
    random.shuffle(&mut places);

    let mut rules = graph.rules().clone();
    let mut added = 0;
    for place in places {
        let walls = if place == twin(place) { 1 } else { 2 };
        if added + walls <= room {
            added += walls;
            for [one, other] in [place, twin(place)] {
                rules.edit(|rules| rules.walls.insert(graph.square(one), graph.square(other)));
            }
        }
    }
    let mut walled = Problem { graph: graph.with_rules(rules, budget)?, ..problem.clone() };
    walled.examine(budget)?;
    Ok(walled)
}

/// The steps of the piece that the solution neither takes nor slides through, sorted.
fn places(
    problem: &Problem,
    path: &[usize],
    budget: &mut Budget,
) -> Result<Vec<[usize; 2]>, Limit> {
    let graph = &problem.graph;
    let mut taken = Vec::new();
    let closing = path.first().filter(|_| problem.is_closed());
    for (&from, &to) in path.iter().zip(path.iter().skip(1).chain(closing)) {
        budget.look_at(graph.most_moves())?;
        for (one, other) in graph.steps_of_move(from, to) {
            taken.try_push([one.min(other), one.max(other)])?;
        }
    }
    budget.sort(&mut taken)?;
    let mut steps = Vec::new();
    for from in graph.indices() {
        steps.try_reserve(graph.most_short_moves()).map_err(NoMemory::from)?;
        graph.each_short_move(from, &mut budget.survey(), |to| {
            steps.push([from.min(to), from.max(to)]);
        })?;
    }
    budget.sort(&mut steps)?;
    steps.dedup();
    steps.retain(|step| taken.binary_search(step).is_err());
    Ok(steps)
}
