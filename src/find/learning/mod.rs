//! The complete search for a first tour: keep a cover, break its loops, and learn from failure.
//!
//! Each edge is a variable of [`sat`](crate::sat), and [`circuit`] is its theory. At every turn
//! there is a cover that agrees with the edges decided so far, and the next decision links its
//! shortest loop to another. So only the hard places are ever decided, and the rest of the
//! board gives way round them. When no cover is left, or no way out of a loop, the search learns a
//! clause that says why, and does not make that mistake again in any other setting.
//!
//! A cover knows nothing of the waypoints' [`order`]. With those it only rules positions out, and
//! the solver decides by its own conflicts.
//!
//! It is branch and cut, with a matching for the relaxation and clauses for the cuts. Memory is
//! about 200 bytes an edge, and time is exponential at worst.

mod blossom;
mod circuit;
mod loops;
mod open_edges;
mod order;
mod paths;

use crate::find::Method;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Halt, Outcome, Random, Receipt};
use crate::sat::Sat;
use crate::shared::fragments::Fragments;
use crate::shared::presolve::presolve;
use alloc::vec::Vec;
use circuit::Circuit;
use open_edges::{OpenEdges, linked};

const TIMES_THE_MEMORY_OF_EDGES: usize = 3;

/// What the open edges and the circuit take. The fragments and the clauses pay for themselves.
const BYTES_A_NODE: u64 = 48;
const BYTES_AN_EDGE: u64 = 32;

pub(crate) struct Learning {
    ring: Ring,
    circuit: Circuit,
    sat: Sat,
    _receipt: Receipt,
}

impl Learning {
    /// Whether the search is likely to fit in `memory`.
    pub fn fits(ring: &Ring, memory: usize) -> bool {
        Fragments::fit(ring, memory / TIMES_THE_MEMORY_OF_EDGES)
    }

    /// It may fail with a proof.
    pub fn new(ring: &Ring, budget: &mut Budget) -> Result<Self, Halt> {
        let edges = OpenEdges::new(presolve(ring, false, budget)?, budget)?;
        let receipt =
            budget.pay(ring.nodes() as u64 * BYTES_A_NODE + edges.len() as u64 * BYTES_AN_EDGE)?;
        let mut sat = Sat::new(edges.len() + order::variables(ring), budget)?;
        let is_ordered = ring.problem.waypoints().has_inner();
        if is_ordered {
            order::add(ring, &edges, &mut sat, budget)?;
        }
        for (one, other) in ring.required().filter(|_| ring.is_one_way()) {
            budget.pass(2 * edges.forced.most_moves)?;
            let moves = [(one, other), (other, one)].map(|(from, to)| (from, ring.entrance(to)));
            let is_made = |&(from, to): &_| {
                edges.forced.need(from) == 0 && edges.forced.links[from][0] == to as u32
            };
            if !moves.iter().any(is_made) {
                let halves = moves.iter().filter_map(|&(from, to)| edges.half(from as _, to as _));
                sat.add(&halves.map(linked).collect::<Vec<_>>())?;
            }
        }
        let circuit = Circuit::new(edges, is_ordered, Random::new(ring.problem.seed), budget)?;
        Ok(Self { ring: ring.clone(), circuit, sat, _receipt: receipt })
    }
}

impl Method for Learning {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        let outcome = self.sat.next(Some(&mut self.circuit), budget, until)?;
        let cover = &self.circuit.cover;
        // A node's links fill from the back, so those that were forced are past these.
        let links = |node: usize| {
            let mut links = cover.edges.forced.links[node];
            let partners = cover.links(node as u32).map(|half| cover.edges.beyond(half));
            links.iter_mut().zip(partners).for_each(|(link, to)| *link = to);
            links
        };
        outcome.then(|| self.ring.tour(&memory::collected(self.ring.walk(links))?, 0, budget))
    }
}
