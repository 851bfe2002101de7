//! One random way down the tree of links.

use super::Edges;
use crate::board::Tour;
use crate::error::Limit;
use crate::memory;
use crate::problem::Network;
use crate::run::{Budget, Random};
use crate::shared::fragments::Fragments;

impl Edges {
    /// Makes each link at random, and never takes one back. Gives the odds against those choices,
    /// and a tour if they came to a cycle. The search must not have begun, and is left so.
    pub fn descend(
        &mut self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(f64, Option<Tour>), Limit> {
        let fragments = &mut self.fragments;
        let (mark, mut odds, mut alive) = (fragments.mark(), 1.0, true);
        while alive && !fragments.is_cycle() {
            let node = fragments.tightest();
            budget.heavy_step(fragments.neighbours(node).len())?;
            let (to, against) = draw(fragments, node, random);
            odds *= against;
            alive = fragments.link(node, to) && fragments.propagate(budget)?;
        }
        let links = fragments.links();
        let walk =
            alive.then(|| memory::collected(self.ring.walk(|node| links[node]))).transpose()?;
        fragments.undo(mark);
        Ok((odds, walk.map(|walk| self.ring.tour(&walk, 0, budget)).transpose()?))
    }
}

/// One of a node's neighbours, and the odds against it. Those with few edges to spare come more
/// often, as they do in the cycles, which keeps the odds of whole descents much alike.
fn draw(fragments: &Fragments, node: usize, random: &mut Random) -> (usize, f64) {
    let appeal = |to| fragments.need(to) as f64 / fragments.slack(to).max(1) as f64;
    let all: f64 = fragments.neighbours(node).map(appeal).sum();
    let (mut left, mut drawn) = (all * f64::from(random.fraction()), node);
    for to in fragments.neighbours(node) {
        (left, drawn) = (left - appeal(to), to);
        if left < 0.0 {
            break;
        }
    }
    (drawn, all / appeal(drawn))
}
