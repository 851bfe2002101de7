//! The pairs of squares that a tour must make consecutive.

use crate::memory::{self, NoMemory};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Each link from both its squares, sorted. A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Links(Option<Arc<Vec<(u32, u32)>>>);

impl Links {
    pub fn new(pairs: impl Iterator<Item = (usize, usize)>) -> Result<Self, NoMemory> {
        let both_ways = |(one, other)| [(one as u32, other as u32), (other as u32, one as u32)];
        let mut halves = memory::collected(pairs.flat_map(both_ways))?;
        halves.sort_unstable();
        Ok(Self((!halves.is_empty()).then(|| Arc::new(halves))))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn halves(&self) -> &[(u32, u32)] {
        self.0.as_ref().map_or(&[], |halves| halves)
    }

    /// Each link once, with the lower index first.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let halves = self.halves().iter().map(|&(one, other)| (one as usize, other as usize));
        halves.filter(|(one, other)| one < other)
    }

    /// Each square that has a link, once.
    pub fn squares(&self) -> impl Iterator<Item = usize> {
        self.halves().chunk_by(|one, other| one.0 == other.0).map(|halves| halves[0].0 as usize)
    }

    /// The squares that are linked to this one.
    pub fn partners(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let halves = self.halves();
        let onwards = &halves[halves.partition_point(|half| (half.0 as usize) < index)..];
        onwards.iter().take_while(move |half| half.0 as usize == index).map(|half| half.1 as usize)
    }

    pub fn contains(&self, one: usize, other: usize) -> bool {
        !self.is_empty() && self.halves().binary_search(&(one as u32, other as u32)).is_ok()
    }
}
