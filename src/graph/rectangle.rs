//! The one way to learn that a board looks the same from every square.

use super::Graph;
use super::lattice::Lattice;
use super::squares::Squares;
use crate::board::Size;
use crate::run::Meter;

/// A graph with no holes, walls or bans. A tour of one part of it can be copied to any other part
/// of the same size. Joined edges only add moves, which a part does without.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle<'a> {
    pub size: Size,
    /// The most rows and columns together that a short move crosses.
    pub span: usize,
    lattice: &'a Lattice,
}

impl Graph {
    pub fn rectangle(&self) -> Option<Rectangle<'_>> {
        let (size, span) = (self.size(), self.profile.short_span.both);
        let is_uniform =
            !self.squares.has_holes() && !self.squares.has_walls() && self.bans.is_empty();
        is_uniform.then_some(Rectangle { size, span, lattice: &self.lattice })
    }
}

impl Rectangle<'_> {
    /// The graph of any part that has this size.
    pub fn part<M: Meter>(&self, size: Size, meter: &mut M) -> Result<Graph, M::Stop> {
        Graph::of_rays(Squares::rectangle(size), self.lattice.rays.iter().copied(), meter)
    }
}
