//! Lists symmetric tours: each lift of each tour that another method lists in a quotient.

use super::Method;
use crate::memory;
use crate::problem::Quotient;
use crate::run::{Budget, Halt, Limit, Outcome};
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

pub(crate) struct Lifts {
    quotient: Arc<Quotient>,
    listing: Box<dyn Method>,
    /// The quotient's tour, while it has lifts to come.
    path: Option<Vec<u32>>,
    /// The choices that make its next lift, each with its number of options. They count up as the
    /// digits of a number do, and those that are missing are 0.
    choices: Vec<(usize, usize)>,
    /// The last lift, and how many of its tours have yet to be given out.
    lift: Vec<u32>,
    pending: usize,
}

impl Lifts {
    pub fn new(quotient: Arc<Quotient>, listing: Box<dyn Method>) -> Self {
        Self { quotient, listing, path: None, choices: Vec::new(), lift: Vec::new(), pending: 0 }
    }

    /// Tries the next choices for a `path`, and keeps it if there are more.
    fn lift(&mut self, path: Vec<u32>, budget: &mut Budget) -> Result<(), Limit> {
        let (choices, mut made) = (&mut self.choices, 0);
        choices.try_reserve(path.len() + 1).map_err(memory::NoMemory::from)?;
        let mut choose = |options| {
            if made == choices.len() {
                choices.push((0, options));
            }
            made += 1;
            choices[made - 1].0
        };
        budget.spend(1)?;
        if let Some(lift) = self.quotient.lift(&path, &mut choose, budget)? {
            (self.lift, self.pending) = (lift, self.quotient.tours_per_lift());
        }
        while choices.pop_if(|(choice, options)| *choice + 1 == *options).is_some() {}
        if let Some((choice, _)) = choices.last_mut() {
            *choice += 1;
            self.path = Some(path);
        }
        Ok(())
    }
}

impl Method for Lifts {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        while self.pending == 0 {
            if let Some(path) = self.path.take() {
                self.lift(path, budget)?;
                continue;
            }
            let outcome = self.listing.run(budget, until)?;
            let Outcome::Found(tour) = outcome else { return Ok(outcome) };
            let path = self.quotient.problem.path(&tour, budget)?;
            let counts = self.quotient.is_forwards(&path) && self.quotient.has_a_lift(&path);
            self.path = counts.then_some(path);
        }
        self.pending -= 1;
        Ok(Outcome::Found(self.quotient.tour(&self.lift, self.pending, budget)?))
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}
