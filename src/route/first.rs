//! A first route, along the legs of the outline.
//!
//! For `longest` each leg is only a shortest path, which the other methods lengthen. A walk always
//! goes to the nearest square of its stage that it has not visited. Of those that are equally near,
//! it leaves to the last one that leads on to the next room of its line, and otherwise follows
//! Warnsdorff's rule. On a tree, that is the best walk.

use super::instance::{Goal, Instance};
use super::rooms::Rooms;
use crate::graph::Side;
use crate::graph::reach::Reach;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The route, and its number of different squares.
pub(super) fn route(
    instance: &Instance,
    rooms: &Rooms,
    legs: &[[u32; 2]],
    budget: &mut Budget,
) -> Result<(Vec<u32>, usize), Limit> {
    let (mut reach, mut route, mut squares) = (Reach::new(instance.len())?, Vec::new(), 0);
    let mut is_visited: Vec<bool> = memory::zeroed(instance.len())?;
    let mut leads_on: Vec<bool> = memory::zeroed(instance.len())?;
    for (nth, &[entry, exit]) in legs.iter().enumerate() {
        let (stage, begin) = (rooms.stage_of[entry as usize], route.len());
        let is_here = |node: u32| rooms.stage_of[node as usize] == stage;
        route.try_push(entry)?;
        extend_to(instance, &mut route, &mut reach, &is_here, exit, budget)?;
        if instance.goal == Goal::Longest {
            continue;
        }
        for pair in route[begin..].windows(2) {
            leads_on[pair[1] as usize] =
                rooms.room_of[pair[0] as usize] != rooms.room_of[pair[1] as usize];
        }
        route.truncate(begin + 1);
        let needs_the_exit = nth + 1 < legs.len() || instance.closed || instance.ends[1].is_some();
        is_visited[exit as usize] = needs_the_exit;
        let nodes = rooms.nodes_of_stage.get(stage as usize).len();
        for _ in usize::from(needs_the_exit)..nodes {
            let is_new = |node: u32| is_here(node) && !is_visited[node as usize];
            let exits =
                |node| instance.moves(node, Side::After).iter().filter(|&&to| is_new(to)).count();
            let rank = |node| {
                is_new(node).then(|| if leads_on[node as usize] { usize::MAX } else { exits(node) })
            };
            extend(instance, &mut route, &mut reach, &is_here, &rank, budget)?;
            is_visited[route[route.len() - 1] as usize] = true;
        }
        if needs_the_exit {
            extend_to(instance, &mut route, &mut reach, &is_here, exit, budget)?;
        }
        squares += nodes;
    }
    if instance.closed {
        route.rotate_right(1);
    }
    let squares = if instance.goal == Goal::Walk { squares } else { route.len() };
    Ok((route, squares))
}

/// Goes on from the end of a route to a `target`, by a shortest path through `allowed` nodes.
pub(super) fn extend_to(
    instance: &Instance,
    route: &mut Vec<u32>,
    reach: &mut Reach,
    allowed: &dyn Fn(u32) -> bool,
    target: u32,
    budget: &mut Budget,
) -> Result<(), Limit> {
    extend(instance, route, reach, allowed, &|node| (node == target).then_some(0), budget)
}

/// Goes on from the end of a route, through the nodes that are `allowed`, to the nearest node that
/// has a `rank`. Of those that are equally near, it takes the lowest.
fn extend(
    instance: &Instance,
    route: &mut Vec<u32>,
    reach: &mut Reach,
    allowed: &dyn Fn(u32) -> bool,
    rank: &dyn Fn(u32) -> Option<usize>,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let from = route[route.len() - 1];
    reach.start_at(from as usize);
    let mut nearest = rank(from).map(|rank| (0, rank, from));
    while let Some(node) = reach.next_within(nearest.map_or(usize::MAX, |nearest| nearest.0)) {
        let onward = instance.moves(node as u32, Side::After);
        budget.read(onward.len())?;
        for &to in onward {
            if !reach.has(to as usize) && allowed(to) {
                reach.add(to as usize);
                let found = rank(to).map(|rank| (reach.moves_to(to as usize), rank, to));
                nearest = nearest.into_iter().chain(found).min();
            }
        }
    }
    let Some((moves, _, mut node)) = nearest else { return Ok(()) };
    let begin = route.len();
    // A one-way walk can have far more visits than squares, and each is to have a number.
    i32::try_from(begin + moves).map_err(|_| Limit::Memory)?;
    for left in (0..moves).rev() {
        route.try_push(node)?;
        let is_nearer = |&&back: &&u32| reach.moves_to(back as usize) == left;
        node = instance.moves(node, Side::Before).iter().find(is_nearer).copied().unwrap_or(from);
    }
    route[begin..].reverse();
    Ok(())
}
