//! The hot recursion: the last squares of a search, as bits of one word.
//!
//! The free squares are renumbered from 0, and the head of the path takes the last number. The
//! rules are read from the [`Path`] into tables once, so the depth is below 64 and a step is a few
//! word operations.

use super::Strategy;
use super::path::Path;
use crate::error::Limit;
use crate::problem::{Budget, Problem, Tour};
use alloc::vec::Vec;

pub(super) const SQUARES: usize = 64;
const HEAD: usize = SQUARES - 1;

struct Endgame<'a> {
    /// Each square's destinations, as bits.
    moves: [u64; SQUARES],
    /// `turn[from][to]` is the place of that move in the piece's order, and `nth` is its inverse.
    turn: [[u8; SQUARES]; SQUARES],
    nth: [[u8; SQUARES]; SQUARES],
    /// `allowed[left]` is the squares that may come next when `left` would then remain.
    allowed: [u64; SQUARES],
    /// The squares where the tour may stop.
    ends: u64,
    /// The rest of the tour, backwards, filled as the recursion unwinds.
    found: Vec<u8>,
    budget: &'a mut Budget,
}

/// Why the recursion unwinds.
enum Stop {
    Found,
    Limit(Limit),
}

/// The first tour that begins with `path`, which leaves from 1 to 63 squares free.
pub(super) fn finish(
    problem: &Problem,
    path: &Path,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let (visited, free) = path.split();
    budget.work(free.len() * (1 + problem.graph.most_moves() / 8))?;
    let mut game = Endgame::new(problem, path, budget);
    let all = (1 << free.len()) - 1;
    let stop = match strategy {
        Strategy::Plain => game.extend::<false>(HEAD, all, free.len() - 1),
        _ => game.extend::<true>(HEAD, all, free.len() - 1),
    };
    match stop {
        Ok(()) => Ok(None),
        Err(Stop::Limit(limit)) => Err(limit),
        Err(Stop::Found) => {
            let rest = game.found.iter().rev().map(|&place| free[usize::from(place)]);
            Ok(Some(problem.tour(visited.iter().copied().chain(rest), game.budget.steps())?))
        }
    }
}

impl<'a> Endgame<'a> {
    fn new(problem: &Problem, path: &Path, budget: &'a mut Budget) -> Self {
        let free = path.split().1.iter().map(|&index| index as usize).enumerate();
        let those = |test: &dyn Fn(usize) -> bool| {
            free.clone().fold(0, |bits, (place, index)| bits | u64::from(test(index)) << place)
        };
        let mut game = Self {
            moves: [0; SQUARES],
            turn: [[0; SQUARES]; SQUARES],
            nth: [[0; SQUARES]; SQUARES],
            allowed: [those(&|index| path.allows(None, index)); SQUARES],
            ends: those(&|index| problem.may_finish(path.start(), index)),
            found: Vec::new(),
            budget,
        };
        for given in problem.givens.iter().rev().take_while(|given| given.rank >= path.len()) {
            game.allowed[problem.len() - 1 - given.rank] =
                those(&|index| path.allows(Some(given.index), index));
        }
        for (from, index) in free.chain(path.head().map(|head| (HEAD, head))) {
            let mut turn = 0;
            problem.graph.each_move(index, |to| {
                if let Some(to) = path.place_if_free(to) {
                    game.moves[from] |= 1 << to;
                    (game.turn[from][to], game.nth[from][turn]) = (turn as u8, to as u8);
                    turn += 1;
                }
            });
        }
        game
    }

    /// Tries each move from `from`, after which `left` squares would remain.
    fn extend<const WARNSDORFF: bool>(
        &mut self,
        from: usize,
        free: u64,
        left: usize,
    ) -> Result<(), Stop> {
        let from = from % SQUARES;
        let mut choices = self.moves[from] & free & self.allowed[left % SQUARES];
        while choices != 0 {
            let to = self.best::<WARNSDORFF>(from, choices, free);
            choices &= !(1 << to);
            self.budget.spend(1).map_err(Stop::Limit)?;
            let free = free & !(1 << to);
            let result = if self.moves[to] & free != 0 {
                self.extend::<WARNSDORFF>(to, free, left - 1)
            } else if left == 0 && self.ends >> to & 1 == 1 {
                Err(Stop::Found)
            } else {
                continue;
            };
            if result.is_err() {
                self.found.push(to as u8);
                return result;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn best<const WARNSDORFF: bool>(&self, from: usize, mut choices: u64, free: u64) -> usize {
        let mut best = usize::MAX;
        while choices != 0 {
            let to = choices.trailing_zeros() as usize % SQUARES;
            choices &= choices - 1;
            let exits = if WARNSDORFF { (self.moves[to] & free).count_ones() as usize } else { 0 };
            best = best.min(exits * SQUARES + usize::from(self.turn[from][to]));
        }
        usize::from(self.nth[from][best % SQUARES]) % SQUARES
    }
}
