//! Frees a path from a poor way through the map, by cutting out a long segment and growing another.
//!
//! A detour is taken only if it is no shorter at once, so it never leads through other rooms that
//! have yet to be filled. Here the new segment is judged only when it has been grown in full.

use super::best::Best;
use super::instance::Instance;
use super::places::mark;
use super::{detours, first};
use crate::graph::reach::Reach;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Random};

/// The new segment has this many rounds of detours.
const ROUNDS: usize = 2;

pub(super) fn attempt(
    instance: &Instance,
    best: &mut Best,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let path = instance.framed(&best.route)?;
    // The segment is often cut short by an end of the path, which may then move.
    let (middle, half) = (random.below(path.len()), 1 + random.below(path.len() / 2));
    let (from, to) = (middle.saturating_sub(half), (middle + half).min(path.len() - 1));
    if path[from] == path[to] {
        return Ok(());
    }
    let mut cut = memory::copied(&path[..=from])?;
    if path[from] != instance.hub() && path[to] != instance.hub() {
        let mut is_free = budget.table(instance.len() + 1, |_| true)?;
        mark(&mut is_free, &path[..=from], false);
        mark(&mut is_free, &path[to + 1..], false);
        is_free[path[to] as usize] = true;
        let (reach, allowed) = (&mut Reach::new(instance.len())?, |node| is_free[node as usize]);
        first::extend_to(instance, &mut cut, reach, &allowed, path[to], budget)?;
        cut.pop();
    }
    cut.try_reserve(path.len() - to).map_err(NoMemory::from)?;
    cut.extend(&path[to..]);
    let mut route = memory::copied(instance.unframed(&cut))?;
    for _ in 0..ROUNDS {
        route = detours::grown(instance, best, route, until, random, budget)?;
    }
    Ok(())
}
