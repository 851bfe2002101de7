//! "These edges make one cycle", as a theory for the SAT solver.

use super::blossom::Blossom;
use super::loops::Loops;
use super::open_edges::{OpenEdges, linked};
use super::paths::Paths;
use crate::run::{Budget, Limit, Random};
use crate::sat::{Literal, Propagated, Sat, Theory};

pub(super) struct Circuit {
    paths: Paths,
    pub cover: Blossom,
    loops: Loops,
    /// The half at which to look first for an edge that is still open.
    cursor: u32,
    /// Whether the solver has more variables than the edges, and is to make the decisions.
    is_ordered: bool,
}

impl Circuit {
    pub fn new(
        edges: OpenEdges,
        is_ordered: bool,
        random: Random,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let paths = Paths::new(&edges, budget)?;
        let loops = Loops::new(&edges, random)?;
        Ok(Self { paths, cover: Blossom::new(edges, budget)?, loops, cursor: 0, is_ordered })
    }
}

impl Theory for Circuit {
    fn propagate(&mut self, nth: usize, literal: Literal, sat: &mut Sat) -> Propagated {
        self.paths.undo(nth, &self.cover.edges);
        if !self.cover.edges.is_an_edge(literal) {
            self.paths.pass_over(literal);
            Ok(())
        } else if literal.is_positive() {
            self.paths.link(literal, &self.cover.edges, sat)
        } else {
            self.paths.drop_edge(literal, &self.cover.edges, sat)
        }
    }

    fn check(&mut self, sat: &mut Sat, budget: &mut Budget) -> Propagated<Option<Literal>> {
        for &literal in sat.newly_assigned() {
            if self.cover.edges.is_an_edge(literal) {
                self.loops.may_be_several |= self.cover.obey(literal)?;
            }
        }
        self.cover.mend(sat, budget)?;
        if self.is_ordered && !sat.is_decided() {
            return Ok(None);
        }
        if self.loops.find_short(&self.cover, budget)? {
            return self.loops.way_out(&self.cover, sat, budget).map(Some);
        }
        // The cover is one cycle, so all that is left is to decide its edges.
        let mut halves = (self.cursor..2 * self.cover.edges.len() as u32).chain(0..self.cursor);
        let open = halves.find(|&half| self.cover.has(half) && sat.value(linked(half)) == 0);
        self.cursor = open.unwrap_or(self.cursor);
        Ok(open.map(linked))
    }
}
