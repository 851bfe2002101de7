//! What `Auto` can tell about a path without trying its moves. It never loses a tour.

use super::path::{Change, Path};
use crate::graph::Graph;
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(super) enum Verdict {
    Dead,
    /// This square must come next.
    Forced(usize),
    Open,
}

/// Counts each square's moves to and from the free squares.
pub(super) struct Pruner {
    pub exits: Vec<u32>,
    /// Empty for a reversible piece, where it would equal `exits`.
    entries: Vec<u32>,
    /// The free squares that could only be an end of the rest of the tour.
    forced_ends: usize,
    /// The most exits that such a square has. A reversible piece needs one to come in by.
    exits_of_an_end: u32,
    backwards: Graph,
}

impl Pruner {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let area = problem.graph.area();
        let mut this = Self {
            exits: memory::zeroed(area)?,
            entries: memory::zeroed(if problem.reversible { 0 } else { area })?,
            forced_ends: 0,
            exits_of_an_end: problem.reversible.into(),
            backwards: problem.backwards()?,
        };
        for index in problem.graph.indices() {
            for &to in problem.graph.survey(index, budget)? {
                this.exits[index] += 1;
                if let Some(entries) = this.entries.get_mut(to) {
                    *entries += 1;
                }
            }
            this.forced_ends += usize::from(this.must_be_an_end(index));
        }
        Ok(this)
    }

    fn entries(&self, index: usize) -> u32 {
        *self.entries.get(index).unwrap_or(&self.exits[index])
    }

    fn must_be_an_end(&self, index: usize) -> bool {
        self.exits[index] <= self.exits_of_an_end
    }

    pub fn update(
        &mut self,
        index: usize,
        change: Change,
        path: &Path,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let change = change as i32;
        let mut more_ends = if self.must_be_an_end(index) { change } else { 0 };
        for &from in self.backwards.moves(index, budget)? {
            let before = self.exits[from];
            self.exits[from] = before.wrapping_add_signed(change);
            let crossed = before.min(self.exits[from]) == self.exits_of_an_end;
            if crossed && path.is_free(from) {
                more_ends -= change;
            }
        }
        self.forced_ends = self.forced_ends.wrapping_add_signed(more_ends as isize);
        if !self.entries.is_empty() {
            for &to in path.problem.graph.moves(index, budget)? {
                self.entries[to] = self.entries[to].wrapping_add_signed(change);
            }
        }
        Ok(())
    }

    pub fn judge(&self, head: usize, path: &Path, budget: &mut Budget) -> Result<Verdict, Limit> {
        let problem = &path.problem;
        if path.free() == 1 {
            return Ok(Verdict::Open);
        }
        let too_far = problem.next_given(path.len).is_some_and(|given| {
            !problem.graph.may_reach(head, given.index, given.rank + 1 - path.len)
        });
        let no_way_back = problem.is_closed() && self.entries(path.start()) == 0;
        let too_many_ends = self.forced_ends > 1 + self.exits_of_an_end as usize;
        if too_far || no_way_back || too_many_ends {
            return Ok(Verdict::Dead);
        }
        let may_end =
            |index| path.allows(problem.end(), index) && problem.may_finish(path.start(), index);
        let is_trap = |&from: &usize| path.is_free(from) && self.exits[from] == 0 && !may_end(from);
        let has_a_trap = self.backwards.moves(head, budget)?.iter().any(is_trap);
        let is_now_or_never = |&&to: &&usize| {
            path.is_free(to) && (self.entries(to) == 0 || (self.must_be_an_end(to) && !may_end(to)))
        };
        let mut forced = problem.graph.moves(head, budget)?.iter().filter(is_now_or_never);
        Ok(match (has_a_trap, forced.next(), forced.next()) {
            (false, None, _) => Verdict::Open,
            (false, Some(&to), None) => Verdict::Forced(to),
            _ => Verdict::Dead,
        })
    }
}
