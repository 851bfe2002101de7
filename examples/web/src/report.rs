//! Tells the page how far a long search has come.

use alloc::boxed::Box;
use core::ops::ControlFlow;
use gridtour::{Progress, Search};

/// A function that hears of a search's progress. It never stops the search: a worker cannot hear
/// from the page while it is busy, so the page cancels by ending the worker.
pub struct Report(pub Box<dyn Fn(Progress) + Send + Sync>);

impl Report {
    pub fn of(self, search: Search) -> Search {
        search.watch(move |progress| {
            self.0(progress);
            ControlFlow::Continue(())
        })
    }
}
