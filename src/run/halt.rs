//! Why an engine stops without an answer.

use super::limit::Limit;
use super::reason::Reason;
use super::tour_error::TourError;
use crate::memory::NoMemory;
use alloc::boxed::Box;

/// An engine is only ever given a checked question, so bad input is not among its ways to stop.
/// A caller that matches on this cannot mistake an error for "no tour".
#[derive(Debug)]
pub(crate) enum Halt {
    Impossible(Box<Reason>),
    Limit(Limit),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Impossible(Box::new(reason))
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<NoMemory> for Halt {
    fn from(_: NoMemory) -> Self {
        Self::Limit(Limit::Memory)
    }
}

impl From<Halt> for TourError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Impossible(reason) => Self::Impossible(*reason),
            Halt::Limit(limit) => Self::Limit(limit),
        }
    }
}

/// For a caller that asks an easier question than its own, where a proof only ends the attempt.
pub(crate) fn unless_refuted<T>(result: Result<T, Halt>) -> Result<Option<T>, Limit> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::Impossible(_)) => Ok(None),
        Err(Halt::Limit(limit)) => Err(limit),
    }
}
