//! Conflict-driven clause learning, with "exactly one" as a constraint of its own.
//!
//! It knows nothing of tours, but a caller may add a [`Theory`] that does. The method is the usual
//! one: watched literals, learning from conflicts, activity, target phases and restarts. Models are
//! listed without blocking clauses, so memory does not grow with them: a model's decisions become
//! assumptions, which are flipped from the last to the first as in plain backtracking.

mod activity;
mod learn;
mod literal;
mod store;
mod theory;

use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Halt, Limit, Outcome, Receipt, Table, or_proof};
use activity::Activity;
use alloc::vec::Vec;
pub(crate) use literal::Literal;
use store::Store;
use theory::{Conflict, Explanation};
pub(crate) use theory::{Propagated, Theory};

/// Variables stand in a table, and exactly one holds in each row and in each column.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// Why a literal holds.
#[derive(Clone, Copy, Default)]
enum Cause {
    #[default]
    Decision,
    Clause(u32),
    /// A rival in one of its groups holds. This is that rival, negated.
    Rival(Literal),
    Theory(Explanation),
}

#[derive(Clone, Copy, Default)]
struct Variable {
    cause: Cause,
    level: u32,
    /// Its last value, and its value on the longest recent trail, which is tried first.
    phase: bool,
    target: Option<bool>,
    /// Whether the conflict being analysed has met it.
    seen: bool,
    /// Its row and its column, as ranges of `members`.
    groups: [(u32, u32); 2],
}

pub(crate) struct Sat {
    variables: Vec<Variable>,
    /// For each literal: 1 if it holds, -1 if not, 0 if that is open.
    values: Vec<i8>,
    members: Vec<Literal>,
    clauses: Store,
    pub activity: Activity,
    /// The literals that hold, and how many of them have been propagated.
    trail: Vec<Literal>,
    propagated: usize,
    /// How many of them a theory has been told of.
    told: usize,
    /// A theory's explanations, each after its length.
    explanations: Table<u32>,
    /// Where each decision level begins, on the trail and among the explanations.
    levels: Vec<(usize, usize)>,
    /// The first decisions to take, each with whether its opposite has been dealt with.
    assumptions: Vec<(Literal, bool)>,
    longest_trail: usize,
    /// Conflicts add nothing to the activity of the variables before this one, so they come last.
    pub focus: usize,
    has_model: bool,
    exhausted: bool,
    conflicts_to_restart: u32,
    restarts: u32,
    most_learned: usize,
    /// Scratch: the clause being learned.
    learning: Vec<Literal>,
    _receipt: Receipt,
}

/// What a variable takes, but for the clauses and the explanations, which pay as they grow.
const BYTES_A_VARIABLE: u64 = 80;

/// Restarts come after this many conflicts, doubled up to `MOST_RESTART_DOUBLINGS` times. Frequent
/// ones escape a bad start, and each costs the decisions that it undoes.
const RESTART_UNIT: u32 = 64;
const MOST_RESTART_DOUBLINGS: u32 = 6;

/// After this many restarts the longest trail is given up as a target, in case it leads nowhere.
const RESTARTS_A_TARGET: u32 = 4;

/// The learned clauses that are kept: at first, more after each forgetting, and at most. More make
/// for fewer conflicts and slower propagation.
const FIRST_LEARNED: usize = 300;
const MORE_LEARNED: usize = 100;
const MOST_LEARNED: usize = 20_000;

impl Sat {
    pub fn new(variables: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let receipt = budget.pay(variables as u64 * BYTES_A_VARIABLE)?;
        Ok(Self {
            variables: budget
                .table(variables, |_| Variable { phase: true, ..Variable::default() })?,
            values: memory::zeroed(2 * variables)?,
            members: memory::with_capacity(2 * variables)?,
            clauses: Store::new(variables, budget)?,
            activity: Activity::new(variables, budget)?,
            trail: memory::with_capacity(variables)?,
            propagated: 0,
            told: 0,
            levels: Vec::new(),
            explanations: budget.ledger.table(),
            assumptions: Vec::new(),
            longest_trail: 0,
            focus: 0,
            has_model: false,
            exhausted: false,
            conflicts_to_restart: RESTART_UNIT,
            restarts: 1,
            most_learned: FIRST_LEARNED,
            learning: memory::with_capacity(variables)?,
            _receipt: receipt,
        })
    }

    /// Adds a clause, before the search begins.
    pub fn add(&mut self, clause: &[Literal]) -> Result<(), NoMemory> {
        if clause.iter().any(|&literal| self.value(literal) > 0) {
            return Ok(());
        }
        self.learning.clear();
        self.learning.extend(clause.iter().filter(|literal| self.values[literal.0 as usize] == 0));
        match *self.learning {
            [] => self.exhausted = true,
            [unit] => self.assign(unit, Cause::Decision),
            _ => drop(self.clauses.add(&self.learning, None)?),
        }
        Ok(())
    }

    /// Adds a group of which exactly one holds. A variable is in one group on each axis.
    pub fn exactly_one(
        &mut self,
        axis: Axis,
        group: impl Iterator<Item = usize>,
    ) -> Result<(), NoMemory> {
        let mut members = core::mem::take(&mut self.members);
        let begin = members.len();
        members.extend(group.map(|variable| Literal::new(variable, true)));
        for member in &members[begin..] {
            self.variables[member.variable()].groups[axis as usize] =
                (begin as u32, members.len() as u32);
        }
        self.add(&members[begin..])?;
        self.members = members;
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.variables.len()
    }

    /// Whether every variable has a value.
    pub fn is_decided(&self) -> bool {
        self.trail.len() == self.variables.len()
    }

    pub fn prefer(&mut self, variable: usize, value: bool) {
        self.variables[variable].phase = value;
    }

    pub fn holds(&self, variable: usize) -> bool {
        self.value(Literal::new(variable, true)) > 0
    }

    /// Runs to the next model, or until the budget has counted `until` steps.
    pub fn next(
        &mut self,
        mut theory: Option<&mut dyn Theory>,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Outcome<()>, Limit> {
        if core::mem::take(&mut self.has_model) {
            for &(begin, _) in &self.levels[self.assumptions.len()..] {
                self.assumptions.try_push((self.trail[begin], false))?;
            }
            self.flip_last_assumption();
        }
        while !self.exhausted {
            match or_proof(self.search(&mut theory, budget, until))? {
                Ok(Outcome::Done) => self.flip_last_assumption(),
                Ok(outcome) => return Ok(outcome),
                Err(conflict) => self.learn(conflict, budget)?,
            }
        }
        Ok(Outcome::Done)
    }

    /// Decides and propagates by turns. It is `Done` if an assumption has been refuted.
    fn search(
        &mut self,
        theory: &mut Option<&mut dyn Theory>,
        budget: &mut Budget,
        until: u64,
    ) -> Propagated<Outcome<()>> {
        loop {
            while let Some(&literal) = self.trail.get(self.propagated) {
                self.propagated += 1;
                budget.spend(1)?;
                self.exclude_rivals(literal, budget)?;
                if let Some(theory) = theory {
                    theory.propagate(self.propagated - 1, literal, self)?;
                }
                let mut cursor = (!literal).0 as usize;
                while let Some((unit, clause)) =
                    self.clauses.rewatch(!literal, &mut cursor, &self.values)
                {
                    self.imply(unit, Cause::Clause(clause))?;
                }
            }
            if budget.steps() >= until {
                return Ok(Outcome::Paused);
            } else if self.conflicts_to_restart == 0 {
                self.restart(budget)?;
            }
            let suggested =
                theory.as_mut().map_or(Ok(None), |theory| theory.check(self, budget))?;
            let assumed = self.assumptions.get(self.levels.len()).map(|&(literal, _)| literal);
            let Some(decision) = assumed.or(suggested).or_else(|| self.choose()) else {
                self.has_model = true;
                return Ok(Outcome::Found(()));
            };
            self.levels.try_push((self.trail.len(), self.explanations.len()))?;
            if self.imply(decision, Cause::Decision).is_err() {
                self.assumptions.truncate(self.levels.len());
                return Ok(Outcome::Done);
            }
        }
    }

    fn flip_last_assumption(&mut self) {
        while let Some((_, true)) = self.assumptions.last() {
            self.assumptions.pop();
        }
        match self.assumptions.last_mut() {
            Some(last) => *last = (!last.0, true),
            None => self.exhausted = true,
        }
        self.undo_to(self.assumptions.len().saturating_sub(1));
    }

    fn restart(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        self.restarts += 1;
        if self.restarts.is_multiple_of(RESTARTS_A_TARGET) {
            self.longest_trail = 0;
        }
        // The ruler sequence: 1, 2, 1, 4, 1, 2, 1, 8, ...
        self.conflicts_to_restart =
            RESTART_UNIT << self.restarts.trailing_zeros().min(MOST_RESTART_DOUBLINGS);
        if self.clauses.learned < self.most_learned {
            self.undo_to(self.assumptions.len());
            return Ok(());
        }
        self.undo_to(0);
        self.most_learned = (self.most_learned + MORE_LEARNED).min(MOST_LEARNED);
        self.clauses.forget(budget)
    }

    fn choose(&mut self) -> Option<Literal> {
        while !self.is_decided() {
            let variable = self.activity.pop()?;
            let Variable { phase, target, groups: [(begin, end), _], .. } =
                self.variables[variable];
            let literal = Literal::new(variable, target.unwrap_or(phase));
            if self.value(literal) != 0 {
                continue;
            }
            if literal.is_positive() {
                return Some(literal);
            }
            // Taking a rival in its row rules this variable out too, and decides much more.
            let mut rivals = self.members[begin as usize..end as usize].iter().copied();
            let is_likely =
                |&rival: &Literal| self.value(rival) == 0 && self.variables[rival.variable()].phase;
            let Some(rival) = rivals.find(is_likely) else { return Some(literal) };
            self.activity.insert(variable);
            return Some(rival);
        }
        None
    }

    pub fn value(&self, literal: Literal) -> i8 {
        self.values[literal.0 as usize]
    }

    /// Makes a literal hold, unless its opposite does.
    #[inline(always)]
    fn imply(&mut self, literal: Literal, cause: Cause) -> Propagated {
        match self.value(literal) {
            0 => self.assign(literal, cause),
            ..0 => return Err(Halt::Impossible(Conflict(Some(literal), cause))),
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn assign(&mut self, literal: Literal, cause: Cause) {
        self.values[literal.0 as usize] = 1;
        self.values[(!literal).0 as usize] = -1;
        let variable = &mut self.variables[literal.variable()];
        (variable.cause, variable.level) = (cause, self.levels.len() as u32);
        self.trail.push(literal);
    }

    fn undo_to(&mut self, level: usize) {
        let Some(&(begin, explained)) = self.levels.get(level) else { return };
        for literal in self.trail.drain(begin..) {
            self.values[literal.0 as usize] = 0;
            self.values[(!literal).0 as usize] = 0;
            self.variables[literal.variable()].phase = literal.is_positive();
            self.activity.insert(literal.variable());
        }
        self.levels.truncate(level);
        self.explanations.truncate(explained);
        self.propagated = begin;
        self.told = self.told.min(begin);
    }

    /// The literals of a cause that is a clause or a theory's explanation.
    fn literals_of(&self, why: Cause) -> &[u32] {
        match why {
            Cause::Decision | Cause::Rival(_) => &[],
            Cause::Clause(clause) => self.clauses.literals(clause as usize),
            Cause::Theory(Explanation(begin)) => {
                &self.explanations[begin as usize + 1..]
                    [..self.explanations[begin as usize] as usize]
            }
        }
    }

    /// A variable that holds rules out the others in its row and its column.
    fn exclude_rivals(&mut self, literal: Literal, budget: &mut Budget) -> Propagated {
        if literal.is_positive() {
            for (begin, end) in self.variables[literal.variable()].groups {
                budget.pass((end - begin) as usize)?;
                for member in begin..end {
                    let rival = self.members[member as usize];
                    if rival != literal {
                        self.imply(!rival, Cause::Rival(!literal))?;
                    }
                }
            }
        }
        Ok(())
    }
}
