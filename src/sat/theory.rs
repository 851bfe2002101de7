//! Rules that would take too many clauses to write out. As in an SMT solver, a *theory* gives each
//! clause when it is needed: as the *explanation* of a literal that it implies, or of a conflict.

use super::literal::Literal;
use super::{Cause, Sat};
use crate::memory::NoMemory;
use crate::run::{Budget, Halt};

/// A clause with no way left to hold: the literal that it could not imply, if any, and the rest.
pub(crate) struct Conflict(pub(super) Option<Literal>, pub(super) Cause);

/// The result of propagating, unless that ends in a conflict or at a limit.
pub(crate) type Propagated<T = ()> = Result<T, Halt<Conflict>>;

/// The false literals of a clause that a theory has given.
#[derive(Clone, Copy)]
pub(crate) struct Explanation(pub(super) u32);

impl From<Explanation> for Halt<Conflict> {
    /// Says that the clause has no other literals.
    fn from(explanation: Explanation) -> Self {
        Self::Impossible(Conflict(None, Cause::Theory(explanation)))
    }
}

pub(crate) trait Theory {
    /// Draws what follows from a literal. Those that hold come in order, and `nth` is this one's
    /// place. Any that came at that place or later no longer hold.
    fn propagate(&mut self, nth: usize, literal: Literal, sat: &mut Sat) -> Propagated;

    /// A costlier check, for when a decision is due. It may suggest an open literal to decide.
    fn check(&mut self, sat: &mut Sat, budget: &mut Budget) -> Propagated<Option<Literal>>;
}

impl Sat {
    /// Keeps those of `all` that are false, until the search goes back.
    pub fn explain(&mut self, all: impl Iterator<Item = Literal>) -> Result<Explanation, NoMemory> {
        let begin = self.explanations.len();
        self.explanations.add(0)?;
        for literal in all {
            if self.value(literal) < 0 {
                self.explanations.add(literal.0)?;
            }
        }
        self.explanations[begin] = (self.explanations.len() - begin - 1) as u32;
        Ok(Explanation(u32::try_from(begin).map_err(|_| NoMemory)?))
    }

    /// Makes the last literal of a clause hold, unless its opposite does.
    pub fn conclude(&mut self, literal: Literal, explanation: Explanation) -> Propagated {
        self.imply(literal, Cause::Theory(explanation))
    }

    /// The literals that have come to hold since this was last asked.
    pub fn newly_assigned(&mut self) -> &[Literal] {
        &self.trail[core::mem::replace(&mut self.told, self.trail.len())..]
    }
}
