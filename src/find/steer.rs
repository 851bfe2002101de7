//! Bends a tour until it passes through givens that are far apart, and meets waypoints in order.
//!
//! Two changes keep a tour whole: reversing a stretch, and cutting out a loop to put it back
//! elsewhere. Random ones are taken when they bring the givens no further from their ranks, and now
//! and then when they do. A waypoint counts as far as it comes before the previous one, and no
//! change cuts a link. It may fail, which proves nothing. Memory is linear in the board.

use crate::board::Tour;
use crate::memory;
use crate::problem::{Network, Problem, Ring};
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

/// Moving this many places costs about as much as proposing a change.
const PLACES_A_STEP: usize = 32;

/// Each further unit of loss is accepted `2^this` times less often, down to once in `LOSS_ODDS`. A
/// readier walk escapes a dead end sooner, and wanders further from the givens.
const HALVINGS_A_LOSS: u32 = 4;
const LOSS_ODDS: usize = 1 << 24;

/// Edge `i` joins places `i` and `i + 1` of the line.
#[derive(Clone, Copy)]
enum Change {
    /// Reverses the places between two edges.
    Reverse([usize; 2]),
    /// Takes out the loop between two edges, opens it before place `entry`, and puts it, perhaps
    /// turned round, into edge `into`.
    Move { edges: [usize; 2], entry: usize, turned: bool, into: usize },
}

impl Change {
    /// The first and the last place that it touches.
    fn extent(self) -> (usize, usize) {
        match self {
            Self::Reverse([low, high]) => (low + 1, high),
            Self::Move { edges: [low, high], into, .. } => (low.min(into) + 1, high.max(into)),
        }
    }

    /// The edges that it cuts, some perhaps twice.
    fn cuts(self) -> [usize; 4] {
        match self {
            Self::Reverse([low, high]) => [low, high, low, high],
            Self::Move { edges: [low, high], entry, into, .. } => [low, high, entry - 1, into],
        }
    }

    /// Where a place within the extent goes.
    fn image(self, place: usize) -> usize {
        match self {
            Self::Reverse([low, high]) => low + 1 + high - place,
            Self::Move { edges: [low, high], entry, turned, into } => {
                let length = high - low;
                if place <= low {
                    return place + length;
                } else if place > high {
                    return place - length;
                }
                let along = (place + length - entry) % length;
                let begin = if into < low { into + 1 } else { into + 1 - length };
                begin + if turned { length - 1 - along } else { along }
            }
        }
    }
}

struct Line<'a> {
    ring: &'a Ring,
    /// The tour between two nodes that never move: the terminals, or the first given twice.
    nodes: Vec<u32>,
    places: Vec<u32>,
    /// Each given's square, and the place where it belongs.
    goals: Vec<(usize, usize)>,
    /// Those between the first and the last, which are among the givens.
    waypoints: &'a [usize],
    /// Scratch: the nodes that a change moves.
    scratch: Vec<u32>,
}

/// `walk` is a cycle of `ring`, which is `problem` with no givens but its ends or its first.
pub(crate) fn attempt(
    problem: &Problem,
    ring: &Ring,
    walk: &[u32],
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let mut line = Line::new(problem, ring, walk)?;
    let mut misfit = line.misfit(|place| place);
    while misfit > 0 {
        if budget.steps() >= until {
            return Ok(None);
        }
        budget.spend(1 + (line.targets() + ring.graph().most_moves()) / ITEMS_A_STEP)?;
        let Some(change) = line.propose(random, budget)? else { continue };
        if change.cuts().into_iter().any(|edge| line.is_required(edge)) {
            continue;
        }
        let (first, last) = change.extent();
        let moved =
            |place| if (first..=last).contains(&place) { change.image(place) } else { place };
        let after = line.misfit(moved);
        let tolerance = u64::from(random.below(LOSS_ODDS).trailing_zeros() / HALVINGS_A_LOSS);
        // A change that gains nothing is taken less often the more it costs to make.
        if after < misfit
            || (after <= misfit + tolerance && random.below(last - first + 1) < PLACES_A_STEP)
        {
            budget.spend((last - first) / PLACES_A_STEP)?;
            line.apply(change);
            misfit = after;
        }
    }
    let has_ends = ring.terminals().is_some();
    let squares = &line.nodes[usize::from(has_ends)..line.nodes.len() - 1];
    let cut = if has_ends { 0 } else { squares.len() - problem.givens()[0].rank };
    Ok(Some(problem.tour(squares[cut..].iter().chain(&squares[..cut]).copied(), budget)?))
}

impl<'a> Line<'a> {
    fn new(problem: &'a Problem, ring: &'a Ring, walk: &[u32]) -> Result<Self, Limit> {
        let terminals = ring.terminals().map(|pair| pair.map(|node| Some(node as u32)));
        let [before, after] = terminals.unwrap_or([None, Some(walk[0])]);
        let mut nodes =
            memory::collected(before.into_iter().chain(walk.iter().copied()).chain(after))?;
        let first = problem.givens()[0];
        let is_dark = |index| ring.problem.is_dark(index);
        if !problem.is_closed() && is_dark(walk[first.rank] as usize) != is_dark(first.index) {
            nodes.reverse();
        }
        let mut places: Vec<u32> = memory::zeroed(ring.nodes())?;
        for (place, &node) in nodes.iter().enumerate().rev() {
            places[node as usize] = place as u32;
        }
        let place_of = |rank| if before.is_some() { rank + 1 } else { rank - first.rank };
        let goals = problem.givens().iter().map(|given| (given.index, place_of(given.rank)));
        let goals = memory::collected(goals)?;
        let scratch = memory::with_capacity(ring.nodes())?;
        Ok(Self { ring, nodes, places, goals, waypoints: problem.waypoints().inner(), scratch })
    }

    fn place(&self, node: usize) -> usize {
        self.places[node] as usize
    }

    /// The givens and the waypoints.
    fn targets(&self) -> usize {
        self.goals.len() + self.waypoints.len()
    }

    /// How far they would be from their places in all, if each place were `moved`.
    fn misfit(&self, moved: impl Fn(usize) -> usize) -> u64 {
        let place = |index| moved(self.place(index));
        let astray = self.goals.iter().map(|&(index, goal)| place(index).abs_diff(goal));
        let early =
            self.waypoints.windows(2).map(|leg| place(leg[0]).saturating_sub(place(leg[1])));
        astray.chain(early).map(|places| places as u64).sum()
    }

    fn is_required(&self, edge: usize) -> bool {
        self.ring.is_required(self.nodes[edge] as usize, self.nodes[edge + 1] as usize)
    }

    fn adjacent(&self, one: usize, other: usize) -> bool {
        self.ring.adjacent(self.nodes[one] as usize, self.nodes[other] as usize)
    }

    /// The place of a random neighbour.
    fn beside(
        &self,
        place: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Limit> {
        let neighbours = self.ring.adjacent_to(self.nodes[place] as usize, budget)?;
        Ok(random.pick(neighbours).map(|node| self.place(node)))
    }

    fn edges(&self) -> usize {
        self.nodes.len() - 1
    }

    /// A place at a random distance, on any scale, from one of the givens or the waypoints.
    fn near_a_target(&self, random: &mut Random) -> Option<usize> {
        let scale = 2 << random.below(self.edges().ilog2() as usize + 2);
        let nth = random.below(self.targets());
        let target = match nth.checked_sub(self.goals.len()) {
            Some(nth) => self.waypoints[nth],
            None => self.goals[nth].0,
        };
        let near = self.place(target) + random.below(2 * scale);
        near.checked_sub(scale).filter(|place| (1..self.edges()).contains(place))
    }

    /// An edge at each of two places, the lower first.
    fn edges_at(&self, here: usize, there: usize, random: &mut Random) -> Option<[usize; 2]> {
        let low = here.min(there).checked_sub(random.below(2))?;
        let high = here.max(there) - random.below(2);
        (low < high && high < self.edges()).then_some([low, high])
    }

    /// A random change that keeps the tour whole. Most draws give none.
    fn propose(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Change>, Limit> {
        let Some(here) = self.near_a_target(random) else { return Ok(None) };
        let Some(there) = self.beside(here, random, budget)? else { return Ok(None) };
        let Some(edges @ [low, high]) = self.edges_at(here, there, random) else { return Ok(None) };
        if high - low > 1 && self.adjacent(low, high) && self.adjacent(low + 1, high + 1) {
            return Ok(Some(Change::Reverse(edges)));
        }
        let can_be_cut_out =
            self.adjacent(low, high + 1) && (high - low == 1 || self.adjacent(low + 1, high));
        if !can_be_cut_out {
            return Ok(None);
        }
        let entry = low + 1 + random.below(high - low);
        let exit = if entry == low + 1 { high } else { entry - 1 };
        let turned = random.below(2) == 1;
        let landing = self.beside(entry, random, budget)?;
        let Some(into) = landing.and_then(|place| place.checked_sub(turned.into())) else {
            return Ok(None);
        };
        let outside = into < low || (into > high && into < self.edges());
        let fits = outside && self.adjacent(exit, if turned { into } else { into + 1 });
        Ok(fits.then_some(Change::Move { edges, entry, turned, into }))
    }

    fn apply(&mut self, change: Change) {
        let (first, last) = change.extent();
        self.scratch.clear();
        self.scratch.extend_from_slice(&self.nodes[first..=last]);
        for (&node, place) in self.scratch.iter().zip(first..) {
            let place = change.image(place);
            (self.nodes[place], self.places[node as usize]) = (node, place as u32);
        }
    }
}
