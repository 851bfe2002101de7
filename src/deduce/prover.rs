//! Applies the solver's rules so that the facts with the shortest proofs come first.
//!
//! What a rule finds is taken off the sheet again, given a proof, and left to wait. Those with the
//! fewest steps are then entered, and wake the rules in turn, as in Dijkstra's algorithm. A fact
//! whose proof is too long for a hint is never entered, so a trial soon runs out of things to do.

use super::explain::{Grounds, ProofId, Proofs, Workspace};
use super::fact::{DeadEnd, Fact, Why};
use super::ladder::{Ladder, RULES};
use super::rules::pockets::Balance;
use super::solver::Solver;
use super::trial::{self, Survivors, Trial};
use crate::grade::Grade;
use crate::hint::{MOST_LISTED, MOST_STEPS, Rule, Scope, Step};
use crate::memory::TryPush;
use crate::run::{Budget, Limit, or_proof, unless_refuted};
use alloc::vec::Vec;

/// A proof of up to this many steps has some to spare. A generated puzzle needs no other.
pub(super) const SHORT: usize = 8;

/// A fact that is on the sheet keeps its proof, though a trial might show it in fewer steps. So the
/// search for a long proof, which comes when that for a short one has failed, starts its trials
/// from a barer sheet: from the facts with at most this many steps.
const BEFORE_LONG_TRIALS: usize = 3;

/// What the prover looks for.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Any action.
    Action,
    /// An action on this node. Others may be steps towards it.
    At(usize),
    /// Every action, each of which is then on the board for the next, until one is on this node.
    All { until: Option<usize> },
    /// The end of the trial that has this supposition, and would show this fact.
    DeadEnd(ProofId, Fact),
}

/// An action with the steps that prove it, which are not in words yet.
pub(super) struct Proved {
    pub action: Fact,
    pub grade: Grade,
    pub steps: Vec<Step>,
}

pub(super) struct Prover<'s, 'a> {
    solver: &'s mut Solver<'a>,
    proofs: Proofs,
    /// The actions that [`Goal::All`] has put on the board, in order.
    pub taken: Vec<Fact>,
    /// The suppositions that trials have refuted.
    pub refuted: Vec<Fact>,
    budget: &'s mut Budget,
    grade: Grade,
    /// The most steps that a proof may have.
    longest: usize,
    /// The findings that wait, by the length of their proofs.
    waiting: [Vec<ProofId>; MOST_STEPS + 1],
    /// What one rule found in one place.
    found: Vec<(Fact, Why)>,
    space: Workspace,
}

impl<'s, 'a> Prover<'s, 'a> {
    /// The solver has a board with a solution, and no rule has run on it.
    pub fn new(
        solver: &'s mut Solver<'a>,
        grade: Grade,
        longest: usize,
        budget: &'s mut Budget,
    ) -> Result<Self, Limit> {
        let grade = solver.usable(grade);
        unless_refuted(solver.settle_plain(grade, budget))?;
        let (proofs, space) = (Proofs::new(&solver.sheet, budget)?, Workspace::new(&solver.sheet)?);
        let (taken, refuted, waiting, found) = Default::default();
        Ok(Self { solver, proofs, taken, refuted, budget, grade, longest, waiting, found, space })
    }

    /// Enters actions that have hints of their own. They share the first step of a proof.
    pub fn assume(&mut self, actions: &[Fact]) -> Result<(), Limit> {
        let step = self.proofs.add_step(Step::new(Rule::Earlier), self.budget)?;
        for &fact in actions {
            let proof = self.proofs.add_unproved(fact, step)?;
            self.enter(fact, proof, Goal::Action)?;
        }
        Ok(())
    }

    /// The shortest proof that it finds of what the `goal` asks for. It may be told the `only`
    /// suppositions that are worth a trial.
    pub fn prove(&mut self, goal: Goal, only: Option<&[Fact]>) -> Result<Option<Proved>, Limit> {
        let has_trials = self.grade == Grade::Expert;
        let longest = self.longest;
        if has_trials && longest > SHORT + 1 {
            self.longest = BEFORE_LONG_TRIALS;
        }
        let mut best = self.pursue(goal)?;
        self.longest = longest;
        if has_trials {
            best = self.make_trials(best, goal, only)?;
        }
        Ok(best.map(|proof| Proved {
            action: self.proofs.get(proof).fact,
            grade: self.grade,
            steps: self.proofs.steps(proof, &self.solver.sheet),
        }))
    }

    /// Goes once through the trials for a proof, or for one that is shorter than the `best`.
    fn make_trials(
        &mut self,
        mut best: Option<ProofId>,
        goal: Goal,
        only: Option<&[Fact]>,
    ) -> Result<Option<ProofId>, Limit> {
        let mut survivors = Survivors::new(self.solver)?;
        let mut trials = trial::list(self.solver, self.budget)?;
        trials.retain(|trial| only.is_none_or(|only| only.contains(&trial.supposed)));
        for &trial in trials.iter() {
            // After an action, a fresh look at the board is quicker than the rest of the trials.
            if !self.taken.is_empty() || self.solver.is_finished() {
                break;
            }
            match (best, goal) {
                (Some(_), Goal::All { .. }) => break,
                (Some(best), _) => self.longest = (self.proofs.len(best) - 1).max(1),
                (None, _) => {}
            }
            if let Some(refutation) = self.refute(trial, &mut survivors)? {
                self.refuted.try_push(trial.supposed)?;
                self.waiting[self.proofs.len(refutation)].try_push(refutation)?;
                best = self.pursue(goal)?.or(best);
            }
        }
        Ok(best)
    }

    /// The proof of a trial's opposite, if the trial soon comes to a dead end.
    fn refute(
        &mut self,
        trial: Trial,
        survivors: &mut Survivors,
    ) -> Result<Option<ProofId>, Limit> {
        // It takes a supposition and a dead end, and one more step unless that gives an action.
        let longest = self.longest - usize::from(!self.solver.is_an_action(trial.opposite));
        if longest < 2 || !self.solver.sheet.is_open(trial.opposite) {
            return Ok(None);
        }
        // The rules for a line look at the whole board, and do so far less often without proofs.
        if self.solver.ladder != Ladder::Numbers
            && !survivors.refutes(trial, self.solver, self.budget)?
        {
            return Ok(None);
        }
        let (before, extent) = (self.solver.bookmark(), self.proofs.extent());
        let step = Step { scope: Scope::Supposed, ..Step::new(Rule::Suppose) };
        let step = self.proofs.add_step(step, self.budget)?;
        let supposition = self.proofs.add_unproved(trial.supposed, step)?;
        let goal = Goal::DeadEnd(supposition, trial.opposite);
        let longest = core::mem::replace(&mut self.longest, longest);
        self.enter(trial.supposed, supposition, goal)?;
        let refutation = self.pursue(goal)?;
        self.longest = longest;
        self.solver.go_back(&before);
        if refutation.is_none() {
            self.proofs.go_back(&extent);
        }
        Ok(refutation)
    }

    /// Enters findings, the shortest first, until one meets the goal or none is left.
    fn pursue(&mut self, goal: Goal) -> Result<Option<ProofId>, Limit> {
        loop {
            self.apply_the_rules(goal)?;
            let Some(shortest) = self.waiting.iter_mut().find(|proofs| !proofs.is_empty()) else {
                return Ok(None);
            };
            for proof in core::mem::take(shortest) {
                let fact = self.proofs.get(proof).fact;
                if self.is_met(goal, fact) {
                    self.waiting.iter_mut().for_each(Vec::clear);
                    return Ok(Some(proof));
                } else if !matches!(goal, Goal::All { .. }) || !self.solver.is_an_action(fact) {
                    self.enter(fact, proof, goal)?;
                } else if self.enter(fact, ProofId::FREE, goal)? {
                    self.taken.try_push(fact)?;
                }
            }
        }
    }

    fn is_met(&self, goal: Goal, fact: Fact) -> bool {
        let is_an_action = || self.solver.is_an_action(fact) && self.solver.sheet.is_open(fact);
        match goal {
            Goal::Action => is_an_action(),
            Goal::At(node) | Goal::All { until: Some(node) } => {
                is_an_action() && self.solver.nodes_of(fact).contains(&node)
            }
            Goal::All { until: None } => false,
            Goal::DeadEnd(_, opposite) => fact == opposite,
        }
    }

    /// Enters a fact and all that is then plain, and says whether it could. If that comes to a dead
    /// end, the fact is left out, and the dead end waits like any other.
    fn enter(&mut self, fact: Fact, proof: ProofId, goal: Goal) -> Result<bool, Limit> {
        if !self.solver.sheet.is_open(fact) {
            return Ok(false);
        }
        let (before, known) = (self.solver.bookmark(), self.solver.sheet.log.len());
        let entered = self.solver.sheet.enter(fact, Why::Plain);
        let own = self.solver.sheet.log.len();
        let settled = entered.and_then(|()| self.solver.settle_plain(self.grade, self.budget));
        let dead_end = or_proof(settled)?.err();
        let sheet = &self.solver.sheet;
        for &(fact, _) in &sheet.log[known..own] {
            self.proofs.note(fact, proof);
        }
        for &(fact, why) in &sheet.log[own..] {
            // Its chain may be too long to use, but it is on the sheet and must have one.
            let mut grounds = Grounds::new(sheet, &self.proofs, &mut self.space, usize::MAX);
            grounds.of_fact(fact, why, None);
            let chain = grounds.chain;
            let proof = match self.space.premises[..] {
                [] => ProofId::FREE,
                [only] => only,
                _ => self.proofs.add(fact, None, &self.space.premises, chain)?,
            };
            self.proofs.note(fact, proof);
        }
        if dead_end.is_some() {
            self.found.clear();
            self.explain(dead_end, goal)?;
            self.solver.go_back(&before);
        }
        Ok(dead_end.is_none())
    }

    /// Lets each rule look at what is new, and sets its findings to wait.
    fn apply_the_rules(&mut self, goal: Goal) -> Result<(), Limit> {
        for rule in 0..RULES.len() {
            if !self.solver.is_behind(rule, self.grade) {
                continue;
            }
            for nth in 0..self.solver.wake(rule, self.budget)? {
                let known = self.solver.sheet.log.len();
                let dead_end = or_proof(self.solver.apply(rule, nth, self.budget))?.err();
                if dead_end.is_some() || self.solver.sheet.log.len() > known {
                    self.found.clear();
                    self.found.extend(&self.solver.sheet.log[known..]);
                    self.solver.sheet.undo(known);
                    self.explain(dead_end, goal)?;
                }
            }
        }
        Ok(())
    }

    /// Proves what one rule has found in one place.
    fn explain(&mut self, dead_end: Option<DeadEnd>, goal: Goal) -> Result<(), Limit> {
        let Self { solver, proofs, budget, found, space, waiting, longest, .. } = self;
        let sheet = &solver.sheet;
        let counts_colours = dead_end == Some(DeadEnd::Colours)
            || found.first().is_some_and(|finding| finding.1 == Why::Colours);
        let balance = if counts_colours { Some(Balance::new(sheet, budget)?) } else { None };
        let scope = if let Goal::DeadEnd(..) = goal { Scope::Supposed } else { Scope::Certain };
        let mut keep = |proofs: &Proofs, proof| match waiting.get_mut(proofs.len(proof)) {
            Some(waiting) if proofs.len(proof) <= *longest => waiting.try_push(proof),
            _ => Ok(()),
        };

        // A placement strikes candidates, which it will do again when it is entered.
        found.retain(|finding| !matches!(finding, (Fact::Struck(_), Why::Plain)));
        for alike in found.chunk_by(|&one, &other| share_a_step(one, other, solver)) {
            let has_own_grounds = matches!(alike[0].1, Why::Strands(_));
            let (mut shared, mut listed): (Option<ProofId>, _) = (None, 0);
            for &(fact, why) in alike {
                if let Some(twin) = shared.filter(|_| !has_own_grounds) {
                    let proof = proofs.add_twin(fact, twin)?;
                    keep(proofs, proof)?;
                    continue;
                }
                // It needs room for its own step, and for one more unless it may be the last.
                let may_be_last = scope == Scope::Certain && solver.is_an_action(fact);
                let steps = usize::from(why != Why::Plain) + usize::from(!may_be_last);
                let Some(room) = longest.checked_sub(steps) else { break };
                let mut grounds = Grounds::new(sheet, proofs, space, room);
                let is_proved = grounds.of_fact(fact, why, balance.as_ref()).is_some();
                let Grounds { chain, step, work, .. } = grounds;
                budget.pass(work)?;
                match (is_proved, has_own_grounds) {
                    (false, false) => break,
                    (false, true) => continue,
                    _ => {}
                }
                let step = match (shared.filter(|_| listed % MOST_LISTED > 0), step) {
                    (Some(shared), _) => proofs.get(shared).step,
                    (None, Some(step)) => Some(proofs.add_step(Step { scope, ..step }, budget)?),
                    (None, None) => None,
                };
                let proof = proofs.add(fact, step, &space.premises, chain)?;
                keep(proofs, proof)?;
                (shared, listed) = (Some(proof), listed + 1);
            }
        }

        if let (Some(dead_end), Goal::DeadEnd(supposition, opposite)) = (dead_end, goal) {
            let mut grounds = Grounds::new(sheet, proofs, space, *longest - 1);
            let is_proved = grounds.rest_on(supposition).is_some()
                && grounds.of_dead_end(dead_end, balance.as_ref()).is_some();
            let Grounds { chain, step, work, .. } = grounds;
            budget.pass(work)?;
            if let Some(step) = step.filter(|_| is_proved) {
                let step = proofs.add_step(Step { scope: Scope::DeadEnd, ..step }, budget)?;
                let proof = proofs.add(opposite, Some(step), &space.premises, chain)?;
                keep(proofs, proof)?;
            }
        }
        Ok(())
    }
}

/// Whether one sentence can tell two findings that a rule made one after the other.
fn share_a_step((one, why): (Fact, Why), (other, also): (Fact, Why), solver: &Solver) -> bool {
    let all = &solver.sheet.candidates.all;
    why == also
        && match (why, one, other) {
            (Why::TwoWays(_), ..) => true,
            (Why::Strands(_), Fact::Struck(one), Fact::Struck(other)) => {
                all.rank(one as usize) == all.rank(other as usize)
            }
            (_, Fact::Struck(one), Fact::Struck(other)) => {
                all.node(one as usize) == all.node(other as usize)
            }
            _ => false,
        }
}
