//! Each square's moves as lists, which are quicker to read over and over than the graph.

use crate::error::Limit;
use crate::graph::Graph;
use crate::groups::Groups;
use crate::memory;
use crate::memory::NoMemory;
use crate::run::Budget;
use alloc::vec::Vec;

/// A direction along the tour. As a number, it picks from a pair with the onward one first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Onward,
    Back,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Onward, Self::Back];

    #[inline]
    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

pub(super) struct Lists {
    ways: [Groups; 2],
    /// Whether a stretch of the walk may be turned round.
    pub reversible: bool,
}

impl Lists {
    pub fn new(graph: &Graph, reversible: bool, budget: &mut Budget) -> Result<Self, Limit> {
        let mut moves = Vec::new();
        for from in graph.indices() {
            moves.try_reserve(graph.most_moves()).map_err(NoMemory::from)?;
            for &to in graph.survey(from, budget)? {
                moves.push((from as u32, to as u32));
            }
        }
        let back = memory::collected(moves.iter().map(|&(from, to)| (to, from)))?;
        let ways = [Groups::new(graph.area(), &moves)?, Groups::new(graph.area(), &back)?];
        Ok(Self { ways, reversible })
    }

    /// The squares that can come just after this one, or just before it.
    #[inline]
    pub fn beside(&self, square: u32, way: Way) -> &[u32] {
        self.ways[way as usize].get(square as usize)
    }

    #[inline]
    pub fn leads(&self, from: u32, way: Way, to: u32) -> bool {
        self.beside(from, way).contains(&to)
    }
}
