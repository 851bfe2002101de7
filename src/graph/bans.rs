//! Single moves that are taken out of a graph, to split a question into parts.
//!
//! Unlike a wall, a ban stops no slide, has a direction, and is no rule of the board. So the short
//! moves, which must connect all that the others do, take no notice of it.

use super::Graph;
use crate::memory::{self, NoMemory};
use crate::run::Meter;
use crate::sort;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Sorted. A clone shares them.
#[derive(Clone, Debug, Default)]
pub(super) struct Bans(Option<Arc<Vec<(usize, usize)>>>);

impl Bans {
    fn new(moves: impl Iterator<Item = (usize, usize)>) -> Result<Self, NoMemory> {
        let mut moves = memory::collected(moves)?;
        sort::all(&mut moves);
        Ok(Self((!moves.is_empty()).then(|| Arc::new(moves))))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn moves(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().flat_map(|moves| moves.iter().copied())
    }

    #[inline]
    pub fn contains(&self, from: usize, to: usize) -> bool {
        self.0.as_ref().is_some_and(|moves| moves.binary_search(&(from, to)).is_ok())
    }

    #[inline]
    pub fn any_from(&self, from: usize) -> bool {
        self.0.as_ref().is_some_and(|moves| moves.binary_search_by_key(&from, |ban| ban.0).is_ok())
    }

    pub fn reversed(&self) -> Result<Self, NoMemory> {
        Self::new(self.moves().map(|(from, to)| (to, from)))
    }

    pub fn both_ways(&self) -> Result<Self, NoMemory> {
        Self::new(self.moves().flat_map(|(from, to)| [(from, to), (to, from)]))
    }
}

impl Graph {
    /// Takes out these moves as well. In a reversible graph they must come in both directions.
    pub fn ban(&mut self, moves: impl IntoIterator<Item = (usize, usize)>) -> Result<(), NoMemory> {
        self.bans = Bans::new(self.bans.moves().chain(moves))?;
        Ok(())
    }

    /// For a proof that relies on short slides making up long ones.
    pub fn without_bans(&self) -> Self {
        Self { bans: Bans::default(), ..self.clone() }
    }

    /// The moves from a square that has a ban. They come as a list so that this stays out of the
    /// callers' loops.
    #[inline(never)]
    pub(super) fn allowed<M: Meter>(
        &self,
        from: usize,
        meter: &mut M,
    ) -> Result<Vec<usize>, M::Stop> {
        let mut moves = memory::with_capacity(self.most_moves())?;
        self.lattice.each_move(&self.squares, from, meter, |to| moves.push(to))?;
        moves.retain(|&to| !self.bans.contains(from, to));
        Ok(moves)
    }
}
