//! A question without inner numbers, as a search for one Hamiltonian cycle in a graph of *nodes*.
//!
//! A square is one node, or two for a one-way piece. An open tour becomes a cycle through two more,
//! the *terminals*. They are linked to each other, and each needs one more link: the first to a
//! square where the tour may start, and the second to one where it may end. [`nodes`] numbers them
//! all, and has the edges.

mod nodes;

use super::Problem;
use crate::board::Tour;
use crate::colouring::Colouring;
use crate::graph::Graph;
use crate::run::{Budget, Limit};
use crate::symmetry::Transform;

/// The squares that a terminal may link to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Terminal {
    Square(usize),
    Colour { dark: bool },
    Any,
}

#[derive(Clone)]
pub(crate) struct Ring {
    pub problem: Problem,
    terminals: Option<[Terminal; 2]>,
    /// The moves turned round, for a one-way piece.
    backwards: Option<Graph>,
}

impl Ring {
    /// `None` if the question has too few squares for a cycle.
    ///
    /// The question must have passed the proofs from arithmetic. Its givens are its ends, or say
    /// where a closed tour is entered, and perhaps which way it goes.
    pub fn new(problem: &Problem) -> Result<Option<Self>, Limit> {
        if problem.len() < 3 {
            return Ok(None);
        }
        let ends = [problem.start(), problem.end()];
        // Choosing which end has which colour relies on turning a tour round.
        let free_ends = if problem.reversible && problem.colours.is_some() {
            let starts_dark = problem.starts_dark().unwrap_or(false);
            let ends_dark = starts_dark == (problem.len() % 2 == 1);
            [Terminal::Colour { dark: starts_dark }, Terminal::Colour { dark: ends_dark }]
        } else {
            [Terminal::Any; 2]
        };
        // A closed tour whose ends are both given has a known closing move, and the rest is a path.
        let terminals = (!problem.is_closed() || ends.iter().all(Option::is_some))
            .then(|| [0, 1].map(|side| ends[side].map_or(free_ends[side], Terminal::Square)));
        let backwards = (!problem.reversible).then(|| problem.backwards()).transpose()?;
        Ok(Some(Self { problem: problem.clone(), terminals, backwards }))
    }

    /// The same ring with slides cut to `most` repeats.
    pub fn shortened(&self, most: usize) -> Result<Self, Limit> {
        let mut ring = self.clone();
        if let Some(backwards) = &self.backwards {
            ring.problem.graph = self.graph().shortened(most)?;
            ring.backwards = Some(backwards.shortened(most)?);
        } else {
            ring.problem.graph = self.graph().two_way(most)?;
        }
        Ok(ring)
    }

    pub fn is_one_way(&self) -> bool {
        self.backwards.is_some()
    }

    /// The moves turned round, for a one-way piece.
    pub fn backwards(&self) -> Option<&Graph> {
        self.backwards.as_ref()
    }

    pub fn graph(&self) -> &Graph {
        &self.problem.graph
    }

    /// Whether the terminals could change places, so that each cycle has a twin.
    pub fn has_twin_terminals(&self) -> bool {
        let are_alike = !self.is_one_way() && self.problem.ends_are_alike();
        are_alike && self.terminals.is_some_and(|[first, second]| first == second)
    }

    /// `None` unless a transform maps the ring onto itself, and else whether the terminals then
    /// change places.
    pub fn terminals_under(&self, transform: Transform) -> Option<bool> {
        let graph = self.graph();
        if !graph.is_symmetric(transform)
            || graph.lone_pair(self.problem.links(), transform).is_some()
        {
            return None;
        }
        let fits = |swaps: bool| {
            graph.indices().all(|index| {
                let image = graph.image(transform, index);
                let is_kept = |side| {
                    self.accepts(side, index) == self.accepts(side ^ usize::from(swaps), image)
                };
                is_kept(0) && is_kept(1)
            })
        };
        if fits(false) { Some(false) } else { (!self.is_one_way() && fits(true)).then_some(true) }
    }

    /// The colours that limit where an end may lie, if any do. A proof from the ring must name
    /// them.
    pub fn colouring_of_ends(&self) -> Option<Colouring> {
        let by_colour = self.terminals?.iter().any(|end| matches!(end, Terminal::Colour { .. }));
        if by_colour { self.problem.colours.map(|colours| colours.colouring) } else { None }
    }

    /// Whether terminal `side`, 0 or 1, may link to the square at `index`.
    pub fn accepts(&self, side: usize, index: usize) -> bool {
        let is_accepted = self.terminals.is_some_and(|terminals| match terminals[side] {
            Terminal::Square(square) => square == index,
            Terminal::Colour { dark } => self.problem.is_dark(index) == Some(dark),
            Terminal::Any => true,
        });
        let weights = self.problem.weights.as_deref();
        is_accepted && weights.is_none_or(|weights| weights.of_an_end(side, index) > 0)
    }

    /// The pairs of squares that the board's links make consecutive in every cycle. The terminals
    /// stand for the closing move, and so keep a link there.
    pub fn required(&self) -> impl Iterator<Item = (usize, usize)> {
        self.problem.links().pairs().filter(|&(one, other)| !self.problem.closes(one, other))
    }

    /// The edges that do so, but for a one-way piece's pairs between which either move will do.
    pub fn required_edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.required().filter_map(|(one, other)| {
            if !self.is_one_way() {
                return Some((one, other));
            }
            match [(one, other), (other, one)].map(|(from, to)| self.graph().is_move(from, to)) {
                [true, true] => None,
                [true, false] => Some((one, self.entrance(other))),
                [false, _] => Some((other, self.entrance(one))),
            }
        })
    }

    fn directions(&self) -> usize {
        if self.is_one_way() { 1 } else { 2 }
    }

    /// How many tours one cycle stands for: one for each way to enter it and go round.
    pub fn tours_per_cycle(&self) -> usize {
        let directions = self.directions();
        match (self.terminals, self.problem.givens().len()) {
            (None, 0) => directions * self.problem.len(),
            (None, 1) => directions,
            (Some(_), 0) if !self.has_twin_terminals() && self.problem.ends_are_alike() => {
                directions
            }
            _ => 1,
        }
    }

    /// The squares of the cycle that each node's `links` make, from the first terminal or a given.
    pub fn walk(&self, links: impl Fn(usize) -> [u32; 2]) -> impl Iterator<Item = u32> {
        let (mut previous, mut node) = if let Some([first, _]) = self.terminals() {
            (first as u32, self.index(links(first)[0] as usize) as u32)
        } else {
            let given = self.problem.givens().first().map(|given| given.index);
            let entry = given.or_else(|| self.graph().indices().next()).unwrap_or(0);
            (links(entry)[0], entry as u32)
        };
        (0..self.problem.len()).map(move |_| {
            let [one, other] = links(node as usize);
            let next = if self.is_one_way() {
                self.index(one as usize) as u32
            } else {
                one ^ other ^ previous
            };
            (previous, node) = (node, next);
            previous
        })
    }

    /// The closed tour that `links` make, from the start of a two-way ring with no terminals. Its
    /// second square comes before its last.
    #[inline]
    pub fn forwards_tour(&self, links: &[[u32; 2]], budget: &mut Budget) -> Result<Tour, Limit> {
        let problem = &self.problem;
        budget.pass(links.len())?;
        let mut numbers = Tour::canvas(self.graph().size(), problem.len())?;
        let start = problem.givens().first().map_or(0, |given| given.index);
        let [one, other] = links[start];
        let (second, last) = (one.min(other), one.max(other));
        numbers[start] = problem.first_number;
        let range = [problem.number(1), problem.number(problem.len() - 1)];
        number_both_ways(links, start as u32, [second, last], range, &mut numbers);
        Ok(problem.numbered_tour(numbers, [start, last as usize], budget.steps()))
    }

    /// One of the [`tours_per_cycle`](Self::tours_per_cycle) tours along a [`walk`](Self::walk).
    pub fn tour(&self, walk: &[u32], which: usize, budget: &mut Budget) -> Result<Tour, Limit> {
        let backwards = match self.problem.second_of_an_entry() {
            Some(second) => walk[1] as usize != second,
            None => which % self.directions() == 1,
        };
        let cut = match (self.terminals, self.problem.givens().first()) {
            (Some(_), _) => 0,
            (None, None) => which / self.directions(),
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

/// Goes round from `start` by both its `neighbours` until the two meet, counting up from `low` on
/// one side and down from `high` on the other. A square is known only after the one before it, so
/// this takes half the time of going one way.
#[inline(never)]
fn number_both_ways(
    links: &[[u32; 2]],
    start: u32,
    neighbours: [u32; 2],
    [mut low, mut high]: [i32; 2],
    numbers: &mut [i32],
) {
    let numbers = &mut numbers[..links.len()];
    let mut visit = |(previous, node): (u32, u32), number| {
        numbers[node as usize] = number;
        (node, previous ^ links[node as usize][0] ^ links[node as usize][1])
    };
    let [mut ahead, mut behind] = neighbours.map(|node| (start, node));
    while low <= high {
        (ahead, behind) = (visit(ahead, low), visit(behind, high));
        (low, high) = (low + 1, high - 1);
    }
}
