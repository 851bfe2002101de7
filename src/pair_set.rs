//! A sparse set of pairs of indices: a board's links, banned moves, or a map from few squares.

use crate::memory::{self, NoMemory};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{iter::successors, mem::replace};

/// It is a sorted list, which a clone shares.
#[derive(Clone, Default)]
pub(crate) struct PairSet(Option<Arc<Vec<(u32, u32)>>>);

impl PairSet {
    pub fn new(pairs: &mut dyn Iterator<Item = (usize, usize)>) -> Result<Self, NoMemory> {
        let mut pairs = memory::collected(pairs.map(|(one, other)| (one as u32, other as u32)))?;
        pairs.sort_unstable();
        pairs.dedup();
        Ok(Self((!pairs.is_empty()).then(|| Arc::new(pairs))))
    }

    /// With each pair turned round as well.
    pub fn both_ways(&self) -> Result<Self, NoMemory> {
        Self::new(&mut self.iter().chain(self.iter().map(|(one, other)| (other, one))))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn sorted(&self) -> &[(u32, u32)] {
        self.0.as_ref().map_or(&[], |pairs| pairs)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.sorted().iter().map(|&(one, other)| (one as usize, other as usize))
    }

    /// For a set that has each pair both ways: each once, with the lower index first.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.iter().filter(|(one, other)| one < other)
    }

    /// Each index that comes first in a pair, once.
    pub fn squares(&self) -> impl Iterator<Item = usize> {
        self.sorted().chunk_by(|one, other| one.0 == other.0).map(|pairs| pairs[0].0 as usize)
    }

    /// The indices that come second to this one.
    pub fn partners(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let pairs = self.sorted();
        let onwards = &pairs[pairs.partition_point(|pair| (pair.0 as usize) < index)..];
        onwards.iter().take_while(move |pair| pair.0 as usize == index).map(|pair| pair.1 as usize)
    }

    /// Calls `visit` with each line or loop that the pairs make among indices below `area`. An
    /// index with more than two partners is on none.
    pub fn each_line<E: From<NoMemory>>(
        &self,
        area: usize,
        visit: &mut dyn FnMut(&[usize]) -> Result<(), E>,
    ) -> Result<(), E> {
        let degree = |index| self.partners(index).take(3).count();
        let mut walked: Vec<bool> = memory::zeroed(if self.is_empty() { 0 } else { area })?;
        // Lines are walked from a tip, so that only loops and the stretches between forks are left.
        for first in self.squares().filter(|&index| degree(index) == 1).chain(self.squares()) {
            let mut enter =
                |&index: &usize| degree(index) <= 2 && !replace(&mut walked[index], true);
            let line = successors(Some(first).filter(&mut enter), |&at| {
                self.partners(at).find(&mut enter)
            });
            visit(&memory::collected(line)?)?;
        }
        Ok(())
    }

    pub fn contains(&self, one: usize, other: usize) -> bool {
        !self.is_empty() && self.sorted().binary_search(&(one as u32, other as u32)).is_ok()
    }
}
