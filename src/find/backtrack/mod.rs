//! Backtracking: extend a path one square at a time, and take a square back when stuck.
//!
//! It is complete for every piece and every question, and exponential at worst. This file drives
//! the search on the heap, one event at a time, in memory linear in the board. When only the first
//! tour is wanted and few squares remain, [`endgame`] takes over and recurses natively.

mod endgame;
mod path;
mod prune;

use super::Strategy;
use crate::board::Tour;
use crate::error::Limit;
use crate::memory::NoMemory;
use crate::problem::{Outcome, Problem};
use crate::run::{Budget, Random};
use alloc::vec::Vec;
use path::Path;
use prune::Verdict;

/// One event of the search. Squares are indices.
pub(crate) enum Turn {
    Visit { index: usize, rank: usize },
    Backtrack { index: usize },
    Found(Tour),
    Done,
}

/// What the search did last, which is all it needs to go on: a square's choices are worked out
/// again when the search comes back to it.
#[derive(Clone, Copy, Debug)]
enum Last {
    Visited,
    Left(usize),
    /// Every way on from the head of the path has been dealt with.
    Finished,
}

#[derive(Debug)]
pub(crate) struct Backtrack {
    path: Path,
    strategy: Strategy,
    last: Last,
    /// A tour to follow on the first descent.
    guide: Option<Tour>,
    /// Scratch: each move from the head of the path, as its priority and its destination.
    choices: Vec<((u64, usize), usize)>,
}

impl Backtrack {
    pub fn new(
        problem: &Problem,
        strategy: Strategy,
        guide: Option<Tour>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let path = Path::new(problem, strategy != Strategy::Plain, budget)?;
        Ok(Self { path, strategy, last: Last::Visited, guide, choices: Vec::new() })
    }

    pub fn turn(&mut self, problem: &Problem, budget: &mut Budget) -> Result<Turn, Limit> {
        budget.work(problem.graph.most_moves() / 8)?;
        let next = match (self.last, self.path.head()) {
            (Last::Finished, _) => None,
            (Last::Visited, Some(head)) if self.path.free() == 0 => {
                self.last = Last::Finished;
                if problem.may_finish(self.path.start(), head) {
                    return Ok(Turn::Found(self.path.tour(problem, budget.steps())?));
                }
                None
            }
            (Last::Visited, None) => self.next_start(problem, None),
            (Last::Left(tried), None) => self.next_start(problem, Some(tried)),
            (Last::Visited, Some(head)) => self.next_move(problem, head, None)?,
            (Last::Left(tried), Some(head)) => self.next_move(problem, head, Some(tried))?,
        };
        if let Some(index) = next {
            budget.spend(1)?;
            self.last = Last::Visited;
            let rank = self.path.len();
            self.path.visit(problem, index);
            return Ok(Turn::Visit { index, rank });
        }
        let left = self.path.leave(problem);
        self.last = left.map_or(Last::Finished, Last::Left);
        Ok(left.map_or(Turn::Done, |index| Turn::Backtrack { index }))
    }

    /// Runs to the next tour, or until the budget has counted `until` steps.
    pub fn run(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Outcome, Limit> {
        while budget.steps() < until {
            match self.turn(problem, budget)? {
                Turn::Found(tour) => return Ok(Outcome::Found(tour)),
                Turn::Done => return Ok(Outcome::Done),
                Turn::Visit { .. } | Turn::Backtrack { .. } => {}
            }
        }
        Ok(Outcome::Paused)
    }

    /// The first tour under `Plain` or `Warnsdorff`, in the same steps as [`run`](Self::run) takes.
    pub fn first(mut self, problem: &Problem, budget: &mut Budget) -> Result<Option<Tour>, Limit> {
        loop {
            match self.turn(problem, budget)? {
                Turn::Found(tour) => return Ok(Some(tour)),
                Turn::Done => return Ok(None),
                Turn::Visit { .. } if (1..endgame::SQUARES).contains(&self.path.free()) => {
                    if let Some(tour) = endgame::finish(problem, &self.path, self.strategy, budget)?
                    {
                        return Ok(Some(tour));
                    }
                    self.last = Last::Finished;
                }
                Turn::Visit { .. } | Turn::Backtrack { .. } => {}
            }
        }
    }

    /// Starts are tried in reading order, wrapping round from the guide's.
    fn next_start(&self, problem: &Problem, tried: Option<usize>) -> Option<usize> {
        if let Some(start) = problem.start() {
            return tried.is_none().then_some(start);
        }
        let area = problem.graph.area();
        let origin = self.guide.as_ref().map_or(0, Tour::start_index);
        let passed = tried.map_or(0, |tried| (tried + area - origin) % area + 1);
        (passed..area).map(|nth| (origin + nth) % area).find(|&index| {
            self.path.allows(None, index)
                && (self.strategy != Strategy::Auto || prune::may_start(problem, index))
        })
    }

    fn next_move(
        &mut self,
        problem: &Problem,
        head: usize,
        tried: Option<usize>,
    ) -> Result<Option<usize>, NoMemory> {
        let verdict = match self.strategy {
            Strategy::Auto => prune::judge(problem, &self.path, head),
            _ => Verdict::Open,
        };
        let given = problem.given_at(self.path.len());
        match verdict {
            Verdict::Dead => return Ok(None),
            Verdict::Forced(to) => {
                return Ok((tried.is_none() && self.path.allows(given, to)).then_some(to));
            }
            Verdict::Open => {}
        }
        let mut choices = core::mem::take(&mut self.choices);
        choices.clear();
        choices.try_reserve(problem.graph.most_moves())?;
        problem.graph.each_move(head, |to| {
            if self.path.allows(given, to) {
                choices.push(((self.priority(problem, to), choices.len()), to));
            }
        });
        let floor = choices.iter().find(|choice| Some(choice.1) == tried);
        let next = choices.iter().filter(|&choice| Some(choice) > floor).min().map(|best| best.1);
        self.choices = choices;
        Ok(next)
    }

    /// Lower goes first.
    fn priority(&self, problem: &Problem, to: usize) -> u64 {
        match self.strategy {
            Strategy::Plain => 0,
            Strategy::Warnsdorff => self.path.exits(to).into(),
            Strategy::Auto => {
                if self.guide.as_ref().is_some_and(|guide| guide.rank(to) == self.path.len()) {
                    return 0;
                }
                // Ties go to the square furthest from the centre, give or take the seed.
                let noise = Random::new(problem.seed ^ (to as u64) << 32).below(64) as u64;
                let tie = problem.graph.remoteness(to) + noise;
                ((u64::from(self.path.exits(to)) + 2) << 32) - tie.min(u32::MAX.into())
            }
        }
    }
}
