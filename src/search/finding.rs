//! Finds the first tour, or the proof that there is none.
//!
//! Under `Auto` a quick method that may fail takes turns with a complete one. Turns double in
//! length and are measured in steps, so the result never depends on the clock.

use crate::count::frontier::{self, Order};
use crate::error::{Limit, TourError};
use crate::givens::{Numbering, steer};
use crate::problem::{Budget, Given, Outcome, Problem, Random, Ring, Tour};
use crate::reason::Reason;
use crate::tour::backtrack::{Backtrack, Strategy};
use crate::tour::cover::{self, Effort};
use crate::tour::edges::Edges;
use crate::tour::{blocks, proofs};
use alloc::vec;

/// A search that meets every tour once.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum Engine {
    Backtrack(Backtrack),
    Edges(Edges),
    Numbering(Numbering),
}

impl Engine {
    /// The one that suits a question that has passed the proofs from arithmetic.
    pub fn new(
        problem: &Problem,
        guide: Option<Tour>,
        budget: &mut Budget,
    ) -> Result<Self, TourError> {
        if let Some(ring) = Ring::new(problem) {
            return Ok(Self::Edges(Edges::new(&ring, guide, budget)?));
        } else if problem.is_numbered()
            && let Some(mut numbering) = Numbering::new(problem, budget)?
        {
            guide.inspect(|tour| numbering.follow(tour));
            return Ok(Self::Numbering(numbering));
        }
        Ok(Self::Backtrack(Backtrack::new(problem, Strategy::Auto, guide, budget)?))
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
            Self::Numbering(engine) => engine.run(problem, budget, until),
        }
    }
}

pub(super) fn find(
    problem: &Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Tour, TourError> {
    if strategy == Strategy::Auto {
        return Ok(first(problem, false, budget)?.0);
    }
    let tour = Backtrack::new(problem, strategy, None, budget)?.first(problem, budget)?;
    tour.ok_or_else(|| exhausted(budget))
}

fn exhausted(budget: &Budget) -> TourError {
    Reason::Exhausted { steps: budget.steps() }.into()
}

/// The first tour under `Auto`, with the engine if it was one that found it.
pub(super) fn first(
    problem: &Problem,
    disorderly: bool,
    budget: &mut Budget,
) -> Result<(Tour, Option<Engine>), TourError> {
    proofs::arithmetic(problem)?;
    if problem.closed && problem.givens.is_empty() && !problem.reversible {
        // A closed tour can be entered anywhere, so there is no need to try each start.
        let index = problem.graph.indices().next().unwrap_or(0);
        let entered = problem.with_givens(vec![Given { rank: 0, index }]);
        return Ok((first(&entered, disorderly, budget)?.0, None));
    }
    let mut quick = Quick::new(problem, disorderly);
    let (mut engine, mut referee) = (None, Referee::Unasked);
    for round in 0u32.. {
        let before = budget.steps();
        let mut turn = (problem.len() as u64 + 64).saturating_mul(1 << round.min(60));
        // Close givens are the complete search's strength, so with givens it goes first.
        if problem.is_numbered() {
            turn = turn.saturating_mul(256);
        }
        if let Some(round) = round.checked_sub(problem.is_numbered().into())
            && let Some(tour) = quick.attempt(round, turn / 4, budget)?
        {
            return Ok((tour, None));
        }
        // A slider's moves are too many to list while longer slides have yet to be tried.
        let slides_to_try =
            quick.ring.is_some() && problem.graph.longest_reach() >> round.min(31) > 1;
        if slides_to_try && !problem.is_numbered() && problem.len() > 1 << 10 {
            continue;
        }
        let turn = turn.max((budget.steps() - before) / 2);
        let mut running = engine.take().map_or_else(|| Engine::new(problem, None, budget), Ok)?;
        match running.run(problem, budget, budget.steps().saturating_add(turn))? {
            Outcome::Found(tour) => return Ok((tour, Some(running))),
            Outcome::Done => break,
            Outcome::Paused => engine = Some(running),
        }
        if round >= 2
            && quick.is_exact
            && !problem.is_numbered()
            && referee.finds_none(quick.ring.as_ref(), turn, budget)?
        {
            break;
        }
    }
    Err(exhausted(budget))
}

/// The methods that may fail.
struct Quick<'a> {
    problem: &'a Problem,
    /// The question, less its one-way moves and the givens that a ring cannot hold.
    ring: Option<Ring>,
    /// Whether the ring has all the moves, so that what refutes it refutes the question.
    is_exact: bool,
    disorderly: bool,
    random: Random,
}

impl<'a> Quick<'a> {
    fn new(problem: &'a Problem, disorderly: bool) -> Self {
        let (is_exact, random) = (problem.reversible, Random::new(problem.seed));
        Self { problem, ring: None, is_exact, disorderly, random }
    }

    fn relaxed(&self) -> Option<Ring> {
        let problem = self.problem;
        let kept = problem.givens.iter().enumerate().filter(|&(nth, given)| {
            if problem.closed && problem.is_numbered() {
                nth == 0
            } else {
                !problem.is_numbered() || [0, problem.len() - 1].contains(&given.rank)
            }
        });
        let mut relaxed = problem.with_givens(kept.map(|(_, &given)| given).collect());
        if !self.is_exact {
            let Problem { graph, reversible, colouring, .. } =
                Problem::new(problem.graph.two_way(usize::MAX));
            relaxed = Problem { graph, reversible, colouring, ..relaxed };
            proofs::arithmetic(&relaxed).ok()?;
        }
        Ring::new(&relaxed)
    }

    fn attempt(
        &mut self,
        round: u32,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Tour>, TourError> {
        let problem = self.problem;
        if round == 0 {
            self.ring = self.relaxed();
            if let Some(ring) =
                self.ring.as_ref().filter(|_| !self.disorderly && !problem.is_numbered())
                && let Some(tour) = blocks::attempt(ring, &mut self.random, budget)?
            {
                return Ok(Some(tour.on(&problem.graph)));
            }
            proofs::connection(problem, budget)?;
        }
        let Some(ring) = &self.ring else { return Ok(None) };
        let effort = Effort { round, disorderly: self.disorderly || problem.is_numbered() };
        let walk = match cover::cycle(ring, effort, &mut self.random, budget) {
            Ok(Some(walk)) => walk,
            Err(TourError::Impossible(_)) if !self.is_exact => {
                self.ring = None;
                return Ok(None);
            }
            failure => return failure.map(|_| None),
        };
        if problem.is_numbered() {
            let until = budget.steps().saturating_add(turn);
            return Ok(steer::attempt(problem, ring, &walk, until, &mut self.random, budget)?);
        }
        budget.poll()?;
        let which = self.random.below(ring.tours_per_cycle());
        Ok(Some(ring.tour(&walk, which, budget.steps())?.on(&problem.graph)))
    }
}

/// On a narrow board the counter settles, in linear time, what branching may not.
enum Referee {
    Unasked,
    Asking(Order),
    Silent,
}

impl Referee {
    const MEMORY: usize = 256 << 20;

    fn finds_none(
        &mut self,
        ring: Option<&Ring>,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let Some(ring) = ring else { return Ok(false) };
        if let Self::Unasked = self {
            *self = Order::best(ring.graph(), budget)?.map_or(Self::Silent, Self::Asking);
        }
        let Self::Asking(order) = self else { return Ok(false) };
        let (before, memory) = (budget.progress, budget.max_memory().min(Self::MEMORY));
        let counted =
            frontier::count(ring, order, memory, budget.steps().saturating_add(turn), budget);
        let steps = budget.steps();
        budget.progress = before;
        budget.progress.steps = steps;
        match counted {
            Ok(Some(count)) if count.bits() == 0 => return Ok(true),
            Ok(Some(_)) | Err(Limit::Memory) => *self = Self::Silent,
            Ok(None) => {}
            Err(limit) => return Err(limit),
        }
        Ok(false)
    }
}
