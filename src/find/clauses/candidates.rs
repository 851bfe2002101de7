//! For each number, the squares that are in reach of the givens before and after it.
//!
//! One sweep spreads out from the first given, a move at a time, and one sweep back drops the
//! squares that lead nowhere. Time and memory are in proportion to the candidates.

use crate::error::{Limit, Reason};
use crate::graph::Graph;
use crate::memory;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Table};
use alloc::vec::Vec;
use core::ops::Range;

#[derive(Debug)]
pub(super) struct Candidates {
    /// The candidates of every rank, one rank after another, though not from rank 0.
    pub squares: Table<u32>,
    spans: Vec<(u32, u32)>,
}

/// The sweep in progress.
struct Sweep<'a> {
    problem: &'a Problem,
    avoided: Option<Given>,
    found: Candidates,
    reserved: Vec<bool>,
    /// A square is marked if it holds the current `stamp`.
    marks: Vec<u32>,
    stamp: u32,
}

impl Candidates {
    /// `None` if there are more than `most`. A rank with no candidates is a proof.
    pub fn of(
        problem: &Problem,
        avoided: Option<Given>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        let (ranks, area) = (problem.len(), problem.graph.area());
        let mut squares = budget.ledger.table();
        squares.reserve(ranks)?;
        let mut sweep = Sweep {
            problem,
            avoided,
            found: Self { squares, spans: memory::zeroed(ranks)? },
            reserved: memory::zeroed(area)?,
            marks: memory::zeroed(area)?,
            stamp: 0,
        };
        problem.givens().iter().for_each(|given| sweep.reserved[given.index] = true);
        let origin = problem.givens().first().map_or(0, |given| given.rank);
        if let Some(given) = problem.givens().first() {
            sweep.found.squares.push(given.index as u32);
        } else {
            let allowed = |&index: &usize| avoided != Some(Given { rank: 0, index });
            sweep.found.squares.extend(problem.graph.indices().filter(allowed).map(|at| at as u32));
        }
        sweep.found.spans[origin] = (0, sweep.found.squares.len() as u32);

        // A closed tour goes on round to the given that it began with.
        let last = if problem.is_closed() && !problem.givens().is_empty() {
            origin + ranks
        } else {
            ranks - 1
        };
        let backwards = &problem.backwards()?;
        let onwards = (origin..last).map(|rank| (&problem.graph, rank, rank + 1));
        let still_before = if problem.is_closed() { 0 } else { origin };
        let before = (1..=still_before).rev();
        for (graph, from, to) in onwards.chain(before.map(|rank| (backwards, rank, rank - 1))) {
            sweep.spread(graph, from, to, budget)?;
            if sweep.found.squares.len() > most {
                return Ok(None);
            }
        }
        for rank in (origin..last).rev() {
            sweep.drop_dead_ends(backwards, rank, budget)?;
        }
        Ok(Some(sweep.found.compacted(budget)?))
    }

    pub fn ranks(&self) -> usize {
        self.spans.len()
    }

    /// Where a rank's candidates stand in `squares`. Ranks wrap round.
    pub fn span(&self, rank: usize) -> Range<usize> {
        let (begin, end) = self.spans[if rank < self.ranks() { rank } else { rank - self.ranks() }];
        begin as usize..end as usize
    }

    fn compacted(mut self, budget: &mut Budget) -> Result<Self, Limit> {
        let mut squares = budget.ledger.table();
        squares.reserve(self.squares.len())?;
        for (begin, end) in &mut self.spans {
            let kept = &self.squares[*begin as usize..*end as usize];
            budget.pass(kept.len())?;
            (*begin, *end) = (squares.len() as u32, (squares.len() + kept.len()) as u32);
            squares.extend_from_slice(kept);
        }
        Ok(Self { squares, ..self })
    }
}

impl Sweep<'_> {
    /// Finds the candidates of rank `to` from those of the rank beside it.
    fn spread(
        &mut self,
        graph: &Graph,
        from: usize,
        to: usize,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let (problem, ranks) = (self.problem, self.problem.len());
        // Going back from the first given, there is nothing to head for.
        let goal =
            if to > from { problem.next_given(to).or(problem.first_given_again()) } else { None };
        let (sources, begin) = (self.found.span(from), self.found.squares.len());
        self.stamp += 1;
        for source in sources {
            budget.spend(graph.steps_a_square())?;
            self.found.squares.reserve(graph.most_moves())?;
            for &index in graph.moves(self.found.squares[source] as usize, budget)? {
                if self.marks[index] != self.stamp {
                    self.marks[index] = self.stamp;
                    self.found.squares.push(index as u32);
                }
            }
        }
        let mut end = begin;
        for at in begin..self.found.squares.len() {
            budget.pass(graph.test_cost)?;
            let index = self.found.squares[at] as usize;
            let fits = match goal {
                Some(goal) if goal.rank == to => goal.index == index,
                _ if self.reserved[index] => false,
                Some(goal) => graph.may_reach(index, goal.index, goal.rank - to),
                None => true,
            };
            if fits && self.avoided != Some(Given { rank: to % ranks, index }) {
                self.found.squares[end] = index as u32;
                end += 1;
            }
        }
        self.found.squares.truncate(end);
        self.found.spans[to % ranks] = (begin as u32, self.found.squares.len() as u32);
        if self.found.squares.len() > begin {
            return Ok(());
        }
        let behind = problem.givens().iter().rfind(|given| given.rank <= from);
        Err(Halt::Impossible(match behind.zip(goal) {
            Some((from, to)) => Reason::TooFar {
                from: problem.square(from.index),
                to: problem.square(to.index),
                moves: to.rank - from.rank,
                may_be_waypoints: false,
            },
            None => Reason::Exhausted { steps: budget.steps() },
        }))
    }

    /// Keeps the candidates of `rank` that move to one of the next rank.
    fn drop_dead_ends(
        &mut self,
        backwards: &Graph,
        rank: usize,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let span = self.found.span(rank);
        if span.len() == 1 {
            return Ok(());
        }
        self.stamp += 1;
        for &later in &self.found.squares[self.found.span(rank + 1)] {
            for &index in backwards.moves(later as usize, budget)? {
                self.marks[index] = self.stamp;
            }
        }
        let mut end = span.start;
        for at in span {
            let index = self.found.squares[at];
            self.found.squares[end] = index;
            end += usize::from(self.marks[index as usize] == self.stamp);
        }
        self.found.spans[rank % self.problem.len()].1 = end as u32;
        Ok(())
    }
}
