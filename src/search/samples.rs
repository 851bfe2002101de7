//! The endless draw of tours: count them, draw a rank below the count, and find its tour.

use super::counting;
use super::job::Job;
use super::plan::counting::{Counted, Purpose};
use super::{direction, plan};
use crate::board::Tour;
use crate::count::replay;
use crate::memory::{self, TryPush};
use crate::problem::Given;
use crate::run::{Halt, Limit, Outcome, Random, unless_refuted};
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use num_bigint::BigUint;

/// Tours drawn evenly at random, from [`Search::samples`](crate::Search::samples). It ends only
/// after a [`Limit`].
#[must_use]
pub struct Samples {
    job: Job,
    counted: Counted,
    /// How many tours each counted one stands for, if its start is yet to be drawn.
    rotations: Option<usize>,
    random: Random,
    batches: plan::Batches,
    /// The rest of the last batch. The next is the last.
    ready: Vec<Tour>,
    finished: bool,
}

impl Samples {
    pub(super) fn new(mut job: Job) -> Result<Self, Halt> {
        let (mut counted, rotations) = counting::with_rotations(&mut job, Purpose::Samples)?;
        if counted.tours == BigUint::ZERO {
            return Err(job.budget.exhausted());
        }
        let spare = plan::Batches::spare_memory(&job.budget);
        let keeps_all = counted.table.as_mut().map_or(Ok(false), |table| table.divide(spare))?;
        let batches = plan::Batches::new(&job.problem, !keeps_all, &job.budget);
        let random = Random::new(job.problem.seed);
        Ok(Self { job, counted, rotations, random, batches, ready: Vec::new(), finished: false })
    }

    fn draw_batch(&mut self) -> Result<Vec<Tour>, Limit> {
        let job = &mut self.job;
        let rotations = self.rotations.unwrap_or(1);
        let (all, mut ranks, mut starts) =
            (&self.counted.tours * rotations, Vec::new(), Vec::new());
        for _ in 0..self.batches.next_size() {
            job.budget.work(1)?;
            let (rank, start) = replay::split(&self.random.exactly_below(&all), rotations);
            ranks.try_push(rank)?;
            starts.try_push(start)?;
        }
        let mut tours = match &mut self.counted.table {
            Some(table) => table.tours(&ranks, &mut job.budget)?,
            None => pick(job, self.rotations.is_some(), &ranks)?,
        };
        for (tour, start) in tours.iter_mut().zip(starts).filter(|_| self.rotations.is_some()) {
            let drawn =
                || Some(Given { rank: 0, index: job.part.squares(&job.problem).nth(start)? });
            if let Some(entry) = job.problem.givens().first().copied().or_else(drawn) {
                *tour = direction::rotated(job, tour, entry)?;
            }
        }
        tours.reverse();
        Ok(tours)
    }
}

/// Lists the tours again, and keeps those that come at the `ranks`.
fn pick(job: &mut Job, from_one_start: bool, ranks: &[BigUint]) -> Result<Vec<Tour>, Limit> {
    let problem = &if from_one_start { job.problem.with_any_start() } else { job.problem.clone() };
    let strategy = job.strategy;
    let budget = &mut job.budget;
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
        if self.ready.is_empty() && !self.finished {
            let batch = self.draw_batch();
            self.finished = batch.is_err();
            match batch {
                Ok(tours) => self.ready = tours,
                Err(limit) => return Some(Err(limit)),
            }
        }
        self.ready.pop().map(Ok)
    }
}

impl FusedIterator for Samples {}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tours = &self.counted.tours * self.rotations.unwrap_or(1);
        f.debug_struct("Samples").field("tours", &tours).finish_non_exhaustive()
    }
}
