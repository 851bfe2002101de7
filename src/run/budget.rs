//! Counts steps, and stops a search at its limits.
//!
//! Every loop whose length the input sets reports here, as steps or as other work. Between two
//! reports there is at most a sort, or a plain pass over the board, a table or one square's moves.

#[cfg(feature = "std")]
use super::deadline::Deadline;
use super::halt::Halt;
use super::ledger::{Ledger, Receipt};
use super::limit::Limit;
use super::limits::Limits;
use super::progress::Progress;
use super::reason::Reason;
use crate::error::InputError;
use crate::lattice::MoveList;
use crate::memory::{self, NoMemory};
use alloc::vec::Vec;

/// Steps, or units of other work, between looks at the clock and calls to the watcher. Fewer
/// would stop a search sooner, and make a slow watcher cost more.
const POLL_INTERVAL: u64 = 4096;

/// A unit of work is roughly the cost of a knight's moves from one square, or of this many entries
/// in a plain pass over a table.
const ITEMS_A_UNIT: usize = 8;

/// A method whose steps vary in size takes one more for each this many moves or entries it reads.
pub(crate) const ITEMS_A_STEP: usize = 16;

/// The entries of a table that are filled between two reports.
const PART: usize = 1 << 14;

/// Below this, entries of 32 bytes or more can be indexed by a `u32`, with room to spare.
const MOST_TABLE_BYTES: u64 = 1 << 35;

/// The moves that [`Budget::survey`] may read for no steps, in all and for each square: enough
/// for common leapers on any board, and sliders on small ones. More would delay a step limit.
const FREE_MOVES: u64 = 1 << 24;
const FREE_MOVES_A_SQUARE: u64 = 128;

/// One run's use of its [`Limits`].
pub(crate) struct Budget {
    pub progress: Progress,
    limits: Limits,
    /// What the tables that are alive now take of `max_memory`.
    pub ledger: Ledger,
    #[cfg(feature = "std")]
    deadline: Deadline,
    /// Whether the watcher has asked for a stop.
    is_stopped: bool,
    /// The step count at which to poll, so that a step costs one comparison.
    due: u64,
    /// The units of other work since the last poll.
    worked: u64,
    /// What is left of the allowance for [`survey`](Self::survey).
    free_moves: u64,
    /// The moves that the graph gave last.
    pub list: MoveList,
}

impl Budget {
    #[cfg_attr(
        not(feature = "std"),
        allow(clippy::unnecessary_wraps, reason = "only a timeout fails")
    )]
    pub fn new(limits: &Limits, total: usize) -> Result<Self, InputError> {
        Ok(Self {
            progress: Progress { total, ..Progress::default() },
            limits: limits.clone(),
            ledger: Ledger::new(limits.max_memory),
            #[cfg(feature = "std")]
            deadline: Deadline::after(limits.timeout)?,
            is_stopped: false,
            // Whatever is reported first is a reason to poll.
            due: 0,
            worked: POLL_INTERVAL,
            free_moves: FREE_MOVES + FREE_MOVES_A_SQUARE * total as u64,
            list: MoveList::default(),
        })
    }

    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    fn max_steps(&self) -> u64 {
        self.limits.max_steps.unwrap_or(u64::MAX)
    }

    /// Whether the caller has set a limit on steps or on time.
    pub fn has_a_limit(&self) -> bool {
        self.limits.max_steps.is_some() || self.limits.has_a_timeout()
    }

    /// The proof that a complete search has ended in.
    pub fn exhausted(&self) -> Halt {
        Reason::Exhausted { steps: self.steps() }.into()
    }

    /// Pays for tables of this size, unless they would pass the limit or have too many entries to
    /// index. A method that lacks the memory gives up, and does not give way to another, so that no
    /// limit changes which tour is found.
    pub fn pay(&self, bytes: u64) -> Result<Receipt, Limit> {
        let bytes = usize::try_from(bytes).ok().filter(|_| bytes <= MOST_TABLE_BYTES);
        Ok(self.ledger.pay(bytes.ok_or(Limit::Memory)?)?)
    }

    /// Gives up now if [`pay`](Self::pay) would.
    pub fn afford(&self, bytes: u64) -> Result<(), Limit> {
        let most = MOST_TABLE_BYTES.min(self.ledger.room() as u64);
        if bytes <= most { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Takes `steps` steps.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.progress.steps += steps as u64;
        if self.progress.steps >= self.due { self.poll() } else { Ok(()) }
    }

    /// Takes the steps for reading one square's moves from a list.
    #[inline]
    pub fn read(&mut self, moves: usize) -> Result<(), Limit> {
        self.spend(1 + moves / ITEMS_A_STEP)
    }

    /// Whether this many more steps would stay within the limit.
    pub fn allows(&self, steps: u64) -> bool {
        self.steps().saturating_add(steps) <= self.max_steps()
    }

    /// Gives up now if one more step would pass the limit.
    pub fn require_a_step(&self) -> Result<(), Limit> {
        if self.allows(1) { Ok(()) } else { Err(Limit::Steps) }
    }

    /// Takes one step, which involves a pass over this many entries.
    pub fn heavy_step(&mut self, entries: usize) -> Result<(), Limit> {
        self.spend(1)?;
        self.work(entries / ITEMS_A_UNIT)
    }

    /// Notes work that takes time but is not a step.
    #[inline]
    pub fn work(&mut self, units: usize) -> Result<(), Limit> {
        self.worked += units as u64;
        if self.worked >= POLL_INTERVAL { self.poll() } else { Ok(()) }
    }

    /// Notes a plain pass over this many entries.
    #[inline]
    pub fn pass(&mut self, entries: usize) -> Result<(), Limit> {
        self.work(1 + entries / ITEMS_A_UNIT)
    }

    /// Notes that a pass over the board, ahead of a search, is about to read this many moves.
    ///
    /// That is no step of the search, yet for a piece with very many moves it could take minutes.
    /// So past an allowance it does count as steps, and a step limit alone bounds the time.
    #[inline]
    pub fn survey(&mut self, moves: usize) -> Result<(), Limit> {
        let Some(left) = self.free_moves.checked_sub(moves as u64) else {
            return self.spend(moves.div_ceil(ITEMS_A_STEP));
        };
        self.free_moves = left;
        self.pass(moves)
    }

    /// Lends a list of these items, as the graph lends its moves.
    pub fn lend(&mut self, items: impl ExactSizeIterator<Item = usize>) -> Result<&[usize], Limit> {
        self.pass(items.len())?;
        self.list.moves.clear();
        self.list.moves.try_reserve(items.len()).map_err(NoMemory::from)?;
        self.list.moves.extend(items);
        Ok(&self.list.moves)
    }

    /// A table with `item(index)` at each index. Filling a large one takes too long to do
    /// unwatched.
    pub fn table<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Vec<T>, Limit> {
        let mut table = memory::with_capacity(len)?;
        while table.len() < len {
            let part = table.len()..len.min(table.len() + PART);
            self.pass(part.len())?;
            table.extend(part.map(&mut item));
        }
        Ok(table)
    }

    /// Gives the watcher the last figures of a search that has an answer, unless it has stopped it.
    pub fn tell_the_end(&self) {
        if let Some(watch) = self.limits.watcher.as_ref().filter(|_| !self.is_stopped) {
            let _ = watch(self.progress);
        }
    }

    #[cold]
    pub fn poll(&mut self) -> Result<(), Limit> {
        if self.steps() > self.max_steps() {
            return Err(Limit::Steps);
        }
        #[cfg(feature = "std")]
        if self.deadline.has_passed() {
            return Err(Limit::Time);
        }
        self.is_stopped = self.is_stopped
            || self.limits.watcher.as_ref().is_some_and(|watch| watch(self.progress).is_break());
        if self.is_stopped {
            return Err(Limit::Stopped);
        }
        self.worked = 0;
        self.due = (self.steps() + POLL_INTERVAL).min(self.max_steps().saturating_add(1));
        Ok(())
    }
}
