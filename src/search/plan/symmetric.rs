//! How symmetric tours are found, listed and counted: as the tours of each quotient, by the rest of
//! the plan. Where no quotient can stand for the question, its plain listing is sifted.

use super::counting::{self, Counted, Purpose};
use super::schedule::{self, First};
use super::{methods, takes};
use crate::board::Tour;
use crate::count::lifted::Lifted;
use crate::find::lifts::Lifts;
use crate::find::{Method, Strategy};
use crate::problem::{Action, Problem, Quotient};
use crate::prove;
use crate::run::{Budget, Halt, Ledger, Limit, Outcome, Random, unless_refuted};
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use num_bigint::BigUint;

/// A quotient's first turn, in steps for each square of the board. It doubles with each round.
const STEPS_A_SQUARE: u64 = 64;

/// A cycle that is not twisted is mixed up to this many times, with about an even chance each time.
const MOST_MIXES: usize = 8;

/// On a board of more squares, a slider first tries with its slides cut to that many repeats.
const MOST_SQUARES_WITH_SLIDES: usize = 1 << 10;
const SHORT_SLIDES: usize = 2;

/// Each that may have a tour, or `None` if the question must be sifted.
fn quotients(problem: &Problem, budget: &mut Budget) -> Result<Option<Vec<Arc<Quotient>>>, Halt> {
    prove::arithmetic(problem, budget)?;
    prove::symmetry(problem, budget)?;
    let actions = Action::all(problem.symmetries, problem.is_closed());
    if !actions.iter().all(|action| takes::quotient_takes(problem, action)) {
        return Ok(None);
    }
    let mut quotients = Vec::new();
    for action in actions {
        let Some(quotient) = Quotient::new(problem, action, budget)? else { continue };
        let proofs = prove::links(&quotient.problem, budget);
        if unless_refuted(proofs.and_then(|()| prove::all(&quotient.problem, budget)))?.is_some() {
            quotients.push(Arc::new(quotient));
        }
    }
    Ok(Some(quotients))
}

/// As [`schedule::first_within`] does, with a tour that `is_mixed` if need be.
pub(in crate::search) fn first_within(
    problem: &Problem,
    is_mixed: bool,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<First>, Halt> {
    if problem.len() > MOST_SQUARES_WITH_SLIDES && problem.graph.longest_reach() > SHORT_SLIDES {
        let mut short =
            Problem { graph: problem.graph.shortened(SHORT_SLIDES)?, ..problem.clone() };
        short.examine(budget)?;
        let attempt = first_within(&short, is_mixed, budget.steps(), budget);
        if let Some(First { tour, .. }) = unless_refuted(attempt)?.flatten() {
            return Ok(Some(First { tour: problem.adopt(tour), listing: None }));
        }
    }
    let Some(mut quotients) = quotients(problem, budget)? else {
        let mut listing = sifted(problem, budget)?;
        return match listing.run(budget, until)? {
            Outcome::Found(tour) => Ok(Some(First { tour, listing: Some(listing) })),
            Outcome::Paused => Ok(None),
            Outcome::Done => Err(budget.exhausted()),
        };
    };
    let mut random = Random::new(problem.seed);
    random.shuffle(&mut quotients);
    let mut turn = STEPS_A_SQUARE * problem.len() as u64;
    while !quotients.is_empty() {
        for nth in (0..quotients.len()).rev() {
            match unless_refuted(attempt(&quotients[nth], is_mixed, turn, &mut random, budget))? {
                None => drop(quotients.remove(nth)),
                Some(None) => {}
                Some(Some(guide)) => {
                    let quotient = quotients.remove(nth);
                    let path = quotient.problem.path(&guide, budget)?;
                    let lift = quotient.random_lift(&path, &mut random, budget)?;
                    let tour =
                        quotient.tour(&lift, random.below(quotient.tours_per_lift()), budget)?;
                    quotients.push(quotient);
                    let listing = InTurn { quotients, guide: Some(guide), running: None };
                    return Ok(Some(First { tour, listing: Some(Box::new(listing)) }));
                }
            }
        }
        if budget.steps() >= until && !quotients.is_empty() {
            return Ok(None);
        }
        turn = turn.saturating_mul(2);
    }
    // A quotient's proofs cannot be checked on the board. But there may be no tour of any kind.
    schedule::first_within(&problem.without_symmetries(), budget.steps(), budget)?;
    Err(budget.exhausted())
}

/// A tour of the quotient that has a lift, unless its `turn` ends first.
fn attempt(
    quotient: &Quotient,
    is_mixed: bool,
    turn: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Halt> {
    let problem = &Problem { seed: random.word(), ..quotient.problem.clone() };
    let until = |budget: &Budget| budget.steps().saturating_add(turn);
    let Some(First { mut tour, .. }) = schedule::first_within(problem, until(budget), budget)?
    else {
        return Ok(None);
    };
    for mixes in 0..MOST_MIXES {
        if mixes > 0 || is_mixed {
            tour = methods::mix(problem, &tour, mixes > 0, random, budget)?.unwrap_or(tour);
        }
        if quotient.has_a_lift(&problem.path(&tour, budget)?) {
            return Ok(Some(tour));
        }
    }
    // It may be that no cycle is twisted, which only a listing can show.
    let (until, mut listing) =
        (until(budget), methods::list(problem, Strategy::Auto, Some(tour), budget)?);
    loop {
        match listing.run(budget, until)? {
            Outcome::Found(tour) if quotient.has_a_lift(&problem.path(&tour, budget)?) => {
                return Ok(Some(tour));
            }
            Outcome::Found(_) => budget.spend(problem.len())?,
            Outcome::Paused => return Ok(None),
            Outcome::Done => return Err(budget.exhausted()),
        }
    }
}

pub(super) fn list(problem: &Problem, budget: &mut Budget) -> Result<Box<dyn Method>, Halt> {
    match quotients(problem, budget)? {
        Some(quotients) => Ok(Box::new(InTurn { quotients, guide: None, running: None })),
        None => sifted(problem, budget),
    }
}

/// Lists the lifts of one quotient after another, the last first.
struct InTurn {
    quotients: Vec<Arc<Quotient>>,
    /// A tour of the last.
    guide: Option<Tour>,
    running: Option<Lifts>,
}

impl Method for InTurn {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        loop {
            match self.running.as_mut().map(|lifts| lifts.run(budget, until)).transpose()? {
                None | Some(Outcome::Done) => self.running = None,
                Some(outcome) => return Ok(outcome),
            }
            let Some(quotient) = self.quotients.pop() else { return Ok(Outcome::Done) };
            let listing =
                methods::list(&quotient.problem, Strategy::Auto, self.guide.take(), budget);
            self.running = unless_refuted(listing)?.map(|listing| Lifts::new(quotient, listing));
        }
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}

/// Lists all the tours, and keeps the symmetric ones.
struct Sifted {
    problem: Problem,
    listing: Box<dyn Method>,
}

fn sifted(problem: &Problem, budget: &mut Budget) -> Result<Box<dyn Method>, Halt> {
    let listing = methods::list(&problem.without_symmetries(), Strategy::Auto, None, budget)?;
    Ok(Box::new(Sifted { problem: problem.clone(), listing }))
}

impl Method for Sifted {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        loop {
            match self.listing.run(budget, until)? {
                Outcome::Found(tour) if !self.problem.has_its_symmetries(&tour, budget)? => {
                    budget.spend(1)?
                }
                outcome => return Ok(outcome),
            }
        }
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}

pub(super) fn count(
    problem: &Problem,
    purpose: Purpose,
    budget: &mut Budget,
) -> Result<Counted, Halt> {
    let Some(quotients) = quotients(problem, budget)? else {
        return counting::list_all(problem, Strategy::Auto, budget);
    };
    // Samples keep the table of every quotient.
    let tables = if purpose == Purpose::Samples { quotients.len().max(1) } else { 1 };
    let share = Ledger::new(budget.ledger.room() / tables);
    let ledger = core::mem::replace(&mut budget.ledger, share);
    let counted = count_each(quotients, purpose, Random::new(!problem.seed), budget);
    budget.ledger = ledger;
    Ok(counted?)
}

fn count_each(
    quotients: Vec<Arc<Quotient>>,
    purpose: Purpose,
    random: Random,
    budget: &mut Budget,
) -> Result<Counted, Limit> {
    let (mut all, mut shares) = (BigUint::ZERO, (purpose == Purpose::Samples).then(Vec::new));
    for quotient in quotients {
        budget.progress.total = quotient.problem.len();
        let counted = unless_refuted(counting::count(&quotient.problem, purpose, budget))?;
        let Some(Counted { tours, table }) =
            counted.filter(|counted| counted.tours != BigUint::ZERO)
        else {
            continue;
        };
        let tours = tours / quotient.directions() * quotient.tours_per_lift();
        all += &tours;
        shares = shares.zip(table).map(|(mut shares, table)| {
            shares.push((quotient, tours, table));
            shares
        });
    }
    let table = shares.map(|shares| Box::new(Lifted { shares, random }) as _);
    Ok(Counted { tours: all, table })
}
