//! The rules for the last squares of a search, as bits of one word.

use super::path::Path;
use crate::run::{Budget, Limit};

/// The free squares have places from 0, and the head of the path has the last.
pub(super) const SQUARES: usize = 64;
pub(super) const HEAD: usize = SQUARES - 1;

pub(super) struct Tables {
    /// Each square's destinations, as bits.
    pub moves: [u64; SQUARES],
    /// `turn[from][to]` is the place of that move in the piece's order.
    pub turn: [[u8; SQUARES]; SQUARES],
    /// `allowed[left]` is the squares that may come next when `left` would then remain.
    allowed: [u64; SQUARES],
    /// The squares where the tour may stop.
    pub ends: u64,
}

impl Tables {
    pub fn new(path: &Path, budget: &mut Budget) -> Result<Self, Limit> {
        let problem = &path.problem;
        let free = path.split().1.iter().map(|&index| index as usize).enumerate();
        let those = |test: &dyn Fn(usize) -> bool| {
            free.clone().fold(0, |bits, (place, index)| bits | u64::from(test(index)) << place)
        };
        let mut tables = Self {
            moves: [0; SQUARES],
            turn: [[0; SQUARES]; SQUARES],
            allowed: [those(&|index| path.allows(None, index)); SQUARES],
            ends: those(&|index| problem.may_finish(path.start(), index)),
        };
        for given in problem.givens().iter().rev().take_while(|given| given.rank >= path.len) {
            tables.allowed[problem.len() - 1 - given.rank] =
                those(&|index| path.allows(Some(given.index), index));
        }
        for (from, index) in free.chain(path.head().map(|head| (HEAD, head))) {
            let mut turn = 0;
            for &to in problem.graph.moves(index, budget)? {
                if let Some(to) = path.place_if_free(to) {
                    tables.moves[from] |= 1 << to;
                    tables.turn[from][to] = turn;
                    turn += 1;
                }
            }
        }
        Ok(tables)
    }

    /// The squares that may follow `from`, if `left` would then remain.
    #[inline(always)]
    pub fn choices(&self, from: usize, free: u64, left: usize) -> u64 {
        self.moves[from % SQUARES] & free & self.allowed[left % SQUARES]
    }
}
