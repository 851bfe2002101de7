//! The squares that a tour must meet in order, from its start to its end.

use crate::memory::{self, NoMemory};
use crate::pair_set::PairSet;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Waypoints {
    in_order: Option<Arc<Vec<usize>>>,
    /// Each with its place in that order.
    places: PairSet,
}

impl Waypoints {
    pub fn new(squares: impl Iterator<Item = usize>) -> Result<Self, NoMemory> {
        let all = memory::collected(squares)?;
        let places = PairSet::new(&mut all.iter().copied().zip(0..))?;
        Ok(Self { in_order: (!all.is_empty()).then(|| Arc::new(all)), places })
    }

    pub fn in_order(&self) -> &[usize] {
        self.in_order.as_ref().map_or(&[], |all| all)
    }

    pub fn place(&self, index: usize) -> Option<usize> {
        self.places.partners(index).next()
    }

    /// All but the first and the last.
    pub fn inner(&self) -> &[usize] {
        if let [_, inner @ .., _] = self.in_order() { inner } else { &[] }
    }

    /// Whether they do more than fix the start and the end.
    pub fn has_inner(&self) -> bool {
        !self.inner().is_empty()
    }

    /// The waypoint that comes just before this square, if the square is one.
    pub fn previous(&self, index: usize) -> Option<usize> {
        Some(self.in_order()[self.place(index)?.checked_sub(1)?])
    }
}
