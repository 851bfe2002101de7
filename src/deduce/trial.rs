//! The `Expert` rule: try one thing, and rule it out if the other rules then come to a dead end.
//! SAT solvers know it as failed-literal probing.

use super::fact::{Applied, Fact, Why};
use super::ladder::Ladder;
use super::sheet::Sheet;
use super::solver::Solver;
use crate::grade::Grade;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Table, unless_refuted};
use alloc::vec::Vec;

/// The most squares that a number may have left and be tried, or ways that a square may have. No
/// player tries more, and on a board with few clues the trials would take hours.
const MOST_CHOICES: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub supposed: Fact,
    /// What follows if that is refuted.
    pub opposite: Fact,
    /// How many choices it is one of, for its number or for its square, whichever has fewer.
    choices: u32,
}

/// The suppositions that are known to come to no dead end. All that follows from one of them is
/// another, which spares most of the trials.
pub(super) struct Survivors(Vec<bool>);

impl Survivors {
    pub fn new(solver: &Solver) -> Result<Self, NoMemory> {
        let sheet = &solver.sheet;
        memory::zeroed(2 * sheet.map.way_count() + sheet.candidates.all.len()).map(Self)
    }

    /// Whether a trial is open and comes to a dead end, however long that takes.
    pub fn refutes(
        &mut self,
        trial: Trial,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let is_known = Self::key(trial.supposed, &solver.sheet).is_some_and(|key| self.0[key]);
        if is_known || !solver.sheet.is_open(trial.opposite) {
            return Ok(false);
        }
        let (before, known) = (solver.bookmark(), solver.sheet.log.len());
        let entered = solver.sheet.enter(trial.supposed, Why::Plain);
        let outcome = unless_refuted(entered.and_then(|()| solver.settle(Grade::Hard, budget)))?;
        if outcome.is_some() {
            let sheet = &solver.sheet;
            let keys = sheet.log[known..].iter().filter_map(|&(fact, _)| Self::key(fact, sheet));
            keys.for_each(|key| self.0[key] = true);
        }
        solver.go_back(&before);
        Ok(outcome.is_none())
    }

    fn key(fact: Fact, sheet: &Sheet) -> Option<usize> {
        match fact {
            Fact::Drawn(way) => Some(2 * way as usize),
            Fact::Crossed(way) => Some(2 * way as usize + 1),
            Fact::Placed(rank, node) => {
                let candidate = sheet.candidates.all.find(rank as usize, node as usize)?;
                Some(2 * sheet.map.way_count() + candidate)
            }
            _ => None,
        }
    }
}

/// Applies the rules up to `grade`. It goes through the trials until none is refuted or the budget
/// has counted `until` steps.
pub(super) fn run(solver: &mut Solver, grade: Grade, until: u64, budget: &mut Budget) -> Applied {
    let grade = solver.usable(grade);
    solver.settle(grade, budget)?;
    if grade < Grade::Expert {
        return Ok(());
    }
    loop {
        let (known, mut survivors) = (solver.sheet.log.len(), Survivors::new(solver)?);
        for &trial in list(solver, budget)?.iter() {
            if budget.steps() > until {
                return Ok(());
            }
            if survivors.refutes(trial, solver, budget)? {
                solver.sheet.enter(trial.opposite, Why::Trial)?;
                solver.settle(grade, budget)?;
            }
        }
        if solver.sheet.log.len() == known {
            return Ok(());
        }
    }
}

/// Whether the rules up to `grade` finish the puzzle, with no trial begun after `steps` more.
pub(crate) fn finishes(
    solver: &mut Solver,
    grade: Grade,
    steps: u64,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let until = budget.steps().saturating_add(steps);
    Ok(unless_refuted(run(solver, grade, until, budget))?.is_some() && solver.is_finished())
}

/// The trials that are open, those with the fewest choices first.
pub(super) fn list(solver: &Solver, budget: &Budget) -> Result<Table<Trial>, NoMemory> {
    let (sheet, map, mut trials) = (&solver.sheet, solver.sheet.map, budget.ledger.table());
    let mut add = |supposed, opposite, choices| {
        let trial = Trial { supposed, opposite, choices };
        if sheet.is_open(opposite) { trials.add(trial) } else { Ok(()) }
    };
    if solver.ladder != Ladder::Line {
        let marks = &sheet.candidates;
        for candidate in 0..marks.all.len() {
            let (rank, node) = (marks.all.rank(candidate), marks.all.node(candidate));
            let (squares, numbers) = (marks.left_for_rank[rank], marks.left_on_node[node]);
            if squares <= MOST_CHOICES {
                let placed = Fact::Placed(rank as u32, node as u32);
                add(placed, Fact::Struck(candidate as u32), squares.min(numbers))?;
            }
        }
    }
    if solver.ladder != Ladder::Numbers {
        for is_drawn in [true, false] {
            for way in 0..map.way_count() {
                let [near, far] = map.ends(way).map(|node| sheet.open_at(node) as u32);
                let (drawn, crossed) = (Fact::Drawn(way as u32), Fact::Crossed(way as u32));
                let (supposed, opposite) =
                    if is_drawn { (drawn, crossed) } else { (crossed, drawn) };
                if near.min(far) <= MOST_CHOICES {
                    add(supposed, opposite, near.min(far))?;
                }
            }
        }
    }
    memory::sort_by_key(&mut trials, |trial| (0, trial.choices))?;
    Ok(trials)
}
