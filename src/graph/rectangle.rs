//! The one way to learn that a board looks the same from every square.

use super::Graph;
use crate::board::Size;
use crate::lattice::Squares;
use crate::memory::NoMemory;

/// A graph with no holes, walls or bans. A tour of one part of it can be copied to any other part
/// of the same size. Joined edges only add moves, which a part does without.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle<'a> {
    pub size: Size,
    /// The most rows and columns together that a short move crosses.
    pub span: usize,
    graph: &'a Graph,
}

impl Graph {
    pub fn rectangle(&self) -> Option<Rectangle<'_>> {
        let (size, span) = (self.size(), self.profile.short_span.both);
        let is_uniform = !self.lattice.squares.has_holes()
            && !self.lattice.squares.has_walls()
            && self.bans.is_empty();
        is_uniform.then_some(Rectangle { size, span, graph: self })
    }
}

impl Rectangle<'_> {
    /// The graph of any part that has this size.
    pub fn part(&self, size: Size) -> Result<Graph, NoMemory> {
        self.graph.on(Squares::rectangle(size))
    }
}
