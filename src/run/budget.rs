//! Counts steps, and stops a search at its limits.

use crate::error::Limit;
use crate::memory;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

/// Units of work between looks at the clock and calls to the watcher. A unit is roughly the cost
/// of generating one square's moves.
const POLL_INTERVAL: u64 = 4096;

/// How far a search has come, as given to [`Search::watch`](crate::Search::watch).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps taken so far.
    pub steps: u64,
    /// The squares that a count has swept, or that a puzzle has settled. A count that lists its
    /// tours gives an estimate, and other searches give 0.
    pub swept: usize,
    /// The squares on the board, which is what `swept` comes to.
    pub total: usize,
    /// The states in a count's current table.
    pub states: usize,
    /// The bytes in a count's tables.
    pub bytes: usize,
}

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Limits {
    pub max_steps: u64,
    pub max_memory: usize,
    #[cfg(feature = "std")]
    pub timeout: Option<core::time::Duration>,
    pub watcher: Option<Arc<Watcher>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_steps: u64::MAX,
            max_memory: 2 << 30,
            #[cfg(feature = "std")]
            timeout: None,
            watcher: None,
        }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("max_steps", &self.max_steps)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}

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
