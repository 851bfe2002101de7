//! The list of a question's symmetric tours.

use super::quotients;
use crate::board::Tour;
use crate::find::lifts::Lifts;
use crate::find::sifted::Sifted;
use crate::find::{Method, Strategy};
use crate::problem::{Problem, Quotient};
use crate::run::{Budget, Halt, Outcome, unless_refuted};
use crate::search::plan::methods;
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

pub(in crate::search) fn list(
    problem: &Problem,
    budget: &mut Budget,
) -> Result<Box<dyn Method>, Halt> {
    match quotients(problem, budget)? {
        Some(quotients) => Ok(Box::new(InTurn::new(quotients, None))),
        None => sifted(problem, budget),
    }
}

pub(super) fn sifted(problem: &Problem, budget: &mut Budget) -> Result<Box<dyn Method>, Halt> {
    let listing = methods::list(&problem.without_symmetries(), Strategy::Auto, None, budget)?;
    Ok(Box::new(Sifted { problem: problem.clone(), listing }))
}

/// Lists the lifts of one quotient after another, the last first.
pub(super) struct InTurn {
    quotients: Vec<Arc<Quotient>>,
    /// A tour of the last.
    guide: Option<Tour>,
    running: Option<Lifts>,
}

impl InTurn {
    pub fn new(quotients: Vec<Arc<Quotient>>, guide: Option<Tour>) -> Self {
        Self { quotients, guide, running: None }
    }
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
