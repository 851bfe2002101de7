//! Single moves that are taken out of a graph, to split a question into parts.
//!
//! Unlike a wall, a ban stops no slide, has a direction, and is no rule of the board. So the short
//! moves, which must connect all that the others do, take no notice of it.

use crate::memory::{self, NoMemory};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Sorted. A clone shares them.
#[derive(Clone, Default)]
pub(super) struct Bans(Option<Arc<Vec<(u32, u32)>>>);

impl Bans {
    pub fn new(moves: impl Iterator<Item = (usize, usize)>) -> Result<Self, NoMemory> {
        let mut moves = memory::collected(moves.map(|(from, to)| (from as u32, to as u32)))?;
        moves.sort_unstable();
        Ok(Self((!moves.is_empty()).then(|| Arc::new(moves))))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn moves(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().flat_map(|moves| moves.iter().map(|&(from, to)| (from as usize, to as usize)))
    }

    pub fn contains(&self, from: usize, to: usize) -> bool {
        self.0.as_ref().is_some_and(|moves| moves.binary_search(&(from as u32, to as u32)).is_ok())
    }

    pub fn reversed(&self) -> Result<Self, NoMemory> {
        Self::new(self.moves().map(|(from, to)| (to, from)))
    }

    pub fn both_ways(&self) -> Result<Self, NoMemory> {
        Self::new(self.moves().flat_map(|(from, to)| [(from, to), (to, from)]))
    }
}
