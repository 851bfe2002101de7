//! The limits that a search can meet.

use crate::memory::NoMemory;
use thiserror::Error;

/// What made a search give up. It says nothing about whether a tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Limit {
    /// It reached [`max_steps`](crate::Search::max_steps).
    #[error("the search gave up at its step limit")]
    Steps,
    /// It would pass [`max_memory`](crate::Search::max_memory), or the allocator refused it.
    #[error("the search gave up because it needs more memory than it can have")]
    Memory,
    /// It reached its `timeout`.
    #[error("the search gave up at its time limit")]
    Time,
    /// The [`watch`](crate::Search::watch) function stopped it.
    #[error("the search was stopped")]
    Stopped,
    /// The board is too wide for the piece's tours to be counted, whatever
    /// [`max_memory`](crate::Search::max_memory) is, and they are too many to list.
    #[error(
        "the count gave up because the board is too wide for this piece; more memory would not help"
    )]
    TooWide,
}

impl From<NoMemory> for Limit {
    fn from(_: NoMemory) -> Self {
        Self::Memory
    }
}
