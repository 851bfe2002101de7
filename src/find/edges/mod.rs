//! The complete search that lists the cycles of a ring: decide edges, not the order of squares.
//!
//! Each branch links one edge or drops it, and [`Fragments`] follows up all that this forces, as in
//! Knuth's SSHAM. Until the first cycle, it branches first where it failed last (Gay and others'
//! conflict ordering). It runs the [`filter`] where a branch has taken long and found no cycle.
//! Where cycles are plenty and few nodes are left, the [`endgame`] takes over. Each cycle is met
//! once. Memory is linear in the moves, and time is exponential at worst.

mod endgame;

use crate::board::Tour;
use crate::find::Method;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Halt, Limit, Outcome};
use crate::shared::filter;
use crate::shared::fragments::{Fragments, Mark};
use crate::shared::presolve::presolve;
use alloc::vec::Vec;
use endgame::Endgame;
use num_bigint::BigUint;

/// The failed nodes that are kept. Each branch reads them all, and old ones seldom fail again.
const MOST_FAILED_NODES: usize = 64;

/// The filter costs about this many steps a node. Waiting that long can at worst double the time.
const FILTER_STEPS_A_NODE: u64 = 8;

/// After one side of a branch has had this many cycles, the other is worth setting up an endgame.
const FEWEST_CYCLES_FOR_AN_ENDGAME: u64 = 16;

/// An edge that has been linked, and has yet to be dropped.
struct Branch {
    node: usize,
    to: usize,
    mark: Mark,
    /// The step count and the cycle count when it was taken.
    steps: u64,
    cycles: u64,
    /// The share of the whole tree that each side stands for.
    share: f64,
}

pub(crate) struct Edges {
    ring: Ring,
    fragments: Fragments,
    branches: Vec<Branch>,
    /// Whether the current node of the tree is still to be explored.
    alive: bool,
    /// What is exploring it, if this search is not.
    endgame: Option<Endgame>,
    cycles: u64,
    /// The shares of the tree that the current node stands for, and that are finished.
    share: f64,
    finished: f64,
    /// Until there is a cycle, the nodes whose branches failed at once, the latest last.
    failed_nodes: Vec<usize>,
    /// A tour to follow on the first descent.
    guide: Option<Tour>,
    /// The last cycle, and how many of its tours have yet to be given out.
    walk: Vec<u32>,
    pending: usize,
    skips_reversals: bool,
}

impl Edges {
    /// Without a tour to `guide` it, it may fail with a proof.
    pub fn new(ring: &Ring, guide: Option<Tour>, budget: &mut Budget) -> Result<Self, Halt> {
        Ok(Self {
            ring: ring.clone(),
            fragments: presolve(ring, guide.is_some(), budget)?,
            alive: true,
            endgame: None,
            branches: memory::with_capacity(ring.nodes())?,
            cycles: 0,
            share: 1.0,
            finished: 0.0,
            failed_nodes: Vec::new(),
            guide,
            walk: memory::with_capacity(ring.problem.len())?,
            pending: 0,
            skips_reversals: false,
        })
    }

    /// Counts the cycles, or in a quotient their lifts. It gives up when the share of the tree done
    /// so far says that the whole would take more than `most` steps.
    pub fn count(mut self, most: f64, budget: &mut Budget) -> Result<Option<BigUint>, Limit> {
        // A shorter turn would judge on too little, and a longer one waste time if it is hopeless.
        let (began, turn) = (budget.steps(), (most / 1e3).clamp(1e3, 1e6) as u64);
        let (mut until, mut lifts) = (began + turn, BigUint::ZERO);
        let weights = self.ring.problem.weights.clone();
        loop {
            match self.next_cycle(budget, until)? {
                Outcome::Found(()) => {
                    if let Some(weights) = &weights {
                        budget.heavy_step(self.ring.problem.len())?;
                        self.read_the_walk();
                        lifts += weights.lifts(&self.walk);
                    }
                    continue;
                }
                Outcome::Done if weights.is_some() => return Ok(Some(lifts)),
                Outcome::Done => return Ok(Some(self.cycles.into())),
                Outcome::Paused => until = budget.steps() + turn,
            }
            let in_endgame =
                self.endgame.as_ref().map_or(0.0, |endgame| self.share - endgame.unfinished());
            let finished = self.finished + in_endgame;
            if (budget.steps() - began) as f64 > most * finished {
                budget.progress.swept = 0;
                return Ok(None);
            }
            budget.progress.swept = (finished * self.ring.problem.len() as f64) as usize;
        }
    }

    /// Runs to the next cycle, or until the budget has counted `until` steps.
    fn next_cycle(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome<()>, Limit> {
        while budget.steps() < until {
            if let Some(endgame) = &mut self.endgame {
                match endgame.next_cycle(&mut self.fragments, budget, until)? {
                    Outcome::Found(()) => {
                        self.cycles += 1;
                        return Ok(Outcome::Found(()));
                    }
                    Outcome::Done => (self.alive, self.endgame) = (false, None),
                    Outcome::Paused => break,
                }
            } else if !self.alive {
                self.finished += self.share;
                self.share = 0.0;
                let Some(branch) = self.branches.pop() else { return Ok(Outcome::Done) };
                self.take_other_side(&branch, budget)?;
            } else if self.fragments.is_cycle() {
                (self.alive, self.guide) = (false, None);
                self.cycles += 1;
                self.failed_nodes.clear();
                return Ok(Outcome::Found(()));
            } else {
                let failed = self.failed_nodes.iter().rfind(|&&node| self.fragments.need(node) > 0);
                let node = failed.copied().unwrap_or_else(|| self.fragments.tightest());
                let to = self.first_choice(node);
                self.share /= 2.0;
                let Self { cycles, share, .. } = *self;
                let (mark, steps) = (self.fragments.mark(), budget.steps());
                self.branches.push(Branch { node, to, mark, steps, cycles, share });
                // With no link to start from, or at a terminal, choosing reads every square.
                let everywhere = self.branches.len() == 1 || self.ring.is_terminal(node);
                let read = if everywhere { self.ring.nodes() } else { self.fragments.most_moves };
                budget.heavy_step(read)?;
                self.alive = self.fragments.link(node, to);
                self.follow_up(node, false, budget)?;
            }
        }
        Ok(Outcome::Paused)
    }

    fn read_the_walk(&mut self) {
        self.walk.clear();
        let links = &self.fragments.links;
        self.walk.extend(self.ring.walk(|node| links[node]));
    }

    fn take_other_side(&mut self, branch: &Branch, budget: &mut Budget) -> Result<(), Limit> {
        self.fragments.undo(branch.mark);
        self.share = branch.share;
        let worth_filtering = FILTER_STEPS_A_NODE * self.ring.nodes() as u64;
        let filters =
            self.cycles == branch.cycles && budget.steps() - branch.steps > worth_filtering;
        self.alive = self.fragments.drop_edge(branch.node, branch.to);
        self.follow_up(branch.node, filters, budget)?;
        if self.alive
            && self.cycles - branch.cycles >= FEWEST_CYCLES_FOR_AN_ENDGAME
            && !self.fragments.is_cycle()
            && !self.ring.problem.waypoints().has_inner()
        {
            self.endgame = Endgame::new(&self.fragments, self.share, budget)?;
        }
        Ok(())
    }

    /// Draws the consequences of a branch at `node`.
    fn follow_up(&mut self, node: usize, filters: bool, budget: &mut Budget) -> Result<(), Limit> {
        self.alive = self.alive && self.fragments.propagate(budget)?;
        if self.alive && filters && !self.fragments.is_cycle() {
            self.alive = filter::refute(&mut self.fragments, budget)?.is_none()
                && self.fragments.propagate(budget)?;
        }
        if !self.alive && self.cycles == 0 {
            self.failed_nodes.retain(|&other| other != node);
            if self.failed_nodes.len() == MOST_FAILED_NODES {
                self.failed_nodes.remove(0);
            }
            self.failed_nodes.push(node);
        }
        Ok(())
    }

    /// The neighbour to link first. Once there is a tour, the order no longer matters.
    fn first_choice(&self, node: usize) -> usize {
        let mut neighbours = self.fragments.neighbours(node);
        match &self.guide {
            Some(guide) => neighbours.min_by_key(|&to| !self.is_linked_in(guide, node, to)),
            None if self.cycles == 0 => neighbours.min_by_key(|&to| self.fragments.slack(to)),
            None => neighbours.next(),
        }
        .unwrap_or(node)
    }

    fn is_linked_in(&self, tour: &Tour, one: usize, other: usize) -> bool {
        let (one, other) = (self.ring.index(one), self.ring.index(other));
        let (low, high, last) = (one.min(other), one.max(other), self.ring.problem.len() - 1);
        if self.ring.is_terminal(high) {
            return [0, last].contains(&tour.rank(low));
        }
        let gap = tour.rank(low).abs_diff(tour.rank(high));
        gap == 1 || (gap == last && self.ring.terminals().is_none())
    }
}

impl Method for Edges {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        if self.pending == 0 {
            let outcome = self.next_cycle(budget, until)?;
            if self.skips_reversals || !matches!(outcome, Outcome::Found(())) {
                return outcome.then(|| self.ring.forwards_tour(&self.fragments.links, budget));
            }
            self.read_the_walk();
            self.pending = self.ring.tours_per_cycle();
        }
        self.pending -= 1;
        Ok(Outcome::Found(self.ring.tour(&self.walk, self.pending, budget)?))
    }

    fn is_a_listing(&self) -> bool {
        true
    }

    fn skip_reversals(&mut self) -> bool {
        (self.pending, self.skips_reversals) = (0, true);
        true
    }
}
