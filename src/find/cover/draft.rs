//! A cover while it is being made or changed.

use crate::memory;
use crate::problem::Ring;
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::Matching;
use alloc::vec::Vec;

pub(super) struct Draft<'a> {
    pub ring: &'a Ring,
    pub cover: Matching,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget,
}

impl Draft<'_> {
    /// The squares in order, once the cover is one cycle.
    pub fn walk(self) -> Result<Vec<u32>, Limit> {
        let mut walk = memory::with_capacity(self.ring.problem.len())?;
        for index in self.ring.walk(|node| self.cover.links[node]) {
            self.budget.work(1)?;
            walk.push(index);
        }
        Ok(walk)
    }
}
