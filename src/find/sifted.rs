//! Lists symmetric tours the slow way: another method lists all the tours, and these are kept.

use super::Method;
use crate::problem::Problem;
use crate::run::{Budget, Halt, Outcome};
use alloc::boxed::Box;

pub(crate) struct Sifted {
    pub problem: Problem,
    pub listing: Box<dyn Method>,
}

impl Method for Sifted {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        loop {
            match self.listing.run(budget, until)? {
                Outcome::Found(tour) if !self.problem.has_its_symmetries(&tour, budget)? => {
                    budget.spend(1)?;
                }
                outcome => return Ok(outcome),
            }
        }
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}
