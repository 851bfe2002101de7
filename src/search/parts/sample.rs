//! Some tours of a question, from which to choose the move that splits it.
//!
//! If a short listing ends, they are all its tours. Otherwise each is mixed from the last. After a
//! split, those on the side that is taken serve again.

use crate::board::Tour;
use crate::find::Strategy;
use crate::memory::TryPush;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Limit, Outcome, Random, Receipt};
use crate::search::plan::{self, takes};
use alloc::vec::Vec;

/// The most tours to list in the hope that they are all, and the most steps for that.
const MOST_LISTED: usize = 1 << 10;
const LISTING_STEPS: u64 = 1 << 21;
/// The mixed tours that may break the inner clues in a row. More make the sample fairer.
const MOST_TRIES: usize = 32;
/// A sample has at least this many tours. On a large board, it has about that many squares in all.
const FEWEST_TOURS: usize = 12;
const MOST_SQUARES: usize = 1 << 21;
/// The moves of this many tours are considered. They have nearly all that are common.
const CONSIDERED: usize = 8;
/// A move that is nearer the centre may leave the fuller side this much fuller than the best does.
const TOLERANCE: f64 = 0.08;

pub(super) struct Sample {
    pub tours: Vec<(Tour, Receipt)>,
    is_complete: bool,
    wanted: usize,
    most_listed: usize,
    random: Random,
}

#[derive(Clone, Copy)]
pub(super) struct Split {
    pub from: usize,
    pub to: usize,
    /// How many of the parts go to the tours that make the move. The others get the rest.
    pub linked: usize,
}

impl Sample {
    /// The errors of the splits multiply, so with more `parts` each must be smaller.
    pub fn new(problem: &Problem, parts: usize) -> Self {
        let splits = parts.ilog2().min(12) as usize;
        let most = (MOST_SQUARES / problem.graph.area()).max(FEWEST_TOURS);
        let wanted = (2 * FEWEST_TOURS + 4 * splits * splits).min(most);
        let most_listed = MOST_LISTED.min(most);
        Self { tours: Vec::new(), is_complete: false, wanted, most_listed, random: Random::new(0) }
    }

    /// Adds to the tours until there are enough, or proves that there is none.
    pub fn fill(&mut self, problem: &Problem, budget: &mut Budget) -> Result<(), Halt> {
        if self.is_complete {
            return Ok(());
        }
        let mut last = match self.tours.last() {
            Some((tour, _)) => tour.try_clone()?,
            None => plan::first(problem, budget)?.tour,
        };
        let bytes = (size_of::<Tour>() + problem.graph.area() * size_of::<i32>()) as u64;
        let mut listing = plan::list(problem, Strategy::Auto, Some(last.try_clone()?), budget)?;
        let mut listed = Vec::new();
        let until = budget.steps().saturating_add(LISTING_STEPS);
        while listed.len() < self.most_listed {
            match listing.run(budget, until)? {
                Outcome::Found(tour) => listed.try_push((tour, budget.pay(bytes)?))?,
                Outcome::Paused => break,
                Outcome::Done => {
                    (self.tours, self.is_complete) = (listed, true);
                    return Ok(());
                }
            }
        }
        // Mixing cannot keep inner numbers or waypoints. So it does without, until a tour happens
        // to keep them or a listing has to find one that is like it.
        let free = &takes::without_inner_clues(problem);
        let until = budget.steps().saturating_add(LISTING_STEPS);
        let mut tries = 0;
        while self.tours.len() < self.wanted
            && let Some(mixed) = plan::mix(free, &last, true, &mut self.random, budget)?
        {
            last = mixed.try_clone()?;
            tries += 1;
            let tour = if problem.keeps_clues(&mixed) {
                mixed
            } else if tries < MOST_TRIES && budget.steps() < until {
                continue;
            } else {
                let mut listing = plan::list(problem, Strategy::Auto, Some(mixed), budget)?;
                let Outcome::Found(tour) = listing.run(budget, until)? else { break };
                tour
            };
            tries = 0;
            self.tours.try_push((tour, budget.pay(bytes)?))?;
        }
        // Mixing may fail every time, and these two are sure to differ.
        let mut last_two = listed.drain(listed.len().saturating_sub(2)..);
        Ok(last_two.try_for_each(|tour| self.tours.try_push(tour))?)
    }

    /// A move that about half the tours make. Of such moves it takes the nearest to the centre,
    /// because a sweep has most of its states there. `None` if the tours all make the same moves.
    pub fn best_split(
        &self,
        problem: &Problem,
        parts: usize,
        budget: &mut Budget,
    ) -> Result<Option<Split>, Limit> {
        let all = self.tours.len();
        let mut moves = Vec::new();
        let some = self.tours.iter().step_by(all.div_ceil(CONSIDERED).max(1));
        for (tour, _) in some.chain(self.tours.last()) {
            for (from, to) in problem.moves_of(tour, budget)? {
                let is_turned = problem.reversible && to < from;
                moves.try_push(if is_turned { (to, from) } else { (from, to) })?;
            }
        }
        moves.sort_unstable();
        moves.dedup();
        let mut splits = Vec::new();
        for (from, to) in moves.into_iter().map(|(from, to)| (from as usize, to as usize)) {
            budget.pass(all)?;
            let makers =
                self.tours.iter().filter(|(tour, _)| makes(problem, tour, from, to)).count();
            let share = makers as f64 / all as f64;
            let linked = ((share * parts as f64 + 0.5) as usize).clamp(1, parts - 1);
            // How many times the mean the parts on the fuller side would hold, and a little more
            // for a lopsided share, which is known less well and leaves more splits to make.
            let fuller = (share / linked as f64).max((1.0 - share) / (parts - linked) as f64);
            let fault = fuller * parts as f64 + (share - 0.5).abs() / 2.0;
            if makers < all {
                splits.try_push((Split { from, to, linked }, fault))?;
            }
        }
        let least = splits.iter().map(|&(_, fault)| fault).fold(f64::INFINITY, f64::min);
        splits.retain(|&(_, fault)| fault <= least + TOLERANCE);
        let remoteness = |split: &Split| {
            problem.graph.remoteness(split.from) + problem.graph.remoteness(split.to)
        };
        Ok(splits.into_iter().map(|(split, _)| split).min_by_key(remoteness))
    }
}

/// If every move can be undone, either direction will do.
pub(super) fn makes(problem: &Problem, tour: &Tour, from: usize, to: usize) -> bool {
    let follows = |one, other| {
        let (next, rank) = (tour.rank(one) + 1, tour.rank(other));
        next == rank || (problem.is_closed() && next == problem.len() && rank == 0)
    };
    follows(from, to) || (problem.reversible && follows(to, from))
}
