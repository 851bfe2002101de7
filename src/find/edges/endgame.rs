//! Lists the cycles under one node of the search, once few nodes need a link and cycles are plenty.
//!
//! It branches on the end of a path, with one side for each of its edges, and follows up what is
//! forced in a [`Position`]. Where a side has long been barren, it puts the position to the
//! [`filter`]. Setting up takes a pass over the ring.

use super::fragments::Fragments;
use super::position::{Neighbours, PLACES, Position, Sequel};
use super::{FILTER_STEPS_A_NODE, filter};
use crate::error::Limit;
use crate::find::Outcome;
use crate::memory;
use crate::problem::Network;
use crate::run::Budget;
use alloc::vec::Vec;

/// A position, and the choices that are still to be tried at one of its places.
#[derive(Clone, Copy, Debug)]
struct Branch {
    position: Position,
    place: usize,
    untried: u64,
    /// The step count when the last choice was made.
    steps: u64,
    /// The share of the whole tree that the untried choices stand for.
    share: f64,
}

#[derive(Debug)]
pub(super) struct Endgame {
    /// The node at each place.
    nodes: [u32; PLACES],
    neighbours: Neighbours,
    outset: Position,
    branches: Vec<Branch>,
    /// The links of every node of the ring, as [`Fragments::links`] has them.
    links: Vec<[u32; 2]>,
    /// The step count at the last cycle.
    fruitful: u64,
}

impl Endgame {
    /// Takes over from `fragments` that have nothing forced, and stand for `share` of the tree.
    /// `None` if they make no [`Position`].
    pub fn new(
        fragments: &Fragments,
        share: f64,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        // No fewer nodes than this need a link.
        if fragments.links_to_go() > PLACES {
            return Ok(None);
        }
        budget.pass(fragments.nodes())?;
        let needy = (0..fragments.nodes()).filter(|&node| fragments.need(node) > 0);
        let needy = memory::collected(needy.map(|node| node as u32))?;
        let mut nodes = [0; PLACES];
        let Some(used) = nodes.get_mut(..needy.len()) else { return Ok(None) };
        used.copy_from_slice(&needy);
        let Some((outset, neighbours)) = Position::new(fragments, &needy) else { return Ok(None) };

        let (place, steps) = (outset.tightest(), budget.steps());
        let untried = outset.choices(place, &neighbours);
        let mut branches = memory::with_capacity(fragments.links_to_go())?;
        branches.push(Branch { position: outset, place, untried, steps, share });
        let links = memory::copied(fragments.links())?;
        Ok(Some(Self { nodes, neighbours, outset, branches, links, fruitful: steps }))
    }

    /// The links of the last cycle.
    #[inline]
    pub fn links(&self) -> &[[u32; 2]] {
        &self.links
    }

    /// The share of the whole tree that it has yet to explore.
    pub fn unfinished(&self) -> f64 {
        self.branches.iter().map(|branch| branch.share).sum()
    }

    /// Runs to the next cycle, or until the budget has counted `until` steps. The `fragments` must
    /// be as they were at the outset, and are left so.
    #[inline]
    pub fn next_cycle(
        &mut self,
        fragments: &mut Fragments,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Outcome<()>, Limit> {
        let worth_filtering = FILTER_STEPS_A_NODE * self.links.len() as u64;
        while budget.steps() < until {
            let Some(&Branch { steps, .. }) = self.branches.last() else {
                return Ok(Outcome::Done);
            };
            let barren = (self.fruitful <= steps) & (budget.steps() - steps > worth_filtering);
            if barren && self.is_refuted(fragments, budget)? {
                self.branches.pop();
                continue;
            }
            let (is_cycle, links) = descend(self, budget.steps());
            budget.spend(links)?;
            if is_cycle {
                self.fruitful = budget.steps();
                return Ok(Outcome::Found(()));
            }
        }
        Ok(Outcome::Paused)
    }

    /// Whether the filter finds that the position of the last branch has no cycle.
    #[cold]
    fn is_refuted(&self, fragments: &mut Fragments, budget: &mut Budget) -> Result<bool, Limit> {
        let Some(Branch { position, .. }) = self.branches.last() else { return Ok(false) };
        let mark = fragments.mark();
        let is_open = self.nodes.iter().enumerate().all(|(place, &node)| {
            let made = &self.links[node as usize][position.need(place)..self.outset.need(place)];
            made.iter().all(|&to| to < node || fragments.link(node as usize, to as usize))
        });
        let is_refuted = !is_open || filter::refute(fragments, budget)?.is_some();
        fragments.undo(mark);
        Ok(is_refuted)
    }
}

/// Takes the first choice at each branch, down to a cycle or a dead end. Gives whether it is a
/// cycle, and the number of links made.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+bmi1+bmi2")))]
fn descend(endgame: &mut Endgame, steps: u64) -> (bool, usize) {
    let Endgame { nodes, neighbours, branches, links: table, .. } = endgame;
    let Some(Branch { mut position, mut place, mut untried, mut share, .. }) = branches.pop()
    else {
        return (false, 0);
    };
    let (table, mut links) = (&mut table[..], 0);
    // A link is written down just before it is made.
    let mut note = |position: &Position, one: usize, other: usize| {
        let [near, far] = [one, other].map(|place| nodes[place % PLACES]);
        table[near as usize][usize::from(position.is_untouched(one))] = far;
        table[far as usize][usize::from(position.is_untouched(other))] = near;
    };
    loop {
        let to = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        if untried != 0 {
            share /= 2.0;
            branches.push(Branch { position, place, untried, steps, share });
        }
        links += 1;
        note(&position, place, to);
        match position.link(place, to, neighbours) {
            Sequel::Open => {}
            Sequel::Stuck => return (false, links),
            Sequel::Closing(first, last) => {
                note(&position, first, last);
                return (true, links + 1);
            }
        }
        if let Some(forced) = position.forced() {
            place = forced;
            let choices = position.choices(place, neighbours);
            untried = choices & choices.wrapping_neg();
        } else {
            place = position.tightest();
            untried = position.choices(place, neighbours);
        }
    }
}
