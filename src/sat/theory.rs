//! Rules that would take too many clauses to write out. They give each clause when it is needed.

use super::{Cause, Literal, Sat};
use crate::memory::NoMemory;
use crate::run::{Budget, Limit};

/// A clause with no way left to hold: the literal that it could not imply, if any, and the rest.
pub(crate) struct Clash(pub(super) Option<Literal>, pub(super) Cause);

/// The false literals of a clause that a theory has given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grounds(pub(super) u32);

impl From<Grounds> for Clash {
    /// Says that the clause has no other literals.
    fn from(grounds: Grounds) -> Self {
        Self(None, Cause::Theory(grounds))
    }
}

pub(crate) enum Advice {
    Clash(Clash),
    /// This literal is open, and worth trying.
    Decide(Literal),
    None,
}

/// Without its methods, a theory adds nothing to the clauses.
pub(crate) trait Theory {
    /// Draws what follows from a literal. Those that hold come in order, and `nth` is this one's
    /// place. Any that came at that place or later no longer hold.
    fn notice(&mut self, _nth: usize, _: Literal, _: &mut Sat) -> Result<Option<Clash>, NoMemory> {
        Ok(None)
    }

    /// Takes a costlier look, when nothing more follows and a decision is due.
    fn advise(&mut self, _: &mut Sat, _: &mut Budget) -> Result<Advice, Limit> {
        Ok(Advice::None)
    }
}

impl Theory for () {}

impl Sat {
    /// Keeps those of `literals` that are false, until the search goes back.
    pub fn grounds(
        &mut self,
        literals: impl IntoIterator<Item = Literal>,
    ) -> Result<Grounds, NoMemory> {
        let begin = self.grounds.len();
        self.grounds.add(0)?;
        for literal in literals {
            if self.value(literal) < 0 {
                self.grounds.add(literal.0)?;
            }
        }
        self.grounds[begin] = (self.grounds.len() - begin - 1) as u32;
        Ok(Grounds(u32::try_from(begin).map_err(|_| NoMemory)?))
    }

    /// Makes the last literal of a clause hold, unless its opposite does.
    pub fn conclude(&mut self, literal: Literal, grounds: Grounds) -> Option<Clash> {
        let cause = Cause::Theory(grounds);
        (!self.imply(literal, cause)).then_some(Clash(Some(literal), cause))
    }

    /// The literals that have come to hold since this was last asked.
    pub fn news(&mut self) -> &[Literal] {
        &self.trail[core::mem::replace(&mut self.told, self.trail.len())..]
    }

    /// Higher for a variable that has been in more conflicts lately.
    pub fn activity(&self, variable: usize) -> f32 {
        self.activity.score(variable)
    }
}
