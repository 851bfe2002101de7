//! The hot recursion: the last squares of a search, as bits of one word.
//!
//! The free squares are renumbered from 0, and the head of the path takes the last number. The
//! rules are read from the [`Path`] into tables once, so the depth is below 64 and a step is a few
//! word operations.

use super::path::Path;
use crate::bits::members;
use crate::board::Tour;
use crate::find::Strategy;
use crate::run::{Budget, Limit};
use core::hint::select_unpredictable;

pub(super) const SQUARES: usize = 64;
const HEAD: usize = SQUARES - 1;

struct Endgame<'a> {
    /// Each square's destinations, as bits.
    moves: [u64; SQUARES],
    /// `turn[from][to]` is the place of that move in the piece's order.
    turn: [[u8; SQUARES]; SQUARES],
    /// `allowed[left]` is the squares that may come next when `left` would then remain.
    allowed: [u64; SQUARES],
    /// The squares where the tour may stop.
    ends: u64,
    /// The rest of the tour, backwards.
    rest: [u8; SQUARES],
    budget: &'a mut Budget,
}

/// Why the recursion unwinds.
enum Stop {
    Found,
    Limit(Limit),
}

/// The first tour that begins with `path`, which leaves from 1 to 63 squares free.
pub(super) fn finish(
    path: &Path,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let (visited, free) = path.split();
    let mut game = Endgame::new(path, budget)?;
    let (all, left) = ((1 << free.len()) - 1, free.len() - 1);
    let stop = match (game.choices(HEAD, all, left), strategy) {
        (0, _) => Ok(()),
        (choices, Strategy::Plain) => game.extend::<false>(HEAD, choices, all, left),
        (choices, _) => game.extend::<true>(HEAD, choices, all, left),
    };
    match stop {
        Ok(()) => Ok(None),
        Err(Stop::Limit(limit)) => Err(limit),
        Err(Stop::Found) => {
            let rest = game.rest[..free.len()].iter().rev().map(|&place| free[usize::from(place)]);
            Ok(Some(path.problem.tour(visited.iter().copied().chain(rest), game.budget)?))
        }
    }
}

impl<'a> Endgame<'a> {
    fn new(path: &Path, budget: &'a mut Budget) -> Result<Self, Limit> {
        let problem = &path.problem;
        let free = path.split().1.iter().map(|&index| index as usize).enumerate();
        let those = |test: &dyn Fn(usize) -> bool| {
            free.clone().fold(0, |bits, (place, index)| bits | u64::from(test(index)) << place)
        };
        let mut game = Self {
            moves: [0; SQUARES],
            turn: [[0; SQUARES]; SQUARES],
            allowed: [those(&|index| path.allows(None, index)); SQUARES],
            ends: those(&|index| problem.may_finish(path.start(), index)),
            rest: [0; SQUARES],
            budget,
        };
        for given in problem.givens().iter().rev().take_while(|given| given.rank >= path.len) {
            game.allowed[problem.len() - 1 - given.rank] =
                those(&|index| path.allows(Some(given.index), index));
        }
        for (from, index) in free.chain(path.head().map(|head| (HEAD, head))) {
            let mut turn = 0;
            for &to in problem.graph.moves(index, game.budget)? {
                if let Some(to) = path.place_if_free(to) {
                    game.moves[from] |= 1 << to;
                    game.turn[from][to] = turn;
                    turn += 1;
                }
            }
        }
        Ok(game)
    }

    /// The squares that may follow `from`, if `left` would then remain.
    fn choices(&self, from: usize, free: u64, left: usize) -> u64 {
        self.moves[from % SQUARES] & free & self.allowed[left % SQUARES]
    }

    /// Tries each of the `choices` from `from`, of which there is at least one.
    ///
    /// The time goes on branches that the processor cannot foresee. So a pair of choices is put in
    /// order without one, each looks ahead before either is tried, and the last goes round the loop
    /// rather than into a call.
    fn extend<const WARNSDORFF: bool>(
        &mut self,
        mut from: usize,
        mut choices: u64,
        mut free: u64,
        mut left: usize,
    ) -> Result<(), Stop> {
        loop {
            let onward = |this: &Self, to| (to, this.choices(to, free, left.wrapping_sub(1)));
            let mut last = onward(self, lowest(choices));
            let mut others = choices & (choices - 1);
            if others != 0 {
                let key = |this: &Self, to: usize| this.priority::<WARNSDORFF>(from, to, free);
                while others & (others - 1) != 0 {
                    let first =
                        members(choices).map(|to| key(self, to)).min().unwrap_or(0) % SQUARES;
                    choices ^= 1 << first;
                    (last, others) = (onward(self, lowest(choices)), choices & (choices - 1));
                    self.branch::<WARNSDORFF>(onward(self, first), free, left)?;
                }
                let other = onward(self, lowest(others));
                let in_order = key(self, other.0) < key(self, last.0);
                let pick = |one: (usize, u64), other: (usize, u64)| {
                    let to = select_unpredictable(in_order, one.0, other.0);
                    (to, select_unpredictable(in_order, one.1, other.1))
                };
                let first = pick(other, last);
                last = pick(last, other);
                self.branch::<WARNSDORFF>(first, free, left)?;
            }
            (from, choices) = last;
            self.visit(from, left)?;
            if choices == 0 {
                let is_a_tour = left == 0 && self.ends >> from & 1 == 1;
                return if is_a_tour { Err(Stop::Found) } else { Ok(()) };
            }
            (free, left) = (free ^ 1 << from, left - 1);
        }
    }

    /// Tries one choice of several, which is therefore not the last square.
    #[inline(always)]
    fn branch<const WARNSDORFF: bool>(
        &mut self,
        (to, choices): (usize, u64),
        free: u64,
        left: usize,
    ) -> Result<(), Stop> {
        self.visit(to, left)?;
        if choices == 0 {
            Ok(())
        } else {
            self.extend::<WARNSDORFF>(to, choices, free ^ 1 << to, left - 1)
        }
    }

    #[inline(always)]
    fn visit(&mut self, to: usize, left: usize) -> Result<(), Stop> {
        self.rest[left % SQUARES] = to as u8;
        self.budget.spend(1).map_err(Stop::Limit)
    }

    /// Lower goes first. The remainder by `SQUARES` is `to`.
    #[inline(always)]
    fn priority<const WARNSDORFF: bool>(&self, from: usize, to: usize, free: u64) -> usize {
        let exits = if WARNSDORFF { (self.moves[to] & free).count_ones() as usize } else { 0 };
        (exits * SQUARES + usize::from(self.turn[from % SQUARES][to])) * SQUARES + to
    }
}

fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize % SQUARES
}
