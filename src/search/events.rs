//! The lazy trace of a backtracking search.

use super::job::Job;
use crate::board::Tour;
use crate::find::Strategy;
use crate::find::backtrack::{Backtrack, Step};
use crate::prove;
use crate::run::{Halt, Limit, Reason};
use crate::square::Square;
use core::fmt;
use core::iter::FusedIterator;

/// One thing that a backtracking search did. The last event is `Found`, `Impossible` or `Limit`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved to a square, or began there.
    #[non_exhaustive]
    Visit {
        /// The square.
        square: Square,
        /// The number that it now has.
        number: i32,
    },
    /// The search took back its latest visit.
    #[non_exhaustive]
    Backtrack {
        /// The square that is free again.
        square: Square,
    },
    /// The path is a tour.
    Found(Tour),
    /// There is no tour.
    Impossible(Reason),
    /// The search gave up.
    Limit(Limit),
}

/// The events of one search, from [`Search::events`](crate::Search::events).
#[must_use]
pub struct Events {
    pub(super) job: Job,
    pub(super) search: Option<Backtrack>,
    pub(super) finished: bool,
}

impl Events {
    fn advance(&mut self) -> Result<Event, Halt> {
        if self.search.is_none() {
            self.job.prepare()?;
        }
        let Job { ref problem, ref mut budget, strategy, .. } = self.job;
        let search = match &mut self.search {
            Some(search) => search,
            none => {
                if strategy == Strategy::Auto {
                    prove::all(problem, budget)?;
                }
                none.insert(Backtrack::new(problem, strategy, None, budget)?)
            }
        };
        Ok(match search.step(budget)? {
            Step::Visit { index, rank } => {
                Event::Visit { square: problem.square(index), number: problem.number(rank) }
            }
            Step::Backtrack { index } => Event::Backtrack { square: problem.square(index) },
            Step::Found(tour) => Event::Found(tour),
            Step::Done => Event::Impossible(Reason::Exhausted { steps: budget.steps() }),
        })
    }
}

impl Iterator for Events {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.finished {
            return None;
        }
        let event = match self.advance() {
            Ok(event) => event,
            Err(Halt::Impossible(reason)) => Event::Impossible(*reason),
            Err(Halt::Limit(limit)) => Event::Limit(limit),
        };
        self.finished = !matches!(event, Event::Visit { .. } | Event::Backtrack { .. });
        Some(event)
    }
}

impl FusedIterator for Events {}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Events").field("steps", &self.job.budget.steps()).finish_non_exhaustive()
    }
}
