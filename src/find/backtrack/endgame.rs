//! The hot recursion: the last squares of a search, as bits of one word.
//!
//! The rules are read from the [`Path`] into [`Tables`] once, so the depth is below 64 and a step
//! is a few word operations. A branch that is likely to be of middling size goes to the [`Census`]
//! first, and the recursion enters it only if that gives up.

use super::census::{Census, Fork};
use super::path::Path;
use super::tables::{HEAD, SQUARES, Tables};
use crate::bits::members;
use crate::board::Tour;
use crate::find::Strategy;
use crate::run::{Budget, Limit};
use core::ops::Range;

/// A smaller branch is not worth a census, and a larger one would often be given up. A search
/// that is still shorter than that could lose more than it has spent.
const CENSUS_STEPS: Range<u64> = 16..1 << 13;

struct Endgame<'a> {
    tables: Tables,
    is_warnsdorff: bool,
    /// The rest of the tour, backwards.
    rest: [u8; SQUARES],
    /// By the squares left: the steps of the largest branch of late.
    sizes: [u64; SQUARES],
    census: Census,
    budget: &'a mut Budget,
}

/// The first tour that begins with `path`, which leaves from 1 to 63 squares free.
pub(super) fn finish(
    path: &Path,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let (visited, free) = path.split();
    let mut game = Endgame {
        tables: Tables::new(path, budget)?,
        is_warnsdorff: strategy != Strategy::Plain,
        rest: [0; SQUARES],
        sizes: [0; SQUARES],
        census: Census::default(),
        budget,
    };
    let (all, left) = ((1 << free.len()) - 1, free.len() - 1);
    if !game
        .extend(HEAD, Fork { choices: game.tables.choices(HEAD, all, left), free: all, left })?
    {
        return Ok(None);
    }
    let rest = game.rest[..free.len()].iter().rev().map(|&place| free[usize::from(place)]);
    Ok(Some(path.problem.tour(visited.iter().copied().chain(rest), game.budget)?))
}

impl Endgame<'_> {
    /// Whether one of the choices from `from` leads to a tour.
    fn extend(&mut self, from: usize, fork: Fork) -> Result<bool, Limit> {
        let (began, size) = (self.budget.steps(), self.sizes[fork.left]);
        if CENSUS_STEPS.contains(&size)
            && began >= CENSUS_STEPS.end
            && let Some(steps) = self.census.steps(&self.tables, fork)?
            && self.budget.allows(steps)
        {
            self.budget.spend(steps as usize)?;
        } else if self.try_each(from, fork)? {
            return Ok(true);
        }
        self.sizes[fork.left] = (self.budget.steps() - began).max(size - size / 16);
        Ok(false)
    }

    fn try_each(
        &mut self,
        from: usize,
        Fork { mut choices, free, left }: Fork,
    ) -> Result<bool, Limit> {
        while let Some(to) = members(choices).min_by_key(|&to| self.priority(from, to, free)) {
            choices ^= 1 << to;
            self.rest[left] = to as u8;
            self.budget.spend(1)?;
            if left == 0 {
                return Ok(self.tables.ends >> to & 1 == 1);
            }
            let (free, left) = (free ^ 1 << to, left - 1);
            let choices = self.tables.choices(to, free, left);
            if choices != 0 && self.extend(to, Fork { choices, free, left })? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lower goes first.
    fn priority(&self, from: usize, to: usize, free: u64) -> (u32, u8) {
        let exits =
            if self.is_warnsdorff { (self.tables.moves[to] & free).count_ones() } else { 0 };
        (exits, self.tables.turn[from][to])
    }
}
