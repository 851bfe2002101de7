//! Lists the cycles under one node of the search, once few nodes need a link and cycles are plenty.
//!
//! It branches on the end of a path, with one side for each of its edges, and follows up what is
//! forced in a [`Position`]. There the tightest end soon meets any dead end, so it does without the
//! filter. Setting up takes a pass over the ring.

use crate::memory;
use crate::problem::Network;
use crate::run::{Budget, Limit, Outcome};
use crate::shared::fragments::Fragments;
use crate::shared::position::{AfterLink, Neighbours, PLACES, Position};
use alloc::vec::Vec;

/// A position, and the choices that are still to be tried at one of its places.
#[derive(Clone, Copy)]
struct Branch {
    position: Position,
    place: usize,
    untried: u64,
    /// The share of the whole tree that they stand for.
    share: f64,
}

pub(super) struct Endgame {
    /// The node at each place.
    nodes: [u32; PLACES],
    neighbours: Neighbours,
    branches: Vec<Branch>,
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
        let Some((position, neighbours)) = Position::new(fragments, &needy) else {
            return Ok(None);
        };

        let place = position.tightest();
        let untried = position.choices(place, &neighbours);
        let mut branches = memory::with_capacity(fragments.links_to_go())?;
        branches.push(Branch { position, place, untried, share });
        Ok(Some(Self { nodes, neighbours, branches }))
    }

    /// The share of the whole tree that it has yet to explore.
    pub fn unfinished(&self) -> f64 {
        self.branches.iter().map(|branch| branch.share).sum()
    }

    /// Runs to the next cycle, or until the budget has counted `until` steps. It writes the cycle
    /// in the `fragments` that it took over from, as the links that they still need.
    pub fn next_cycle(
        &mut self,
        fragments: &mut Fragments,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Outcome<()>, Limit> {
        while budget.steps() < until {
            let Some((is_cycle, steps)) = descend(self, &mut fragments.links) else {
                return Ok(Outcome::Done);
            };
            budget.spend(steps)?;
            if is_cycle {
                return Ok(Outcome::Found(()));
            }
        }
        Ok(Outcome::Paused)
    }
}

/// Goes from the last branch down to a cycle or a dead end, by the first choice each time. Gives
/// whether it is a cycle and the number of links made, or `None` if no branch is left.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+bmi1+bmi2")))]
fn descend(endgame: &mut Endgame, links: &mut [[u32; 2]]) -> Option<(bool, usize)> {
    let Endgame { nodes, neighbours, branches } = endgame;
    let Branch { mut position, mut place, mut untried, mut share } = branches.pop()?;
    let mut made = 0;
    // A link is written down just before it is made.
    let mut note = |position: &Position, one: usize, other: usize| {
        let [near, far] = [one, other].map(|place| nodes[place % PLACES]);
        links[near as usize][usize::from(position.is_untouched(one))] = far;
        links[far as usize][usize::from(position.is_untouched(other))] = near;
    };
    loop {
        let to = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        if untried != 0 {
            share /= 2.0;
            branches.push(Branch { position, place, untried, share });
        }
        made += 1;
        note(&position, place, to);
        match position.link(place, to, neighbours) {
            AfterLink::Open => {}
            AfterLink::Stuck => return Some((false, made)),
            AfterLink::Closing(first, last) => {
                note(&position, first, last);
                return Some((true, made + 1));
            }
        }
        if let Some(forced) = position.forced() {
            // It needs all its edges, so any one will do, and the others are no choices.
            let edges = position.choices(forced, neighbours);
            (place, untried) = (forced, edges & edges.wrapping_neg());
        } else {
            place = position.tightest();
            untried = position.choices(place, neighbours);
        }
    }
}
