//! The store of clauses, and the lists of those that watch each literal.
//!
//! A clause is a run of words, and is known by where it begins:
//!
//! ```text
//! | length | glue | next watcher of 1st | next watcher of 2nd | 1st literal | 2nd literal | ...
//! ```

use super::literal::Literal;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Table};

const GLUE: usize = 1;
const NEXT: usize = 2;
const LITERALS: usize = 4;

pub(super) struct Store {
    /// First the head of each literal's list, and then the clauses. 0 ends a list.
    words: Table<u32>,
    heads: usize,
    /// Where the learned clauses begin, once there are any.
    learned_from: Option<usize>,
    pub learned: usize,
}

impl Store {
    pub fn new(variables: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let heads = 2 * variables.max(1);
        let mut words = budget.ledger.table();
        budget.pass(heads)?;
        words.lengthen(heads, 0)?;
        Ok(Self { words, heads, learned_from: None, learned: 0 })
    }

    pub fn literals(&self, clause: usize) -> &[u32] {
        &self.words[clause + LITERALS..][..self.words[clause] as usize]
    }

    /// Adds a clause that watches its first two literals. A learned clause has a `glue`: the
    /// number of decision levels in it.
    pub fn add(&mut self, literals: &[Literal], glue: Option<u32>) -> Result<u32, NoMemory> {
        let clause = self.words.len();
        if clause + LITERALS + literals.len() > i32::MAX as usize {
            return Err(NoMemory);
        }
        self.words.reserve(LITERALS + literals.len())?;
        self.words.extend([literals.len() as u32, glue.unwrap_or(0), 0, 0]);
        self.words.extend(literals.iter().map(|literal| literal.0));
        self.watch(clause);
        if glue.is_some() {
            self.learned_from.get_or_insert(clause);
            self.learned += 1;
        }
        Ok(clause as u32)
    }

    fn watch(&mut self, clause: usize) {
        for side in 0..2 {
            let head = self.words[clause + LITERALS + side] as usize;
            self.words[clause + NEXT + side] = self.words[head];
            self.words[head] = clause as u32;
        }
    }

    /// Goes along the list of a literal that has turned false, from the word `cursor`, moving
    /// watches to other literals until it meets a clause that has none to move to. It gives that
    /// clause, after the one literal that can still meet it.
    #[inline(always)]
    pub fn rewatch(
        &mut self,
        falsified: Literal,
        cursor: &mut usize,
        values: &[i8],
    ) -> Option<(Literal, u32)> {
        let words = &mut self.words[..];
        loop {
            let clause = words[*cursor] as usize;
            if clause == 0 {
                return None;
            }
            let first = clause + LITERALS;
            let side = usize::from(words[first] != falsified.0);
            let (other, next) = (words[first + 1 - side], clause + NEXT + side);
            if values[other as usize] > 0 {
                *cursor = next;
                continue;
            }
            let rest = &words[first + 2..first + words[clause] as usize];
            let Some(nth) = rest.iter().position(|&literal| values[literal as usize] >= 0) else {
                *cursor = next;
                return Some((Literal(other), clause as u32));
            };
            words.swap(first + side, first + 2 + nth);
            let head = words[first + side] as usize;
            words[*cursor] = words[next];
            words[next] = words[head];
            words[head] = clause as u32;
        }
    }

    /// Forgets about half of the learned clauses: those with the most glue, and the oldest among
    /// equals. No clause may be the reason for an assignment that can still be undone.
    pub fn forget(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        let Some(learned_from) = self.learned_from else { return Ok(()) };
        let mut learned = memory::collected(self.all_from(learned_from))?;
        memory::sort_by_key(&mut learned, |&clause| {
            (self.words[clause + GLUE].into(), !clause as u32)
        })?;
        learned.truncate(learned.len() / 2);
        memory::sort_by_key(&mut learned, |&clause| (0, clause as u32))?;
        self.learned = learned.len();
        let mut end = learned_from;
        for clause in learned {
            let size = LITERALS + self.words[clause] as usize;
            self.words.copy_within(clause..clause + size, end);
            end += size;
        }
        self.words.truncate(end);
        self.words[..self.heads].fill(0);
        let mut clause = self.heads;
        while clause < end {
            budget.work(1)?;
            self.watch(clause);
            clause += LITERALS + self.words[clause] as usize;
        }
        Ok(())
    }

    fn all_from(&self, first: usize) -> impl Iterator<Item = usize> {
        let stored = |clause: usize| (clause < self.words.len()).then_some(clause);
        core::iter::successors(stored(first), move |&clause| {
            stored(clause + LITERALS + self.words[clause] as usize)
        })
    }
}
