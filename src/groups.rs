//! Short lists of indices, one for each small key, in two flat tables.

use crate::memory::{self, NoMemory};
use alloc::vec::Vec;
use core::ops::Range;

pub(crate) struct Groups {
    /// Key `k` has `members[bounds[k]..bounds[k + 1]]`.
    bounds: Vec<u32>,
    pub members: Vec<u32>,
}

impl Groups {
    /// Each pair is a key below `keys` and a member. A group keeps its members in order. The time
    /// is linear.
    pub fn new(keys: usize, pairs: &[(u32, u32)]) -> Result<Self, NoMemory> {
        u32::try_from(pairs.len()).map_err(|_| NoMemory)?;
        let mut bounds: Vec<u32> = memory::zeroed(keys + 1)?;
        for &(key, _) in pairs {
            bounds[key as usize] += 1;
        }
        for key in 0..keys {
            bounds[key + 1] += bounds[key];
        }
        // Each bound is now the end of its group, and filling from the back brings it to the start.
        let mut members = memory::zeroed(pairs.len())?;
        for &(key, member) in pairs.iter().rev() {
            bounds[key as usize] -= 1;
            members[bounds[key as usize] as usize] = member;
        }
        Ok(Self { bounds, members })
    }

    pub fn keys(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Where a key's members stand among them all.
    pub fn span(&self, key: usize) -> Range<usize> {
        self.bounds[key] as usize..self.bounds[key + 1] as usize
    }

    pub fn get(&self, key: usize) -> &[u32] {
        &self.members[self.span(key)]
    }
}
