//! The complete searches, behind one type.

use super::plan::{self, Complete};
use crate::board::Tour;
use crate::error::Limit;
use crate::find::backtrack::Backtrack;
use crate::find::clauses::Clauses;
use crate::find::edges::Edges;
use crate::find::learning::Learning;
use crate::find::{Outcome, Strategy};
use crate::problem::Problem;
use crate::run::{Budget, Halt};

/// A complete search. All but `Learning` meet every tour once.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum Engine {
    Backtrack(Backtrack),
    Edges(Edges),
    Clauses(Clauses),
    Learning(Learning),
}

impl Engine {
    /// Under `Auto`, the question must have passed the proofs from arithmetic.
    pub fn new(
        problem: &Problem,
        strategy: Strategy,
        guide: Option<Tour>,
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        match plan::complete(problem, strategy)? {
            Complete::Edges(ring) => return Ok(Self::Edges(Edges::new(&ring, guide, budget)?)),
            Complete::Clauses => {
                if let Some(mut clauses) = Clauses::new(problem, budget)? {
                    if let Some(tour) = guide {
                        clauses.follow(&tour, budget)?;
                    }
                    return Ok(Self::Clauses(clauses));
                }
            }
            Complete::Backtrack => {}
        }
        Ok(Self::Backtrack(Backtrack::new(problem, strategy, guide, budget)?))
    }

    /// `None` if learning does not take the question.
    pub fn learning(problem: &Problem, budget: &mut Budget) -> Result<Option<Self>, Halt> {
        let Some(ring) = plan::learning_ring(problem)? else { return Ok(None) };
        Ok(Some(Self::Learning(Learning::new(&ring, budget)?)))
    }

    pub fn if_it_lists(self) -> Option<Self> {
        if let Self::Learning(_) = self { None } else { Some(self) }
    }

    /// Runs to the next tour, or until the budget has counted `until` steps.
    #[inline]
    pub fn run(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Outcome, Limit> {
        match self {
            Self::Backtrack(engine) => engine.run(problem, budget, until),
            Self::Edges(engine) => engine.run(budget, until),
            Self::Learning(engine) => engine.run(budget, until),
            Self::Clauses(engine) => engine.run(problem, budget, until),
        }
    }
}
