//! What every method of finding tours can do: run for a while, and go on later.

use crate::board::Tour;
use crate::run::{Budget, Halt, Outcome};

pub(crate) trait Method: Send + Sync {
    /// Runs to the next tour, or until the budget has counted `until` steps. Some work cannot be
    /// cut short, so a method may take more.
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt>;

    /// Whether it meets every tour once, if it is run to its end.
    fn is_a_listing(&self) -> bool {
        false
    }

    /// Asks a listing of closed tours from one start to give each cycle from now on only in its
    /// forward direction. False if it cannot.
    fn skip_reversals(&mut self) -> bool {
        false
    }
}

/// A method that may fail for ever is a function that tries again each time it is called.
impl<F: FnMut(&mut Budget, u64) -> Result<Option<Tour>, Halt> + Send + Sync> Method for F {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        Ok(self(budget, until)?.map_or(Outcome::Paused, Outcome::Found))
    }
}
