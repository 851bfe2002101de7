//! Short lists of indices, one for each small key, in two flat tables.

use crate::memory;
use crate::run::Meter;
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct Groups {
    /// Key `k` has `members[bounds[k]..bounds[k + 1]]`.
    bounds: Vec<u32>,
    members: Vec<u32>,
}

impl Groups {
    /// Each pair is a key below `keys` and a member, and there are fewer than 2^32 of them. A group
    /// keeps its members in order. The time is linear.
    pub fn new<M: Meter>(
        keys: usize,
        pairs: impl DoubleEndedIterator<Item = (usize, usize)> + Clone,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        meter.look_at(keys)?;
        let mut bounds: Vec<u32> = memory::zeroed(keys + 1)?;
        for (key, _) in pairs.clone() {
            meter.look_at(1)?;
            bounds[key] += 1;
        }
        for key in 0..keys {
            bounds[key + 1] += bounds[key];
        }
        // Each bound is now the end of its group, and filling from the back brings it to the start.
        let mut members = memory::zeroed(bounds[keys] as usize)?;
        for (key, member) in pairs.rev() {
            meter.look_at(1)?;
            bounds[key] -= 1;
            members[bounds[key] as usize] = member as u32;
        }
        Ok(Self { bounds, members })
    }

    #[inline]
    pub fn get(&self, key: usize) -> &[u32] {
        &self.members[self.bounds[key] as usize..self.bounds[key + 1] as usize]
    }
}
