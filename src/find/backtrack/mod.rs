//! Backtracking: extend a path one square at a time, and take a square back when stuck.
//!
//! It is complete for every piece and every question, and exponential at worst. This file drives
//! the search on the heap, one event at a time, in memory linear in the board. When only the first
//! tour is wanted and few squares remain, [`endgame`] takes over and recurses natively, and
//! [`census`] counts the steps of its dead branches.

mod census;
mod endgame;
mod exits;
mod path;
mod prune;
mod rules;
mod tables;

use super::Strategy;
use crate::board::Tour;
use crate::find::Method;
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome, Random};
use alloc::vec::Vec;
use exits::Exits;
use path::{Change, Path};
use prune::{Pruner, Verdict};

/// Under `Auto`, the seed adds less than this to a square's remoteness. That varies the tour, and
/// leaves the edges first.
const NOISE: usize = 64;

/// One event of the search. Squares are indices.
pub(crate) enum Step {
    Visit { index: usize, rank: usize },
    Backtrack { index: usize },
    Found(Tour),
    Done,
}

/// What the search did last, which is all it needs to go on: a square's choices are worked out
/// again when the search comes back to it.
#[derive(Clone, Copy)]
enum Last {
    Visited,
    Left(usize),
    /// Every way on from the head of the path has been dealt with.
    Finished,
}

/// A strategy, with what it keeps to choose its moves.
enum Chooser {
    Plain,
    Warnsdorff(Exits),
    Auto(Pruner),
}

/// A move from the head of the path. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    priority: u64,
    /// Its place in the piece's order.
    turn: u32,
    to: u32,
}

pub(crate) struct Backtrack {
    path: Path,
    chooser: Chooser,
    last: Last,
    /// A tour to follow on the first descent.
    guide: Option<Tour>,
    /// The strategy for the endgame, if only the first tour is wanted.
    endgame: Option<Strategy>,
    /// Scratch, with room for the moves of any square.
    choices: Vec<Choice>,
}

impl Backtrack {
    pub fn new(
        problem: &Problem,
        strategy: Strategy,
        guide: Option<Tour>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let path = Path::new(problem, budget)?;
        let chooser = match strategy {
            Strategy::Plain => Chooser::Plain,
            Strategy::Warnsdorff => Chooser::Warnsdorff(Exits::new(problem, budget)?),
            Strategy::Auto => Chooser::Auto(Pruner::new(problem, budget)?),
        };
        let choices = memory::with_capacity(problem.graph.most_moves())?;
        Ok(Self { path, chooser, last: Last::Visited, guide, endgame: None, choices })
    }

    pub fn step(&mut self, budget: &mut Budget) -> Result<Step, Limit> {
        let next = match (self.last, self.path.head()) {
            (Last::Finished, _) => None,
            (Last::Visited, Some(head)) if self.path.free() == 0 => {
                self.last = Last::Finished;
                if self.path.problem.may_finish(self.path.start(), head) {
                    let squares = self.path.split().0.iter().copied();
                    return Ok(Step::Found(self.path.problem.tour(squares, budget)?));
                }
                None
            }
            (_, None) => self.next_start(),
            (_, Some(head)) => self.next_move(head, budget)?,
        };
        if let Some(index) = next {
            budget.spend(1)?;
            self.last = Last::Visited;
            let rank = self.path.len;
            self.path.visit(index);
            self.update(index, Change::Taken, budget)?;
            return Ok(Step::Visit { index, rank });
        }
        let Some(index) = self.path.leave() else {
            self.last = Last::Finished;
            return Ok(Step::Done);
        };
        self.last = Last::Left(index);
        self.update(index, Change::Freed, budget)?;
        Ok(Step::Backtrack { index })
    }

    fn update(&mut self, index: usize, change: Change, budget: &mut Budget) -> Result<(), Limit> {
        match &mut self.chooser {
            Chooser::Plain => Ok(()),
            Chooser::Warnsdorff(exits) => exits.update(index, change, budget),
            Chooser::Auto(pruner) => pruner.update(index, change, &self.path, budget),
        }
    }

    /// The first tour under `Plain` or `Warnsdorff`, in the same steps as a listing takes.
    pub fn first(problem: &Problem, strategy: Strategy, budget: &mut Budget) -> Result<Tour, Halt> {
        let mut this = Self::new(problem, strategy, None, budget)?;
        // The endgame's tables say nothing of which squares came before.
        this.endgame = (!rules::apply(problem)).then_some(strategy);
        match this.run(budget, u64::MAX)? {
            Outcome::Found(tour) => Ok(tour),
            Outcome::Done | Outcome::Paused => Err(budget.exhausted()),
        }
    }

    /// The square that has just been taken back, if one has.
    fn tried(&self) -> Option<usize> {
        if let Last::Left(tried) = self.last { Some(tried) } else { None }
    }

    /// Starts are tried in reading order, wrapping round from the guide's.
    fn next_start(&self) -> Option<usize> {
        let tried = self.tried();
        if let Some(start) = self.path.problem.start() {
            return tried.is_none().then_some(start);
        }
        let area = self.path.problem.graph.area();
        let origin = self.guide.as_ref().map_or(0, |guide| guide.start);
        let passed = tried.map_or(0, |tried| (tried + area - origin) % area + 1);
        let prunes = matches!(self.chooser, Chooser::Auto(_));
        (passed..area).map(|nth| (origin + nth) % area).find(|&index| {
            self.path.allows(None, index) && !(prunes && self.path.problem.parity(index) == Some(1))
        })
    }

    /// The best move from `head` that comes after the one just tried.
    fn next_move(&mut self, head: usize, budget: &mut Budget) -> Result<Option<usize>, Limit> {
        let tried = self.tried();
        if !matches!(self.list_choices(head, budget)?, Verdict::Open) {
            let only = self.choices.first().filter(|_| tried.is_none());
            return Ok(only.map(|only| only.to as usize));
        }
        if tried.is_none() && !self.choices.is_empty() {
            // One of them is sure to be visited, and ranking them can cost far more than that.
            budget.require_a_step()?;
        }
        self.rank_choices(budget)?;
        let floor = self.choices.iter().find(|choice| Some(choice.to as usize) == tried);
        let untried = self.choices.iter().filter(|&choice| Some(choice) > floor);
        Ok(untried.min().map(|best| best.to as usize))
    }

    /// Puts the moves from `head` that are worth trying in `choices`.
    fn list_choices(&mut self, head: usize, budget: &mut Budget) -> Result<Verdict, Limit> {
        let (given, path, choices) =
            (self.path.problem.given_at(self.path.len), &self.path, &mut self.choices);
        let verdict = match &self.chooser {
            Chooser::Auto(pruner) => pruner.judge(head, path, budget)?,
            Chooser::Plain | Chooser::Warnsdorff(_) => Verdict::Open,
        };
        choices.clear();
        let mut offer = |&to: &usize| {
            if path.allows(given, to) {
                choices.push(Choice { priority: 0, turn: choices.len() as u32, to: to as u32 });
            }
        };
        match verdict {
            Verdict::Dead => {}
            Verdict::Forced(to) => offer(&to),
            Verdict::Open => self.path.problem.graph.moves(head, budget)?.iter().for_each(offer),
        }
        if rules::apply(&self.path.problem) {
            choices.retain(|choice| rules::allow(path, head, choice.to as usize));
        }
        Ok(verdict)
    }

    fn rank_choices(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        match &mut self.chooser {
            Chooser::Plain => {}
            Chooser::Warnsdorff(exits) => {
                for Choice { priority, to, .. } in &mut self.choices {
                    *priority = exits.of(*to as usize, &self.path, budget)?.into();
                }
            }
            Chooser::Auto(pruner) => {
                for Choice { priority, to, .. } in &mut self.choices {
                    let to = *to as usize;
                    if self.guide.as_ref().is_none_or(|guide| guide.rank(to) != self.path.len) {
                        *priority = unguided_priority(&self.path.problem, to, pruner.exits[to]);
                    }
                }
            }
        }
        Ok(())
    }
}

impl Method for Backtrack {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        while budget.steps() < until {
            match self.step(budget)? {
                Step::Found(tour) => return Ok(Outcome::Found(tour)),
                Step::Done => return Ok(Outcome::Done),
                Step::Visit { .. } if (1..tables::SQUARES).contains(&self.path.free()) => {
                    let Some(strategy) = self.endgame else { continue };
                    if let Some(tour) = endgame::finish(&self.path, strategy, budget)? {
                        return Ok(Outcome::Found(tour));
                    }
                    self.last = Last::Finished;
                }
                Step::Visit { .. } | Step::Backtrack { .. } => {}
            }
        }
        Ok(Outcome::Paused)
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}

/// The fewest exits go first, and ties go to the remotest square, give or take the seed. It is
/// never 0, which is kept for the guide's square.
fn unguided_priority(problem: &Problem, to: usize, exits: u32) -> u64 {
    let noise = Random::new(problem.seed ^ (to as u64) << 32).below(NOISE) as u64;
    let remoteness = (problem.graph.remoteness(to) + noise).min(u32::MAX.into());
    ((u64::from(exits) + 2) << 32) - remoteness
}
