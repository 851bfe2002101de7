//! A cover while it is being made or changed.

use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::{FIXED, Matching};

pub(super) struct Draft<'a> {
    pub ring: &'a Ring,
    pub cover: Matching,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget,
}

impl Draft<'_> {
    /// Makes the board's own links, and one for each terminal, in place of any that are in the way.
    /// False if they are too many for a square. The ring is `whole`, or that with shorter slides.
    pub fn link_as_required(&mut self, whole: &Ring) -> Result<bool, Limit> {
        for (one, other) in whole.required_edges() {
            self.budget.work(1)?;
            if !self.cover.linked(one, other) && !self.link_by_force(one, other) {
                return Ok(false);
            }
        }
        let (ring, area) = (self.ring, self.ring.graph().area());
        for (side, terminal) in ring.terminals().into_iter().flatten().enumerate() {
            let given = [ring.problem.start(), ring.problem.end()][side];
            let from = given.unwrap_or_else(|| self.random.below(area));
            let node = |index| if side == 0 { ring.entrance(index) } else { index };
            let fits = |&index: &usize| ring.need(node(index)) > 0 && ring.accepts(side, index);
            let _ = (from..area).chain(0..from).filter(fits).any(|index| {
                let has_an_end =
                    self.cover.links[node(index)].iter().any(|&to| ring.is_terminal(to as usize));
                !has_an_end && self.link_by_force(node(index), terminal)
            });
        }
        Ok(true)
    }

    /// Links two nodes. One that has all its links gives up one that is not required, if it can.
    fn link_by_force(&mut self, one: usize, other: usize) -> bool {
        for node in [one, other] {
            let may_go = |&to: &u32| may_unlink(self.ring, node, to);
            if self.cover.wanting(node) == 0 {
                let Some(partner) = self.cover.links[node].into_iter().find(may_go) else {
                    return false;
                };
                self.cover.unlink(node, partner as usize);
            }
        }
        self.cover.link(one, other);
        true
    }
}

/// Whether `node` may give up one of its entries in the cover.
pub(super) fn may_unlink(ring: &Ring, node: usize, partner: u32) -> bool {
    partner < FIXED && !ring.is_required(node, partner as usize)
}
