//! Counts steps, and stops a search at its limits.

use super::limits::Limits;
use super::progress::Progress;
use crate::error::Limit;
use crate::memory;
use alloc::vec::Vec;

/// Units of work between looks at the clock and calls to the watcher. A unit is roughly the cost
/// of generating one square's moves.
const POLL_INTERVAL: u64 = 4096;

/// One run's use of its [`Limits`].
#[derive(Debug)]
pub(crate) struct Budget {
    pub progress: Progress,
    limits: Limits,
    #[cfg(feature = "std")]
    deadline: Option<std::time::Instant>,
    /// The step count at which to poll, so that a step costs one comparison.
    due: u64,
}

impl Budget {
    pub fn new(limits: &Limits, total: usize) -> Self {
        Self {
            progress: Progress { total, ..Progress::default() },
            limits: limits.clone(),
            #[cfg(feature = "std")]
            deadline: limits.timeout.and_then(|time| std::time::Instant::now().checked_add(time)),
            due: 0,
        }
    }

    #[inline]
    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    pub fn max_memory(&self) -> usize {
        self.limits.max_memory
    }

    /// Takes `steps` steps.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.progress.steps += steps as u64;
        if self.progress.steps >= self.due { self.poll() } else { Ok(()) }
    }

    /// Notes work that takes time but is not a step.
    #[inline]
    pub fn work(&mut self, units: usize) -> Result<(), Limit> {
        self.due = self.due.saturating_sub(units as u64);
        self.spend(0)
    }

    /// A table with `item(index)` at each index. Filling a large one takes too long to do unwatched.
    #[inline]
    pub fn table<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Vec<T>, Limit> {
        let mut table = memory::with_capacity(len)?;
        while table.len() < len {
            let part = table.len()..len.min(table.len() + (1 << 14));
            self.work(part.len() / 8)?;
            table.extend(part.map(&mut item));
        }
        Ok(table)
    }

    #[cold]
    pub fn poll(&mut self) -> Result<(), Limit> {
        if self.steps() > self.limits.max_steps {
            return Err(Limit::Steps);
        }
        #[cfg(feature = "std")]
        if self.deadline.is_some_and(|deadline| std::time::Instant::now() >= deadline) {
            return Err(Limit::Time);
        }
        if self.limits.watcher.as_ref().is_some_and(|watch| watch(self.progress).is_break()) {
            return Err(Limit::Stopped);
        }
        self.due = (self.steps() + POLL_INTERVAL).min(self.limits.max_steps.saturating_add(1));
        Ok(())
    }
}
