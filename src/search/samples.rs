//! The endless draw of tours: count them, draw a rank below the count, and find its tour.

use super::counting::{self, Census};
use super::parts::{self, Part};
use super::plan::counting::Counter;
use super::{direction, plan};
use crate::board::Tour;
use crate::count::frontier::Swept;
use crate::count::replay::{self, Replay};
use crate::count::subsets::Subsets;
use crate::find::Strategy;
use crate::memory::{self, TryPush};
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Limit, Outcome, Random, unless_refuted};
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use num_bigint::BigUint;

/// Tours drawn evenly at random, from [`Search::samples`](crate::Search::samples). It ends only
/// after a [`Limit`].
#[must_use]
pub struct Samples {
    problem: Problem,
    budget: Budget,
    /// `None` once it has met a limit.
    source: Option<Source>,
    /// The tours that the source has, and [the rotations](Census::rotations) of each.
    tours: BigUint,
    rotations: Option<usize>,
    starts: Part,
    random: Random,
    batches: plan::Batches,
    /// The rest of the last batch. The next is the last.
    ready: Vec<Tour>,
}

/// What finds the tours that have given ranks.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
enum Source {
    Listing(Problem, Strategy),
    Frontier(Replay<Swept>),
    Subsets(Replay<Subsets>),
}

impl Samples {
    pub(super) fn new(
        mut problem: Problem,
        part: Part,
        strategy: Strategy,
        mut budget: Budget,
    ) -> Result<Self, Halt> {
        let starts = parts::prepare(&mut problem, part, strategy, &mut budget)?;
        let Census { tours, counter, rotations } =
            counting::census(&problem, starts, strategy, &mut budget)?;
        if tours == BigUint::ZERO {
            return Err(budget.exhausted());
        }
        let spare = plan::Batches::spare_memory(&budget);
        let source = match counter {
            Counter::Listing if rotations.is_some() => {
                Source::Listing(problem.with_any_start(), strategy)
            }
            Counter::Listing => Source::Listing(problem.clone(), strategy),
            Counter::Frontier(swept) => Source::Frontier(Replay::new(swept, spare)?),
            Counter::Subsets(subsets) => Source::Subsets(Replay::new(subsets, spare)?),
        };
        let batches = plan::Batches::new(&problem, source.counts_again(), &budget);
        let (source, random, ready) = (Some(source), Random::new(problem.seed), Vec::new());
        Ok(Self { problem, budget, source, tours, rotations, starts, random, batches, ready })
    }

    fn draw_batch(&mut self, source: &mut Source) -> Result<Vec<Tour>, Limit> {
        let rotations = self.rotations.unwrap_or(1);
        let (all, mut ranks, mut starts) = (&self.tours * rotations, Vec::new(), Vec::new());
        for _ in 0..self.batches.next_size() {
            self.budget.work(1)?;
            let (rank, start) = replay::split(&self.random.exactly_below(&all), rotations);
            ranks.try_push(rank)?;
            starts.try_push(start)?;
        }
        let mut tours = source.tours(&ranks, &mut self.budget)?;
        for (tour, start) in tours.iter_mut().zip(starts).filter(|_| self.rotations.is_some()) {
            let drawn =
                || Some(Given { rank: 0, index: self.starts.squares(&self.problem).nth(start)? });
            if let Some(entry) = self.problem.givens().first().copied().or_else(drawn) {
                *tour = direction::rotated(&self.problem, tour, entry, &mut self.budget)?;
            }
        }
        tours.reverse();
        Ok(tours)
    }
}

impl Source {
    fn counts_again(&self) -> bool {
        match self {
            Self::Listing(..) => true,
            Self::Frontier(replay) => !replay.keeps_all(),
            Self::Subsets(replay) => !replay.keeps_all(),
        }
    }

    fn tours(&mut self, ranks: &[BigUint], budget: &mut Budget) -> Result<Vec<Tour>, Limit> {
        match self {
            Self::Listing(problem, strategy) => pick(problem, *strategy, ranks, budget),
            Self::Frontier(replay) => replay.tours(ranks, budget),
            Self::Subsets(replay) => replay.tours(ranks, budget),
        }
    }
}

/// Lists the tours again, and keeps those that come at the `ranks`.
fn pick(
    problem: &Problem,
    strategy: Strategy,
    ranks: &[BigUint],
    budget: &mut Budget,
) -> Result<Vec<Tour>, Limit> {
    let ranks = ranks.iter().map(|rank| u64::try_from(rank).unwrap_or(u64::MAX));
    let mut wanted = memory::collected(ranks.zip(0..))?;
    memory::sort_by_key(&mut wanted, |&(rank, _)| (rank, 0))?;
    let mut picked = budget.table(wanted.len(), |_| None)?;
    let mut wanted = wanted.into_iter().peekable();
    if let Some(mut listing) = unless_refuted(plan::list(problem, strategy, None, budget))? {
        let mut listed = 0;
        while wanted.peek().is_some()
            && let Some(Outcome::Found(tour)) = unless_refuted(listing.run(budget, u64::MAX))?
        {
            while let Some((_, place)) = wanted.next_if(|&(rank, _)| rank == listed) {
                budget.pass(problem.graph.area())?;
                picked[place] = Some(tour.try_clone()?);
            }
            listed += 1;
        }
    }
    Ok(memory::collected(picked.into_iter().flatten())?)
}

impl Iterator for Samples {
    type Item = Result<Tour, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let mut source = self.source.take()?;
            match self.draw_batch(&mut source) {
                Ok(tours) => (self.ready, self.source) = (tours, Some(source)),
                Err(limit) => return Some(Err(limit)),
            }
        }
        self.ready.pop().map(Ok)
    }
}

impl FusedIterator for Samples {}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tours = &self.tours * self.rotations.unwrap_or(1);
        f.debug_struct("Samples").field("tours", &tours).finish_non_exhaustive()
    }
}
