//! The one way to learn that a board looks the same from every square.

use super::lattice::Lattice;
use super::squares::Squares;
use super::{Graph, Moves};
use crate::board::Size;
use crate::run::Meter;

/// A graph with no holes, whose only rule is the piece's rays. A tour of one part of it can be
/// copied to any other part of the same size.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle<'a> {
    pub size: Size,
    /// The most rows and columns together that a short move crosses.
    pub span: usize,
    lattice: &'a Lattice,
}

impl Graph {
    pub fn rectangle(&self) -> Option<Rectangle<'_>> {
        match &self.moves {
            Moves::Lattice(lattice) if !self.squares.has_holes() => {
                Some(Rectangle { size: self.size(), span: self.profile.short_span.both, lattice })
            }
            Moves::Lattice(_) | Moves::Lists(_) => None,
        }
    }
}

impl Rectangle<'_> {
    /// The graph of any part that has this size.
    pub fn part<M: Meter>(&self, size: Size, meter: &mut M) -> Result<Graph, M::Stop> {
        Graph::of_rays(Squares::rectangle(size), self.lattice.rays.iter().copied(), meter)
    }
}
