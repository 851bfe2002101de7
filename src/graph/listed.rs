//! A graph whose moves are written out, since no piece makes them.
//!
//! It has the indices of the board that it was made from, and no rays. So it is no rectangle, has
//! no faces, and bounds no distance.

use super::Graph;
use crate::groups::Groups;
use crate::lattice::Lattice;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit};
use alloc::sync::Arc;
use alloc::vec::Vec;

impl Graph {
    /// A graph of only the squares for which `is_kept` holds, with these `moves` among them. They
    /// are in order, and each comes once.
    pub fn with_listed_moves(
        &self,
        is_kept: &dyn Fn(usize) -> bool,
        moves: &[(u32, u32)],
    ) -> Result<Self, NoMemory> {
        let holes = (0..self.area()).map(|index| self.is_hole(index) || !is_kept(index));
        let squares = self.lattice.squares.clone().with_holes(memory::collected(holes)?);
        let mut graph = Self::new(Lattice::of_rays(squares, &mut core::iter::empty())?);
        let by_square = moves.chunk_by(|one, other| one.0 == other.0);
        let most_moves = by_square.map(<[_]>::len).max().unwrap_or(0);
        let colouring = self.profile.colouring.filter(|colouring| {
            let is_dark = |index: u32| colouring.is_dark(self.square(index as usize));
            moves.iter().all(|&(from, to)| is_dark(from) != is_dark(to))
        });
        graph.profile = self.profile.listed(most_moves, colouring);
        graph.listed = Some(Arc::new(Groups::new(self.area(), moves)?));
        Ok(graph)
    }

    pub fn is_listed(&self) -> bool {
        self.listed.is_some()
    }

    /// Exactly the moves that can be undone, by whatever ray.
    pub fn undoable(&self, budget: &mut Budget) -> Result<Self, Limit> {
        let mut moves = Vec::new();
        for from in self.indices() {
            let first = moves.len();
            budget.survey(self.most_moves().saturating_mul(self.test_cost))?;
            let onward = self.moves(from, budget)?.iter().filter(|&&to| self.is_move(to, from));
            moves.try_reserve(self.most_moves()).map_err(NoMemory::from)?;
            moves.extend(onward.map(|&to| (from as u32, to as u32)));
            moves[first..].sort_unstable();
        }
        Ok(self.with_listed_moves(&|_| true, &moves)?)
    }

    /// The same squares, with what `change` makes of each of these `listed` moves that is not
    /// banned.
    pub(super) fn relisted(
        &self,
        listed: &Groups,
        change: &dyn Fn(usize, usize) -> Option<(usize, usize)>,
    ) -> Result<Self, NoMemory> {
        let moves = pairs(listed).filter(|&(from, to)| !self.bans.contains(from, to));
        let moves = moves.filter_map(|(from, to)| change(from, to));
        let mut moves = memory::collected(moves.map(|(from, to)| (from as u32, to as u32)))?;
        moves.sort_unstable();
        self.with_listed_moves(&|_| true, &moves)
    }
}

pub(super) fn pairs(listed: &Groups) -> impl Iterator<Item = (usize, usize)> {
    (0..listed.keys()).flat_map(|from| listed.get(from).iter().map(move |&to| (from, to as usize)))
}
