//! Takes away each clue in turn, unless the rules then fail to finish the puzzle.
//!
//! A fresh solve for each clue would repeat nearly all the work. But while one half of the clues is
//! being decided, the other half stands still, so what follows from it is worked out once. The same
//! holds within each half (as in Junker's search for a minimal conflict). Each clue is then added
//! about `log n` times, and a half that the rules can do without goes all at once.

use super::draft::{Twins, each_clue};
use crate::deduce::{self, Solver};
use crate::grade::Grade;
use crate::memory::TryPush;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The clues that stay, if they are tried from first to last. The solver has the fixed clues.
///
/// For `Expert`, trials make up for only one clue. More would give a puzzle that needs hundreds.
pub(super) fn thin(
    solver: &mut Solver,
    clues: &[Twins],
    grade: Grade,
    budget: &mut Budget,
) -> Result<Vec<Twins>, Limit> {
    let mut thinning = Thinning {
        solver,
        grade: grade.min(Grade::Hard),
        kept: Vec::new(),
        left: each_clue(clues).count(),
    };
    let began = budget.steps();
    thinning.keep_needed(clues, budget)?;
    let mut kept = thinning.kept;
    if grade == Grade::Expert {
        drop_one_more(solver, &mut kept, budget.steps() - began, budget)?;
    }
    Ok(kept)
}

struct Thinning<'a, 'map> {
    solver: &'a mut Solver<'map>,
    grade: Grade,
    kept: Vec<Twins>,
    /// How many squares have yet to be decided.
    left: usize,
}

impl Thinning<'_, '_> {
    /// The solver has every clue that still stands but for these, and is left so. The depth is the
    /// logarithm of their number.
    fn keep_needed(&mut self, clues: &[Twins], budget: &mut Budget) -> Result<(), Limit> {
        let (before, known) = (self.solver.bookmark(), self.kept.len());
        let (first, second) = clues.split_at(clues.len().div_ceil(2));
        self.solver.add(each_clue(second))?;
        if deduce::finishes(self.solver, self.grade, 0, budget)? {
            self.note_decided(first, budget);
        } else if let [clue] = *first {
            self.kept.try_push(clue)?;
            self.note_decided(first, budget);
        } else if !first.is_empty() {
            self.keep_needed(first, budget)?;
        }
        self.solver.go_back(&before);
        if !second.is_empty() {
            self.solver.add(each_clue(&self.kept[known..]))?;
            self.keep_needed(second, budget)?;
            self.solver.go_back(&before);
        }
        Ok(())
    }

    /// A watcher sees the furthest that any attempt has come.
    fn note_decided(&mut self, clues: &[Twins], budget: &mut Budget) {
        self.left -= each_clue(clues).count();
        budget.progress.swept = budget.progress.swept.max(budget.progress.total - self.left);
    }
}

/// Drops the first clue that `steps` steps of trials can do without, if there is one. Without that
/// bound, a clue that opens up the whole board costs fifty times what the others do.
fn drop_one_more(
    solver: &mut Solver,
    clues: &mut Vec<Twins>,
    steps: u64,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let before = solver.bookmark();
    for nth in 0..clues.len() {
        solver.add(each_clue(&clues[..nth]).chain(each_clue(&clues[nth + 1..])))?;
        let finishes = deduce::finishes(solver, Grade::Expert, steps, budget)?;
        solver.go_back(&before);
        if finishes {
            clues.remove(nth);
            break;
        }
    }
    Ok(())
}
