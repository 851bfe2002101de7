//! The `Expert` rule: try one thing, and rule it out if the other rules then come to a dead end.
//! SAT solvers know it as failed-literal probing.

use super::fact::{Applied, Why};
use super::ladder::Ladder;
use super::sheet::{Sheet, Way};
use super::solver::Solver;
use crate::grade::Grade;
use crate::memory::NoMemory;
use crate::run::{Budget, Limit, Table, or_proof, unless_refuted};

/// The most squares that a number may have left and be tried, or ways that a square may have. No
/// player tries more, and on a board with few clues the trials would take hours.
const MOST_CHOICES: usize = 16;

#[derive(Clone, Copy)]
enum Trial {
    /// A candidate.
    Place(usize),
    /// A way, the state to try it in, and the other state.
    Decide(usize, Way, Way),
}

/// Applies the rules up to `grade`. It goes through the trials, those with the fewest choices
/// first, until none is refuted or the budget has counted `until` steps.
pub(super) fn run(solver: &mut Solver, grade: Grade, until: u64, budget: &mut Budget) -> Applied {
    if solver.ladder != Ladder::Line && solver.sheet.placed == 0 {
        // With no number placed, there is nothing to measure from.
        return solver.settle(Grade::Easy, budget);
    } else if grade < Grade::Expert {
        return solver.settle(grade, budget);
    }
    solver.settle(Grade::Hard, budget)?;
    loop {
        let (trials, known) = (list(solver, budget)?, solver.sheet.log.len());
        let of = |choices| trials.iter().filter(move |trial| trial.0 == choices);
        for &(_, trial) in (1..=MOST_CHOICES).flat_map(of) {
            if budget.steps() > until {
                return Ok(());
            }
            if !trial.is_open(&solver.sheet) {
                continue;
            }
            let before = solver.bookmark();
            let outcome =
                trial.make(&mut solver.sheet).and_then(|()| solver.settle(Grade::Hard, budget));
            solver.go_back(&before);
            if let Err(dead_end) = or_proof(outcome)? {
                trial.rule_out(&mut solver.sheet, Why::Trial(dead_end))?;
                solver.settle(Grade::Hard, budget)?;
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

/// Each trial, after the number of choices that it is one of.
fn list(solver: &Solver, budget: &Budget) -> Result<Table<(usize, Trial)>, NoMemory> {
    let (sheet, map, mut trials) = (&solver.sheet, solver.sheet.map, budget.ledger.table());
    if solver.ladder != Ladder::Line {
        for rank in 0..map.len() {
            if let choices @ 1..=MOST_CHOICES = sheet.candidates.left_for_rank[rank] as usize {
                for candidate in sheet.candidates.all.of(rank) {
                    trials.add((choices, Trial::Place(candidate)))?;
                }
            }
        }
    }
    if solver.ladder != Ladder::Numbers {
        for (tried, other) in [(Way::Drawn, Way::Crossed), (Way::Crossed, Way::Drawn)] {
            for way in 0..map.way_count() {
                let [near, far] = map.ends(way).map(|node| sheet.open_at(node));
                if let choices @ 1..=MOST_CHOICES = near.min(far) {
                    trials.add((choices, Trial::Decide(way, tried, other)))?;
                }
            }
        }
    }
    Ok(trials)
}

impl Trial {
    fn is_open(self, sheet: &Sheet) -> bool {
        match self {
            Self::Place(candidate) => !sheet.candidates.is_struck[candidate],
            Self::Decide(way, ..) => sheet.states[way] == Way::Open,
        }
    }

    fn make(self, sheet: &mut Sheet) -> Applied {
        let all = &sheet.candidates.all;
        match self {
            Self::Place(nth) => sheet.place(all.rank(nth), all.node(nth), Why::Plain),
            Self::Decide(way, tried, _) => sheet.decide(way, tried, Why::Plain),
        }
    }

    fn rule_out(self, sheet: &mut Sheet, why: Why) -> Applied {
        match self {
            Self::Place(candidate) => Ok(sheet.strike(candidate, why)?),
            Self::Decide(way, _, other) => sheet.decide(way, other, why),
        }
    }
}
