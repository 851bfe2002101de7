//! How many moves of the board each move of a quotient stands for, and so how many lifts a tour
//! has.

use super::Action;
use super::orbits::Orbits;
use crate::memory::{NoMemory, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use num_bigint::BigUint;

/// Nearly every move stands for one that is not twisted.
const USUAL: [usize; 2] = [1, 0];

pub(crate) struct Weights {
    /// In order, the moves that are not [`USUAL`].
    moves: Vec<((u32, u32), [u8; 2])>,
    /// For a path, by index, the ways to start there and the ways to end there.
    ends: Option<[Vec<u8>; 2]>,
    ends_are_alike: bool,
}

impl Weights {
    /// It has no moves yet.
    pub(super) fn new(orbits: &Orbits, budget: &mut Budget) -> Result<Self, Limit> {
        let Action::Reversals(sides) = &orbits.action else {
            return Ok(Self { moves: Vec::new(), ends: None, ends_are_alike: true });
        };
        let graph = &orbits.whole.graph;
        let mut ways = |side: usize| {
            budget.table(graph.area(), |index| match sides[side].len() {
                _ if graph.is_hole(index) => 0,
                0 => 1,
                _ => orbits.reversals(side, index).count() as u8,
            })
        };
        let ends = Some([ways(0)?, ways(1)?]);
        Ok(Self { moves: Vec::new(), ends, ends_are_alike: sides[0] == sides[1] })
    }

    /// The moves must come in order.
    pub(super) fn add_move(&mut self, pair: (u32, u32), ways: [usize; 2]) -> Result<(), NoMemory> {
        if ways == USUAL {
            Ok(())
        } else {
            self.moves.try_push((pair, ways.map(|ways| ways as u8)))
        }
    }

    /// False if no move is twisted where one must be, or a path has nowhere to end but on its
    /// `given` ends.
    pub(super) fn allow_a_tour(&self, given: [Option<usize>; 2]) -> bool {
        match &self.ends {
            None => self.moves.iter().any(|(_, [_, twisted])| *twisted > 0),
            Some(ends) => {
                ends.iter().all(|ways| ways.iter().any(|&ways| ways > 0))
                    && given[0].is_none_or(|start| given[1] != Some(start))
            }
        }
    }

    /// Whether only a cycle with an odd number of twisted moves has a lift.
    pub fn needs_a_twist(&self) -> bool {
        self.ends.is_none()
    }

    /// Whether a tour that is turned round stands for the same lifts.
    pub fn ends_are_alike(&self) -> bool {
        self.ends_are_alike
    }

    /// The moves of the board that a move stands for: those that are not twisted, and the others.
    pub fn of_a_move(&self, from: usize, to: usize) -> [usize; 2] {
        let place = self.moves.binary_search_by_key(&(from as u32, to as u32), |entry| entry.0);
        place.map_or(USUAL, |place| self.moves[place].1.map(usize::from))
    }

    /// The ways for a path to start on a square, for `side` 0, or to end there.
    pub fn of_an_end(&self, side: usize, index: usize) -> usize {
        self.ends.as_ref().map_or(1, |ends| ends[side][index].into())
    }

    /// How many lifts the tour along a `path` has.
    pub fn lifts(&self, path: &[u32]) -> BigUint {
        let (first, last) = (path[0] as usize, path[path.len() - 1] as usize);
        let moves = path.windows(2).map(|pair| self.of_a_move(pair[0] as usize, pair[1] as usize));
        let closing = self.needs_a_twist().then(|| self.of_a_move(last, first));
        let mut even = BigUint::from(self.of_an_end(0, first) * self.of_an_end(1, last));
        let mut odd = BigUint::ZERO;
        for [straight, twisted] in moves.chain(closing).filter(|&ways| ways != USUAL) {
            (even, odd) = (&even * straight + &odd * twisted, odd * straight + even * twisted);
        }
        if self.needs_a_twist() { odd } else { even }
    }
}
