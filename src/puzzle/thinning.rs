//! Takes away each clue in turn, unless the rules then fail to finish the puzzle.
//!
//! A fresh solve for each clue would repeat nearly all the work. But while one half of the clues is
//! being decided, the other half stands still, so what follows from it is worked out once. The same
//! holds within each half (as in Junker's search for a minimal conflict). Each clue is then added
//! about `log n` times, and a half that the rules can do without goes all at once.

use super::draft::{Draft, Orbit};
use crate::deduce::{self, Solver};
use crate::grade::Grade;
use crate::memory::TryPush;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) struct Thinning<'a, 'map> {
    pub draft: &'a Draft<'a>,
    /// It has the fixed clues.
    pub solver: &'a mut Solver<'map>,
    pub grade: Grade,
    pub budget: &'a mut Budget,
    pub kept: Vec<Orbit>,
    /// How many clues have yet to be decided.
    pub left: usize,
}

impl Thinning<'_, '_> {
    /// The clues that stay, if they are tried from first to last.
    pub fn thin(mut self, clues: &[Orbit]) -> Result<Vec<Orbit>, Limit> {
        let began = self.budget.steps();
        self.keep_needed(clues)?;
        if self.grade == Grade::Expert {
            // With no bound, a clue that opens up the board costs fifty times the rest.
            self.drop_one_for_trials(self.budget.steps() - began)?;
        }
        Ok(self.kept)
    }

    /// Trials of so many `steps` make up for only one clue. More would leave hundreds to make.
    fn drop_one_for_trials(&mut self, steps: u64) -> Result<(), Limit> {
        let before = self.solver.bookmark();
        for nth in 0..self.kept.len() {
            self.solver.add(self.draft.clues(&self.kept[..nth]))?;
            self.solver.add(self.draft.clues(&self.kept[nth + 1..]))?;
            if deduce::finishes(self.solver, Grade::Expert, steps, self.budget)? {
                self.kept.remove(nth);
                break;
            }
            self.solver.go_back(&before);
        }
        Ok(())
    }

    /// The solver has every clue that still stands but for these, and is left so. The depth is the
    /// logarithm of their number.
    fn keep_needed(&mut self, clues: &[Orbit]) -> Result<(), Limit> {
        let (before, known) = (self.solver.bookmark(), self.kept.len());
        let (first, second) = clues.split_at(clues.len().div_ceil(2));
        self.solver.add(self.draft.clues(second))?;
        if deduce::finishes(self.solver, self.grade.min(Grade::Hard), 0, self.budget)? {
            self.note_decided(first);
        } else if let [clue] = *first {
            self.kept.try_push(clue)?;
            self.note_decided(first);
        } else if !first.is_empty() {
            self.keep_needed(first)?;
        }
        self.solver.go_back(&before);
        if !second.is_empty() {
            self.solver.add(self.draft.clues(&self.kept[known..]))?;
            self.keep_needed(second)?;
            self.solver.go_back(&before);
        }
        Ok(())
    }

    /// A watcher sees the furthest that any attempt has come.
    fn note_decided(&mut self, clues: &[Orbit]) {
        self.left -= clues.len();
        let progress = &mut self.budget.progress;
        progress.swept = progress.swept.max(progress.total.saturating_sub(self.left));
    }
}
