//! "These edges make one cycle", as a theory for the SAT solver.

use super::blossom::Blossom;
use super::loops::Loops;
use super::paths::Paths;
use super::wiring::{Wiring, linked};
use crate::memory::NoMemory;
use crate::run::{Budget, Limit, Random};
use crate::sat::{Advice, Clash, Literal, Sat, Theory};

#[derive(Debug)]
pub(super) struct Circuit {
    wiring: Wiring,
    paths: Paths,
    cover: Blossom,
    loops: Loops,
    /// The half at which to look first for an edge that is still open.
    cursor: u32,
}

impl Circuit {
    pub fn new(wiring: Wiring, random: Random, budget: &mut Budget) -> Result<Self, Limit> {
        let (paths, cover) = (Paths::new(&wiring, budget)?, Blossom::new(&wiring, budget)?);
        let loops = Loops::new(&wiring, random)?;
        Ok(Self { wiring, paths, cover, loops, cursor: 0 })
    }

    /// The nodes that the cover links to this one.
    pub fn partners(&self, node: usize) -> impl Iterator<Item = u32> {
        self.cover.links(node as u32, &self.wiring).map(|half| self.wiring.beyond(half))
    }

    /// Once the cover is one cycle, all that is left is to decide its edges.
    fn follow_the_cover(&mut self, sat: &Sat) -> Advice {
        let mut halves = (self.cursor..2 * self.wiring.edges() as u32).chain(0..self.cursor);
        let is_open = |&half: &u32| self.cover.has(half) && sat.value(linked(half)) == 0;
        let Some(half) = halves.find(is_open) else { return Advice::None };
        self.cursor = half;
        Advice::Decide(linked(half))
    }
}

impl Theory for Circuit {
    fn notice(
        &mut self,
        nth: usize,
        literal: Literal,
        sat: &mut Sat,
    ) -> Result<Option<Clash>, NoMemory> {
        self.paths.undo(nth, &self.wiring);
        if literal.is_positive() {
            self.paths.link(literal, &self.wiring, sat)
        } else {
            self.paths.drop_edge(literal, &self.wiring, sat)
        }
    }

    fn advise(&mut self, sat: &mut Sat, budget: &mut Budget) -> Result<Advice, Limit> {
        for &literal in sat.news() {
            if self.cover.obey(literal)? {
                self.loops.may_be_several = true;
            }
        }
        if let Some(clash) = self.cover.mend(&self.wiring, sat, budget)? {
            return Ok(Advice::Clash(clash));
        }
        if self.loops.find_a_short_one(&self.wiring, &self.cover, budget)? {
            return self.loops.way_out(&self.wiring, &self.cover, sat, budget);
        }
        Ok(self.follow_the_cover(sat))
    }
}
