//! The one way to learn that a board looks the same from every square, or where it does not.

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
            && self.bans.is_empty()
            && !self.is_listed();
        is_uniform.then_some(Rectangle { size, span, graph: self })
    }

    /// The short moves on a flat board of the same size, with no holes, walls or bans.
    pub fn cleared(&self) -> Result<Self, NoMemory> {
        self.on(Squares::rectangle(self.size()))?.shortened(1)
    }

    /// The first rows of a board that has no holes, walls or bans, with the same edges joined.
    pub fn with_height(&self, height: usize) -> Result<Self, NoMemory> {
        let squares = Squares::rectangle(Size { height, ..self.size() });
        self.on(squares.with_rules(self.rules().clone())?)
    }

    /// The most rows that a move goes up or down.
    pub fn rows_crossed(&self) -> usize {
        self.profile.span.rows
    }

    /// The indices of the holes, in order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        self.lattice.squares.holes()
    }

    /// The pairs of squares that a wall or a ban lies between.
    pub fn barred_pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let size = self.size();
        let walls =
            self.rules().walls.iter().map(move |(one, other)| (size.index(one), size.index(other)));
        walls.chain(self.bans.iter())
    }
}

impl Rectangle<'_> {
    /// The graph of any part that has this size.
    pub fn part(&self, size: Size) -> Result<Graph, NoMemory> {
        self.graph.on(Squares::rectangle(size))
    }
}
