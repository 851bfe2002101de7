//! The three ways in which a search can fail.

use super::limit::Limit;
use super::reason::Reason;
use crate::error::InputError;
use crate::memory::NoMemory;
use thiserror::Error;

/// Why a search has no tour, count, puzzle, grade or hint to give.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TourError {
    /// There is no tour, and here is the proof. [`longest`](crate::Search::longest) and
    /// [`walk`](crate::Search::walk) give the next best thing.
    #[error("{}{}", heading(.0), .0)]
    Impossible(Reason),
    /// The search gave up, so the answer is not known.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The question is malformed, or asks for a puzzle that the board did not yield.
    #[error(transparent)]
    Input(#[from] InputError),
}

impl From<Reason> for TourError {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

fn heading(reason: &Reason) -> &'static str {
    if let Reason::EmptyPart { .. } = reason { "" } else { "there is no tour: " }
}

impl From<NoMemory> for TourError {
    fn from(_: NoMemory) -> Self {
        Self::Limit(Limit::Memory)
    }
}
