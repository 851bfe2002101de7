//! Restates an opening, the numbers 1 to k, as links.
//!
//! Consecutive givens say which moves are made, and nothing more once one of them has its number.
//! The methods that know no inner numbers are far quicker, and can then have the question. The same
//! goes for a run up to the last number, and for a closed tour's one run, wherever it lies.

use super::{Given, Problem};
use crate::memory::{self, TryPush};
use crate::pair_set::PairSet;
use crate::run::{Budget, Halt, Limit, Reason};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// With more moves than this, the bans cost more than the proofs gain by them.
const MOST_BANNED_MOVES: usize = 64;

impl Problem {
    /// The givens that must stay, if links can stand for all the others.
    pub fn givens_besides_runs(&self) -> Option<Vec<Given>> {
        let (givens, last) = (self.givens(), self.len() - 1);
        let opening =
            givens.iter().zip(0..).take_while(|(given, rank)| given.rank == *rank).count();
        let ending = &givens[opening..];
        let is_a_run = |run: &[Given]| run.windows(2).all(|two| two[0].rank + 1 == two[1].rank);
        let is_an_end = |given: &&Given| given.rank == 0 || given.rank == last;
        let ends: Vec<_> = givens.iter().filter(is_an_end).copied().collect();
        if ends.len() == givens.len() {
            None
        } else if self.is_closed() && ends.len() < 2 {
            // A second given says which way round to go. A one-way piece has a ban for that.
            let kept = if self.reversible { 2 } else { 1 };
            (givens.len() > 1 && is_a_run(givens)).then(|| givens[..kept].into())
        } else {
            (is_a_run(ending) && ending.last().is_none_or(|end| end.rank == last)).then_some(ends)
        }
    }

    /// Links each given to the next number's, and leaves only the givens that are `kept`. The moves
    /// that this rules out are banned, so that the proofs see the board as it is left.
    pub fn link_runs(&mut self, kept: Vec<Given>, budget: &mut Budget) -> Result<(), Limit> {
        let backwards = self.backwards()?;
        let (mut links, mut bans) = (memory::collected(self.links().iter())?, Vec::new());
        for &Given { rank, index } in self.givens() {
            budget.work(1)?;
            let ranks = self.ranks_beside(rank);
            let [before, after] = ranks.map(|rank| self.given_at(rank?));
            if let Some(next) = after.filter(|_| rank + 1 < self.len()) {
                links.try_push((index, next))?;
                if !self.reversible {
                    bans.try_push((next, index))?;
                }
            }
            let is_finished =
                ranks.map(|at| at.is_some()) == [before, after].map(|at| at.is_some());
            if !is_finished || self.graph.most_moves() > MOST_BANNED_MOVES {
                continue;
            }
            let is_unused = |&&other: &&usize| ![before, after].contains(&Some(other));
            for &to in self.graph.survey(index, budget)?.iter().filter(is_unused) {
                bans.try_push((index, to))?;
            }
            for &from in backwards.survey(index, budget)?.iter().filter(is_unused) {
                bans.try_push((from, index))?;
            }
        }
        self.has_an_opening |= !bans.is_empty();
        self.graph.ban(bans)?;
        self.constraints.links = PairSet::new(&mut links.into_iter())?.both_ways()?;
        self.constraints.givens = kept;
        Ok(())
    }

    /// A proof from the moves of the graph, as one that can be checked from the question.
    pub fn refuted(&self, reason: Reason) -> Halt {
        let rests_on_bans = self.has_an_opening && !matches!(reason, Reason::Exhausted { .. });
        if rests_on_bans { Reason::AfterOpening { reason: Box::new(reason) } } else { reason }
            .into()
    }

    /// The square that must follow a closed tour's first given, if a link and a second given fix
    /// only the way round.
    pub fn second_of_an_entry(&self) -> Option<usize> {
        let &[first, second] = self.givens() else { return None };
        let is_linked =
            first.rank + 1 == second.rank && self.links().contains(first.index, second.index);
        (self.is_closed() && self.reversible && is_linked).then_some(second.index)
    }
}
