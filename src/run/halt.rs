//! The ways in which an engine hands control back.

use super::limit::Limit;
use super::reason::Reason;
use super::tour_error::TourError;
use crate::board::Tour;
use crate::memory::NoMemory;
use alloc::boxed::Box;

/// Where a search stands at the end of its turn.
pub(crate) enum Outcome<T = Tour> {
    Found(T),
    /// There are no more tours.
    Done,
    /// It has used its turn.
    Paused,
}

impl Outcome<()> {
    /// The same outcome, with the `tour` that has been found, if one has.
    pub fn then(self, tour: impl FnOnce() -> Result<Tour, Limit>) -> Result<Outcome, Halt> {
        Ok(match self {
            Self::Found(()) => Outcome::Found(tour()?),
            Self::Done => Outcome::Done,
            Self::Paused => Outcome::Paused,
        })
    }
}

/// Why it stops without an answer.
///
/// An engine is only ever given a checked question, so bad input is not among its ways to stop.
/// A caller that matches on this cannot mistake an error for "no tour".
#[derive(Debug)]
pub(crate) enum Halt<Proof = Box<Reason>> {
    Impossible(Proof),
    Limit(Limit),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Impossible(Box::new(reason))
    }
}

impl<Proof> From<Limit> for Halt<Proof> {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl<Proof> From<NoMemory> for Halt<Proof> {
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

/// Separates a proof from a limit, for a caller that goes on after a proof.
pub(crate) fn or_proof<T, P>(result: Result<T, Halt<P>>) -> Result<Result<T, P>, Limit> {
    match result {
        Ok(answer) => Ok(Ok(answer)),
        Err(Halt::Impossible(proof)) => Ok(Err(proof)),
        Err(Halt::Limit(limit)) => Err(limit),
    }
}

/// For a caller that asks an easier question than its own, where a proof only ends the attempt.
pub(crate) fn unless_refuted<T, P>(result: Result<T, Halt<P>>) -> Result<Option<T>, Limit> {
    or_proof(result).map(Result::ok)
}
