//! Turns a conflict into a clause, at the first unique implication point.

use super::{Cause, Conflict, Literal, Sat, Variable};
use crate::memory::NoMemory;
use crate::run::{Budget, Limit};

/// How far back a literal is traced in the hope of dropping it. Deeper shortens few more clauses.
const DEEPEST_CHECK: u32 = 2;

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
        let Some(&sound) = self.levels.last() else {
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
            match why {
                Cause::Decision => {}
                Cause::Rival(rival) => open += self.meet(rival),
                Cause::Clause(_) | Cause::Theory(_) => {
                    for nth in 0..self.literals_of(why).len() {
                        open += self.meet(Literal(self.literals_of(why)[nth]));
                    }
                }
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
        clause.retain(|&literal| literal == asserted || !self.is_implied(literal, 0));
        self.marked.drain(..).for_each(|variable| self.variables[variable as usize].seen = false);

        let level = |literal: &Literal| self.variables[literal.variable()].level;
        // The latest level comes first.
        self.by_level.clear();
        self.by_level.try_reserve(clause.len()).map_err(NoMemory::from)?;
        self.by_level.extend(clause.drain(..).map(|literal| (!level(&literal), literal.0)));
        self.by_level.sort_unstable();
        clause.extend(self.by_level.iter().map(|&(_, literal)| Literal(literal)));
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
        self.marked.push(literal.variable() as u32);
        if literal.variable() >= self.focus {
            self.activity.bump(literal.variable(), 1.0);
        }
        let current = variable.level as usize == self.levels.len();
        if !current {
            self.learning.push(literal);
        }
        current.into()
    }

    /// Whether the literals that the analysis has met imply this one.
    fn is_implied(&mut self, literal: Literal, depth: u32) -> bool {
        let follows = |sat: &mut Self, other: Literal| {
            let Variable { seen, level, .. } = sat.variables[other.variable()];
            if seen || level == 0 || other.variable() == literal.variable() {
                return true;
            }
            let implied = depth < DEEPEST_CHECK && sat.is_implied(other, depth + 1);
            if implied {
                sat.variables[other.variable()].seen = true;
                sat.marked.push(other.variable() as u32);
            }
            implied
        };
        match self.variables[literal.variable()].cause {
            Cause::Decision => false,
            Cause::Rival(rival) => follows(self, rival),
            why @ (Cause::Clause(_) | Cause::Theory(_)) => (0..self.literals_of(why).len())
                .all(|nth| follows(self, Literal(self.literals_of(why)[nth]))),
        }
    }
}
