//! The best route among a few squares, by a breadth-first search over the set of squares visited
//! and the last of them (after Bellman, Held and Karp).
//!
//! It meets each such pair once, by its fewest visits. That is at most 2^(n-1) n steps for n
//! squares, and far fewer if they have few moves.

use super::best::Best;
use super::instance::{Goal, Instance};
use super::places::Places;
use crate::bits::members;
use crate::graph::Side;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// A set and a place must fit in one word, and a table has a word for each set.
pub(super) const MOST_NODES: usize = 24;

const NO_PARENT: u32 = u32::MAX;

/// The set in the low bits and the last place above it, and the entry that it came from.
#[derive(Clone, Copy)]
struct Entry {
    pair: u32,
    parent: u32,
}

/// Offers the best route in a `part`, which holds the given ends. False if it reached `until`.
pub(super) fn solve(
    instance: &Instance,
    part: &Places,
    best: &mut Best,
    until: u64,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let nodes = &part.nodes;
    let set_of = |moves: &[u32]| {
        moves.iter().filter_map(|&to| part.of(to)).fold(0u32, |set, place| set | 1 << place)
    };
    let moves =
        memory::collected(nodes.iter().map(|&node| set_of(instance.moves(node, Side::After))))?;
    let [start, end] = instance.ends.map(|end| part.of(end?));
    let _receipt = budget.pay(4 << nodes.len())?;
    let mut lasts_of: Vec<u32> = memory::zeroed(1 << nodes.len())?;
    let mut queue = budget.ledger.table();
    for place in (0..nodes.len() as u32).filter(|&place| start.is_none_or(|start| start == place)) {
        lasts_of[1 << place] = 1 << place;
        queue.add(Entry { pair: place << MOST_NODES | 1 << place, parent: NO_PARENT })?;
    }
    let (mut read, mut visits, mut level_end) = (0, 0, 0);
    while let Some(&Entry { pair, .. }) = queue.get(read).filter(|_| !best.is_proved()) {
        if read == level_end {
            (visits, level_end) = (visits + 1, queue.len());
        }
        budget.spend(1)?;
        if budget.steps() >= until {
            return Ok(false);
        }
        let (set, last) = (pair % (1 << MOST_NODES), pair >> MOST_NODES);
        // A cycle that may be entered anywhere is entered at its lowest place.
        let first = start.unwrap_or(set.trailing_zeros());
        let mut onward = moves[last as usize];
        let may_stop = if instance.closed {
            onward >> first & 1 == 1
        } else {
            end.is_none_or(|end| end == last)
        };
        let squares = set.count_ones() as usize;
        if may_stop && instance.goal.score(squares, visits) > best.score {
            let (mut route, mut at) = (Vec::new(), read);
            while let Some(entry) = queue.get(at) {
                route.try_push(nodes[(entry.pair >> MOST_NODES) as usize])?;
                at = entry.parent as usize;
            }
            route.reverse();
            best.offer(instance, &route, squares, budget)?;
        }
        // A walk has all the squares that the best one has, and must beat it by its repeats.
        if instance.goal == Goal::Longest || visits - squares + 1 >= best.route.len() - best.squares
        {
            onward &= !set;
        }
        if instance.closed && start.is_none() {
            onward &= u32::MAX << first;
        }
        for to in members(onward.into()) {
            let set = set | 1 << to;
            if lasts_of[set as usize] >> to & 1 == 0 {
                lasts_of[set as usize] |= 1 << to;
                queue.add(Entry { pair: (to as u32) << MOST_NODES | set, parent: read as u32 })?;
            }
        }
        read += 1;
    }
    Ok(true)
}
