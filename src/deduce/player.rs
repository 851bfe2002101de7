//! Plays a puzzle by hints: takes only the actions whose proofs a person can follow.
//!
//! The [`Prover`] finds short proofs, but not always the shortest, so another position may lead it
//! to a longer one. So only the proofs with steps to spare are taken in any order. A longer one is
//! taken just when it is the hint for that very position.

use super::fact::{Fact, Why};
use super::prover::{Goal, Proved, Prover, SHORT};
use super::solver::{Bookmark, Clue, Solver};
use crate::grade::Grade;
use crate::hint::MOST_STEPS;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, unless_refuted};
use alloc::vec::Vec;

/// The most steps that a proof has of its own. One more is kept for the earlier actions that
/// `hint_at` may begin with.
pub(super) const LONG: usize = MOST_STEPS - 1;

/// Trials need more steps to spare than other proofs do, since more of the sheet bears on them.
const SHORT_TRIAL: usize = 5;

pub(crate) struct Player<'a> {
    pub solver: Solver<'a>,
    /// The puzzle with its clues alone.
    clues: Bookmark,
    /// The actions so far, in order.
    pub(super) taken: Vec<Fact>,
    /// The suppositions that trials have refuted so far.
    refuted: Vec<Fact>,
}

impl<'a> Player<'a> {
    /// The solver has a board with a solution, and no rule has run on it.
    pub fn new(solver: Solver<'a>) -> Self {
        Self { clues: solver.bookmark(), solver, taken: Vec::new(), refuted: Vec::new() }
    }

    /// Takes in more clues, which are true of the solution.
    pub fn add(&mut self, clues: impl IntoIterator<Item = Clue>) -> Result<(), Limit> {
        self.solver.go_back(&self.clues);
        self.solver.add(clues)?;
        self.clues = self.solver.bookmark();
        Ok(())
    }

    /// Leaves on the sheet only what is on the board: the clues, and the actions so far.
    pub(super) fn wipe(&mut self) -> Result<(), Limit> {
        self.solver.go_back(&self.clues);
        for &action in &self.taken {
            unless_refuted(self.solver.sheet.enter(action, Why::Plain))?;
        }
        Ok(())
    }

    /// Takes hints up to `grade` while they are short, and says whether they finish the puzzle.
    pub fn finishes_with_ease(&mut self, grade: Grade, budget: &mut Budget) -> Result<bool, Limit> {
        self.play(grade, SHORT, None, budget)?;
        Ok(self.solver.is_finished())
    }

    /// Takes hints up to `grade` while they have at most `longest` steps. It stops before an action
    /// on the node `until`, and gives its proof from the actions so far.
    pub(super) fn play(
        &mut self,
        grade: Grade,
        longest: usize,
        until: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Proved>, Limit> {
        loop {
            let met = self.take_the_short(grade, until, budget)?;
            if met.is_some() || self.solver.is_finished() {
                return Ok(met);
            }
            let next = self.prove(Goal::Action, grade, longest, &[], budget)?;
            let Some(next) = next.filter(|next| next.steps.len() <= longest) else {
                return Ok(None);
            };
            if until.is_some_and(|node| self.solver.nodes_of(next.action).contains(&node)) {
                return Ok(Some(next));
            }
            self.taken.try_push(next.action)?;
        }
    }

    /// The same, for the actions with short proofs alone.
    fn take_the_short(
        &mut self,
        grade: Grade,
        until: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Proved>, Limit> {
        // Trials are slow, so they wait until a fresh look at the board gives nothing.
        let mut round = grade.min(Grade::Hard);
        loop {
            self.wipe()?;
            // Play that is bound for one node need not keep to the order of the hints.
            let longest =
                if round < Grade::Expert || until.is_some() { SHORT } else { SHORT_TRIAL };
            let mut prover = Prover::new(&mut self.solver, round, longest, budget)?;
            let met = prover.prove(Goal::All { until }, None)?;
            let Prover { taken, refuted, .. } = prover;
            refuted.into_iter().try_for_each(|fact| self.refuted.try_push(fact))?;
            taken.iter().try_for_each(|&action| self.taken.try_push(action))?;
            if met.is_some() || self.solver.is_finished() || (taken.is_empty() && round == grade) {
                return Ok(met);
            }
            round = if taken.is_empty() { grade } else { grade.min(Grade::Hard) };
        }
    }

    /// The shortest proof that it finds, by the lowest grade up to `highest` that has one. It may
    /// take the `earlier` actions on trust. For one node, it makes only the trials that have been
    /// of use in play. `longest` bounds only the proofs that have a trial.
    pub(super) fn prove(
        &mut self,
        goal: Goal,
        highest: Grade,
        longest: usize,
        earlier: &[Fact],
        budget: &mut Budget,
    ) -> Result<Option<Proved>, Limit> {
        // What a long trial shows may hide a shorter way to see it, so the short ones go first.
        let short = (Grade::Expert, SHORT + usize::from(!earlier.is_empty()));
        let without =
            [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| (grade, longest.max(LONG)));
        // For that reason too, what play takes in any order may still be there when these fail.
        let last = [(Grade::Expert, longest), (Grade::Expert, SHORT_TRIAL)];
        let last = last.into_iter().filter(|_| longest > SHORT);
        let turns = without.into_iter().chain([short]).chain(last);
        for (grade, longest) in turns.filter(|&(grade, _)| grade <= highest) {
            self.wipe()?;
            let mut prover = Prover::new(&mut self.solver, grade, longest, budget)?;
            prover.assume(earlier)?;
            let only = matches!(goal, Goal::At(_)).then_some(&self.refuted[..]);
            if let Some(proved) = prover.prove(goal, only)? {
                prover.refuted.iter().try_for_each(|&fact| self.refuted.try_push(fact))?;
                return Ok(Some(proved));
            }
        }
        Ok(None)
    }

    /// The graph's indices for the squares that are not finished. First come those on which the
    /// rules up to `grade` would act next, were a proof of any length allowed.
    pub fn unfinished(&mut self, grade: Grade, budget: &mut Budget) -> Result<Vec<usize>, Limit> {
        self.wipe()?;
        let (map, known) = (self.solver.sheet.map, self.solver.sheet.log.len());
        let open = memory::collected((0..map.len()).filter(|&node| !self.solver.is_done(node)))?;
        unless_refuted(self.solver.settle(self.solver.usable(grade), budget))?;
        let solver = &self.solver;
        let facts = solver.sheet.log[known..].iter().map(|&(fact, _)| fact);
        let next =
            facts.filter(|&fact| solver.is_an_action(fact)).flat_map(|fact| solver.nodes_of(fact));
        Ok(memory::collected(next.chain(open).map(|node| map.index(node)))?)
    }
}
