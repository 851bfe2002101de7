//! A question without inner numbers, as a search for one cycle.
//!
//! An open tour becomes a cycle through two extra nodes, the terminals. They are linked to each
//! other, and each needs one more link: the first to a square where the tour may start, and the
//! second to one where it may end.

use super::Problem;
use super::network::Network;
use crate::board::Tour;
use crate::colouring::Colouring;
use crate::error::Limit;
use crate::graph::Graph;
use crate::run::{Budget, Meter};

/// The squares that a terminal may link to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Terminal {
    Square(usize),
    Colour { dark: bool },
    Any,
}

/// Nodes are the squares' indices, and then the terminals. Holes need no links.
#[derive(Clone, Debug)]
pub(crate) struct Ring {
    pub problem: Problem,
    terminals: Option<[Terminal; 2]>,
}

impl Ring {
    /// `None` if the question has one-way moves, or too few squares for a cycle.
    ///
    /// The question must have passed the proofs from arithmetic. Its givens are its ends, or the
    /// one where a closed tour is entered.
    pub fn new(problem: &Problem) -> Option<Self> {
        if problem.reversible { Self::with_any_moves(problem) } else { None }
    }

    /// Like [`new`](Self::new), but one-way moves give the cycles a direction. Only the frontier
    /// can follow such a ring: as a [`Network`] it means nothing.
    pub fn with_any_moves(problem: &Problem) -> Option<Self> {
        if problem.len() < 3 {
            return None;
        }
        let ends = [problem.start(), problem.end()];
        // Choosing which end has which colour relies on turning a tour round.
        let colours = problem.colours.filter(|_| problem.reversible);
        let free_end = |side: usize| {
            colours.map_or(Terminal::Any, |colours| Terminal::Colour {
                dark: match ends[1 - side] {
                    _ if colours.dark != colours.light => colours.dark > colours.light,
                    Some(other) => problem.is_dark(other) == Some(false),
                    None => side == 1,
                },
            })
        };
        // A closed tour whose ends are both given has a known closing move, and the rest is a path.
        let terminals = (!problem.is_closed() || problem.givens().len() == 2).then(|| {
            [0, 1].map(|side| ends[side].map_or_else(|| free_end(side), Terminal::Square))
        });
        Some(Self { problem: problem.clone(), terminals })
    }

    #[inline]
    pub fn is_one_way(&self) -> bool {
        !self.problem.reversible
    }

    #[inline]
    pub fn graph(&self) -> &Graph {
        &self.problem.graph
    }

    #[inline]
    pub fn terminals(&self) -> Option<[usize; 2]> {
        let area = self.graph().area();
        self.terminals.map(|_| [area, area + 1])
    }

    #[inline]
    pub fn is_terminal(&self, node: usize) -> bool {
        node >= self.graph().area()
    }

    /// Whether the terminals could change places, so that each cycle has a twin.
    pub fn has_twin_terminals(&self) -> bool {
        !self.is_one_way() && self.terminals.is_some_and(|[first, second]| first == second)
    }

    /// The colours that limit where an end may lie, if any do. A proof from the ring must name
    /// them.
    pub fn colouring_of_ends(&self) -> Option<Colouring> {
        let by_colour = self.terminals?.iter().any(|end| matches!(end, Terminal::Colour { .. }));
        if by_colour { self.problem.colours.map(|colours| colours.colouring) } else { None }
    }

    /// Whether terminal `side`, 0 or 1, may link to the square at `index`.
    #[inline]
    pub fn accepts(&self, side: usize, index: usize) -> bool {
        self.terminals.is_some_and(|terminals| match terminals[side] {
            Terminal::Square(square) => square == index,
            Terminal::Colour { dark } => self.problem.is_dark(index) == Some(dark),
            Terminal::Any => true,
        })
    }

    #[inline]
    pub fn adjacent(&self, one: usize, other: usize) -> bool {
        let (low, high) = (one.min(other), one.max(other));
        match high.checked_sub(self.graph().area()) {
            None => self.graph().is_move(low, high),
            Some(side) => !self.is_terminal(low) && self.accepts(side, low),
        }
    }

    /// A link between two given ends is kept by the closing move, for which the terminals stand.
    fn is_closing_move(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(Terminal::Square);
        self.problem.is_closed()
            && self.terminals.is_some_and(|ends| ends == [one, other] || ends == [other, one])
    }

    /// The edges that the board's links put in every cycle.
    pub fn required(&self) -> impl Iterator<Item = (usize, usize)> {
        self.problem.links().pairs().filter(|&(one, other)| !self.is_closing_move(one, other))
    }

    /// How many tours one cycle stands for: one for each way to enter it and go round.
    pub fn tours_per_cycle(&self) -> usize {
        let directions = if self.is_one_way() { 1 } else { 2 };
        match (self.terminals, self.problem.givens().len()) {
            (None, 0) => directions * self.problem.len(),
            (None, _) => directions,
            (Some(_), 0) if !self.has_twin_terminals() => directions,
            (Some(_), _) => 1,
        }
    }

    /// The squares of the cycle that `links` make, from the first terminal or from a given.
    #[inline]
    pub fn walk(&self, links: impl Fn(usize) -> [u32; 2]) -> impl Iterator<Item = u32> {
        let (mut previous, mut node) = if let Some([first, _]) = self.terminals() {
            (first as u32, links(first)[0])
        } else {
            let given = self.problem.givens().first().map(|given| given.index);
            let entry = given.or_else(|| self.graph().indices().next()).unwrap_or(0);
            (links(entry)[0], entry as u32)
        };
        (0..self.problem.len()).map(move |_| {
            let [one, other] = links(node as usize);
            (previous, node) = (node, one ^ other ^ previous);
            previous
        })
    }

    /// One of the [`tours_per_cycle`](Self::tours_per_cycle) tours along a [`walk`](Self::walk).
    #[inline]
    pub fn tour(&self, walk: &[u32], which: usize, budget: &mut Budget) -> Result<Tour, Limit> {
        let backwards = which % 2 == 1;
        let cut = match (self.terminals, self.problem.givens().first()) {
            (Some(_), _) => 0,
            (None, None) => which / 2,
            (None, Some(given)) if backwards => given.rank + 1,
            (None, Some(given)) => walk.len() - given.rank,
        };
        let path = walk[cut..].iter().chain(&walk[..cut]).copied();
        if backwards {
            self.problem.tour(path.rev(), budget)
        } else {
            self.problem.tour(path, budget)
        }
    }
}

impl Network for Ring {
    #[inline]
    fn nodes(&self) -> usize {
        self.graph().area() + if self.terminals.is_some() { 2 } else { 0 }
    }

    #[inline]
    fn need(&self, node: usize) -> usize {
        if self.is_terminal(node) { 1 } else { 2 * usize::from(!self.graph().is_hole(node)) }
    }

    #[inline]
    fn each_neighbour(
        &self,
        node: usize,
        meter: &mut impl Meter<Stop = Limit>,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Limit> {
        let (graph, area) = (self.graph(), self.graph().area());
        let Some(side) = node.checked_sub(area) else {
            graph.each_move(node, meter, &mut visit)?;
            (0..2).filter(|&side| self.accepts(side, node)).for_each(|side| visit(area + side));
            return Ok(());
        };
        if let Some(Terminal::Square(index)) = self.terminals.map(|terminals| terminals[side]) {
            visit(index);
        } else {
            meter.look_at(area)?;
            graph.indices().filter(|&to| self.accepts(side, to)).for_each(visit);
        }
        Ok(())
    }

    #[inline]
    fn is_required(&self, one: usize, other: usize) -> bool {
        self.problem.links().contains(one, other) && !self.is_closing_move(one, other)
    }

    #[inline]
    fn distance(&self, one: usize, other: usize) -> u32 {
        if self.is_terminal(one.max(other)) {
            return u32::MAX;
        }
        self.graph().gap(one, other)
    }
}
