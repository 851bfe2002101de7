//! Turns a conflict into a clause, at the first unique implication point.

use super::{Cause, Conflict, Literal, Sat};
use crate::memory;
use crate::run::{Budget, Limit};

impl Sat {
    /// Learns a clause from a conflict, and goes back to the level where that clause is unit.
    pub(super) fn learn(&mut self, conflict: Conflict, budget: &mut Budget) -> Result<(), Limit> {
        let Conflict(failed, mut why) = conflict;
        budget.pass(self.trail.len())?;
        if let Cause::Theory(_) = why {
            // A theory may see a conflict late. Its explanation must outlast the way back to it.
            let literals = self.literals_of(why).iter().copied().map(Literal).chain(failed);
            let latest = literals.map(|literal| self.variables[literal.variable()].level).max();
            let kept = core::mem::take(&mut *self.explanations);
            self.undo_to(latest.unwrap_or(0) as usize);
            *self.explanations = kept;
        }
        let Some(&(sound, _)) = self.levels.last() else {
            self.exhausted = true;
            return Ok(());
        };
        if sound > self.longest_trail {
            self.longest_trail = sound;
            for literal in &self.trail[..sound] {
                self.variables[literal.variable()].target = Some(literal.is_positive());
            }
        }
        self.learning.clear();
        // The first place is kept for the literal that the clause will assert.
        self.learning.push(Literal(0));
        let mut open = failed.map_or(0, |literal| self.meet(literal));
        let mut at = self.trail.len();
        loop {
            if let Cause::Rival(rival) = why {
                open += self.meet(rival);
            }
            for nth in 0..self.literals_of(why).len() {
                open += self.meet(Literal(self.literals_of(why)[nth]));
            }
            let is_met = |literal: &Literal| self.variables[literal.variable()].seen;
            at = self.trail[..at].iter().rposition(is_met).unwrap_or(0);
            open -= 1;
            if open == 0 {
                break;
            }
            why = self.variables[self.trail[at].variable()].cause;
        }
        let asserted = !self.trail[at];
        let mut clause = core::mem::take(&mut self.learning);
        clause[0] = asserted;

        for met in self.trail[at..].iter().chain(&clause) {
            self.variables[met.variable()].seen = false;
        }

        let level = |literal: &Literal| self.variables[literal.variable()].level;
        // The latest level comes first.
        memory::sort_by_key(&mut clause, |literal| ((!level(literal)).into(), literal.0))?;
        let glue = clause.chunk_by(|one, other| level(one) == level(other)).count() as u32;
        self.undo_to(clause.get(1).map_or(0, level) as usize);
        let why = match clause.len() {
            1 => Cause::Decision,
            _ => Cause::Clause(self.clauses.add(&clause, Some(glue))?),
        };
        self.assign(asserted, why);
        self.learning = clause;
        self.activity.end_conflict();
        self.conflicts_to_restart = self.conflicts_to_restart.saturating_sub(1);
        Ok(())
    }

    /// Takes a literal into the analysis. Gives 1 if it is new and of the conflict's own level.
    fn meet(&mut self, literal: Literal) -> usize {
        let variable = &mut self.variables[literal.variable()];
        if variable.seen || variable.level == 0 {
            return 0;
        }
        variable.seen = true;
        if literal.variable() >= self.focus {
            self.activity.bump(literal.variable(), 1.0);
        }
        let current = variable.level as usize == self.levels.len();
        if !current {
            self.learning.push(literal);
        }
        current.into()
    }
}
