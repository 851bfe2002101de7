//! A checked question, with nothing generic left in it.

mod constraints;
mod network;
mod opening;
mod quotient;
mod ring;
mod symmetry;
mod waypoints;

use crate::board::Tour;
use crate::graph::{Colours, Graph};
use crate::memory::{self, NoMemory};
use crate::pair_set::PairSet;
use crate::run::{Budget, Limit};
use crate::square::Square;
use crate::symmetry::Symmetries;
use alloc::sync::Arc;
use alloc::vec::Vec;
pub(crate) use constraints::{Constraints, Given};
pub(crate) use network::Network;
pub(crate) use quotient::{Action, Quotient, Weights};
pub(crate) use ring::Ring;
pub(crate) use waypoints::Waypoints;

#[derive(Clone)]
pub(crate) struct Problem {
    pub graph: Graph,
    /// These two are what [`examine`](Self::examine) has found. Until then they are `false` and
    /// `None`, which no method draws a conclusion from.
    pub reversible: bool,
    pub colours: Option<Colours>,
    pub constraints: Constraints,
    /// What must map each tour onto itself. No method sees these, for the plan gives it a
    /// [`Quotient`] instead.
    pub symmetries: Symmetries,
    /// For the question of a quotient, what its moves stand for and where its tours may end. Only a
    /// [`Ring`] obeys them.
    pub weights: Option<Arc<Weights>>,
    /// Whether some of the bans stand for given numbers.
    pub has_an_opening: bool,
    pub first_number: i32,
    pub seed: u64,
}

impl Problem {
    /// Any tour of `graph`, numbered from 1.
    pub fn new(graph: Graph) -> Self {
        let constraints = Constraints::default();
        Self {
            graph,
            reversible: false,
            colours: None,
            constraints,
            symmetries: Symmetries::NONE,
            weights: None,
            has_an_opening: false,
            first_number: 1,
            seed: 0,
        }
    }

    /// Learns what the methods of `Auto` need to know of the graph.
    pub fn examine(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        budget.pass(self.graph.most_short_moves())?;
        self.graph.prepare_tests(budget)?;
        self.reversible = self.graph.is_reversible(budget)?;
        self.colours = self.graph.colours();
        Ok(())
    }

    /// The first waypoint and the last, with the ranks that they must have.
    pub fn waypoint_ends(&self) -> Option<[Given; 2]> {
        let &[first, .., last] = self.waypoints().in_order() else { return None };
        Some([Given { rank: 0, index: first }, Given { rank: self.len() - 1, index: last }])
    }

    /// Puts those two among the givens, with which they do not clash.
    pub fn give_waypoint_ends(&mut self) -> Result<(), NoMemory> {
        for end in self.waypoint_ends().into_iter().flatten() {
            memory::insert_sorted(&mut self.constraints.givens, end)?;
        }
        Ok(())
    }

    pub fn with_givens(&self, givens: Vec<Given>) -> Self {
        let (links, waypoints) = (self.links().clone(), self.waypoints().clone());
        let constraints = Constraints { closed: self.is_closed(), givens, links, waypoints };
        Self { graph: self.graph.clone(), constraints, weights: self.weights.clone(), ..*self }
    }

    /// Whether the question is closed and has no givens, so that a tour may start on any square.
    pub fn has_any_start(&self) -> bool {
        self.is_closed() && self.givens().is_empty()
    }

    /// A closed question with a start on its first square, in place of its givens.
    pub fn with_any_start(&self) -> Self {
        let index = self.graph.indices().next().unwrap_or(0);
        self.with_givens(alloc::vec![Given { rank: 0, index }])
    }

    /// Whether the two ends of an open tour may lie on the same squares.
    pub fn ends_are_alike(&self) -> bool {
        self.weights.as_ref().is_none_or(|weights| weights.ends_are_alike())
    }

    /// The graph with every move turned round.
    pub fn backwards(&self) -> Result<Graph, NoMemory> {
        if self.reversible { Ok(self.graph.clone()) } else { self.graph.reversed() }
    }

    pub fn is_closed(&self) -> bool {
        self.constraints.closed
    }

    pub fn givens(&self) -> &[Given] {
        &self.constraints.givens
    }

    pub fn links(&self) -> &PairSet {
        &self.constraints.links
    }

    pub fn waypoints(&self) -> &Waypoints {
        &self.constraints.waypoints
    }

    /// The number of squares to visit.
    pub fn len(&self) -> usize {
        self.graph.len()
    }

    pub fn square(&self, index: usize) -> Square {
        self.graph.square(index)
    }

    /// The colour of a square, if every move changes it.
    pub fn is_dark(&self, index: usize) -> Option<bool> {
        self.colours.map(|colours| colours.colouring.is_dark(self.square(index)))
    }

    /// The colour that a tour must start on, if the colours settle that. The commoner one begins.
    /// If they are even, the first given decides.
    pub fn starts_dark(&self) -> Option<bool> {
        let Colours { light, dark, .. } = self.colours?;
        if light != dark {
            return Some(dark > light);
        }
        let given = self.givens().first()?;
        Some(self.is_dark(given.index)? != (given.rank % 2 == 1))
    }

    /// The remainder by 2 of each rank that a square can have, if the colours settle that.
    pub fn parity(&self, index: usize) -> Option<usize> {
        Some(usize::from(self.is_dark(index)? != self.starts_dark()?))
    }

    pub fn number(&self, rank: usize) -> i32 {
        self.first_number + rank as i32
    }

    /// A given as a reason names it: by its square and its number.
    pub fn named(&self, given: &Given) -> (Square, i32) {
        (self.square(given.index), self.number(given.rank))
    }

    /// The first given whose rank is `rank` or more.
    pub fn next_given(&self, rank: usize) -> Option<Given> {
        self.givens().get(self.givens().partition_point(|given| given.rank < rank)).copied()
    }

    /// The first given as a closed tour meets it for the second time, a whole round later.
    pub fn first_given_again(&self) -> Option<Given> {
        let first = *self.givens().first()?;
        self.is_closed().then_some(Given { rank: first.rank + self.len(), ..first })
    }

    /// The ranks just before and after this one.
    pub fn ranks_beside(&self, rank: usize) -> [Option<usize>; 2] {
        let (last, closed) = (self.len() - 1, self.is_closed());
        let before = if rank > 0 { Some(rank - 1) } else { closed.then_some(last) };
        let after = if rank < last { Some(rank + 1) } else { closed.then_some(0) };
        [before, after]
    }

    /// The square that must have `rank`, if one must.
    pub fn given_at(&self, rank: usize) -> Option<usize> {
        self.next_given(rank).filter(|given| given.rank == rank).map(|given| given.index)
    }

    pub fn start(&self) -> Option<usize> {
        self.given_at(0)
    }

    pub fn end(&self) -> Option<usize> {
        self.given_at(self.len() - 1)
    }

    /// Whether two squares are the given ends of a closed tour, in either order.
    pub fn closes(&self, one: usize, other: usize) -> bool {
        let ends = [self.start(), self.end()];
        self.is_closed() && ends.contains(&Some(one)) && ends.contains(&Some(other))
    }

    /// Whether a tour that has reached `end` from `start` may stop there.
    pub fn may_finish(&self, start: usize, end: usize) -> bool {
        !self.is_closed() || self.graph.is_move(end, start)
    }

    /// The tour that visits the squares of `path` in order.
    pub fn tour(
        &self,
        mut path: impl Iterator<Item = u32>,
        budget: &mut Budget,
    ) -> Result<Tour, Limit> {
        budget.pass(self.graph.area() + self.graph.test_cost)?;
        let mut numbers = Tour::canvas(self.graph.size(), self.len())?;
        let (canvas, start) = (&mut numbers[..], path.next().unwrap_or(0));
        canvas[start as usize] = self.first_number;
        let (end, _) = path.fold((start, self.first_number), move |(_, before), index| {
            canvas[index as usize] = before + 1;
            (index, before + 1)
        });
        Ok(self.numbered_tour(numbers, [start as usize, end as usize], budget.steps()))
    }

    /// Whether a tour of the same graph has the givens, and meets the waypoints in order.
    pub fn keeps_clues(&self, tour: &Tour) -> bool {
        self.givens().iter().all(|given| tour.rank(given.index) == given.rank)
            && self.waypoints().in_order().is_sorted_by_key(|&index| tour.rank(index))
    }

    /// The squares of a tour, in order.
    pub fn path(&self, tour: &Tour, budget: &mut Budget) -> Result<Vec<u32>, Limit> {
        let mut path = budget.table(self.len(), |_| 0)?;
        for index in self.graph.indices() {
            path[tour.rank(index)] = index as u32;
        }
        Ok(path)
    }

    /// The moves of a tour, in order, with the closing one if the question has it.
    pub fn moves_of(&self, tour: &Tour, budget: &mut Budget) -> Result<Vec<(u32, u32)>, Limit> {
        let path = self.path(tour, budget)?;
        let count = self.len() - usize::from(!self.is_closed());
        budget.table(count, |nth| (path[nth], path[(nth + 1) % path.len()]))
    }

    /// The tour whose numbers have been written on a [`Tour::canvas`].
    #[inline]
    pub fn numbered_tour(&self, numbers: Vec<i32>, [start, end]: [usize; 2], steps: u64) -> Tour {
        let size = self.graph.size();
        let rules = self.graph.rules().clone();
        let closed = self.is_closed() || self.graph.is_move_on_the_board(end, start);
        Tour { size, rules, numbers, start, end, closed, steps }
    }

    /// A tour that was found with only some of the moves, as an answer to this question.
    pub fn adopt(&self, tour: Tour) -> Tour {
        Tour { closed: self.graph.is_move_on_the_board(tour.end, tour.start), ..tour }
    }
}
