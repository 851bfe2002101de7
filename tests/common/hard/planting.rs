//! Grows a random path on a board, with no help from the crate. The squares that it misses then
//! become holes, so the board has a tour.

use super::super::case::Case;
use gridtour::{Cell, Square};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::ops::RangeInclusive;

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() + 1 - range.start())
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}

/// A square is known by its place in `squares`.
#[derive(Clone)]
pub struct Planting {
    squares: Vec<Square>,
    moves: Vec<Vec<usize>>,
    taken: Vec<bool>,
    path: Vec<usize>,
}

impl Planting {
    pub fn new(case: &Case) -> Self {
        let squares = case.squares();
        let place = |to: &Square| squares.binary_search(to).unwrap();
        let moves = squares.iter().map(|&at| case.moves(at).iter().map(place).collect()).collect();
        Self { taken: vec![false; squares.len()], squares, moves, path: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.path.len()
    }

    pub fn begin_at(&mut self, square: Square) {
        self.push(self.squares.binary_search(&square).unwrap());
    }

    fn push(&mut self, to: usize) {
        self.taken[to] = true;
        self.path.push(to);
    }

    fn head(&self) -> usize {
        self.path[self.len() - 1]
    }

    fn free_from(&self, from: usize) -> Vec<usize> {
        self.moves[from].iter().copied().filter(|&to| !self.taken[to]).collect()
    }

    /// Walks by Warnsdorff's rule until it is stuck, with one move in ten at random.
    pub fn wander(&mut self, dice: &mut Dice) {
        self.push(dice.below(self.squares.len()));
        loop {
            let mut options = self.free_from(self.head());
            let onward = |&to: &usize| self.free_from(to).len();
            if let Some(fewest) = options.iter().map(onward).filter(|&moves| moves > 0).min() {
                let is_careless = dice.one_in(10);
                options.retain(|to| onward(to) == fewest || (is_careless && onward(to) > 0));
            }
            let Some(to) = dice.pick(&options) else { return };
            self.push(to);
        }
    }

    /// Moves at random until two free squares have one way in and no way on, and gives the path.
    /// `None` if it is stuck before that.
    pub fn blunder(mut self, dice: &mut Dice) -> Option<Vec<Square>> {
        self.push(dice.below(self.squares.len()));
        loop {
            self.push(dice.pick(&self.free_from(self.head()))?);
            let is_a_dead_end = |&at: &usize| {
                let ways =
                    self.moves[at].iter().filter(|&&to| !self.taken[to] || to == self.head());
                !self.taken[at] && ways.count() < 2
            };
            if (0..self.squares.len()).filter(is_a_dead_end).count() > 1 {
                return Some(self.path.iter().map(|&at| self.squares[at]).collect());
            }
        }
    }

    /// Takes the deepest branch of a depth-first search that makes its moves at random.
    pub fn delve(&mut self, dice: &mut Dice) {
        let mut search = self.clone();
        search.push(dice.below(self.squares.len()));
        while !search.path.is_empty() {
            if let Some(to) = dice.pick(&search.free_from(search.head())) {
                search.push(to);
                continue;
            }
            if search.len() > self.len() {
                self.path.clone_from(&search.path);
            }
            search.path.pop();
        }
        self.path.iter().for_each(|&at| self.taken[at] = true);
    }

    /// One end takes a random move. If that meets the path, the loop that it makes is turned round
    /// (Mansfield's backbite). The piece's moves must all go both ways.
    pub fn bite(&mut self, dice: &mut Dice, may_grow: bool) {
        if self.path.is_empty() {
            self.push(dice.below(self.squares.len()));
        }
        if dice.one_in(8) {
            self.path.reverse();
        }
        let Some(to) = dice.pick(&self.moves[self.head()]) else { return };
        if self.taken[to] {
            let place = self.path.iter().rposition(|&at| at == to).unwrap();
            self.path[place + 1..].reverse();
        } else if may_grow {
            self.push(to);
        }
    }

    pub fn is_closed(&self) -> bool {
        self.len() > 2 && self.moves[self.head()].contains(&self.path[0])
    }

    /// Goes on by a shortest route over free squares that are `allowed`. False if there is none.
    pub fn go_to(&mut self, goal: Square, allowed: impl Fn(Square) -> bool) -> bool {
        let mut routes = std::collections::VecDeque::from([vec![self.head()]]);
        let mut seen = self.taken.clone();
        while let Some(route) = routes.pop_front() {
            let last = route[route.len() - 1];
            if self.squares[last] == goal {
                route[1..].iter().for_each(|&to| self.push(to));
                return true;
            }
            for &to in &self.moves[last] {
                if !seen[to] && allowed(self.squares[to]) {
                    seen[to] = true;
                    routes.push_back([&route[..], &[to]].concat());
                }
            }
        }
        false
    }

    /// Replaces moves by detours of up to three free squares, until there are none.
    pub fn swell(&mut self, dice: &mut Dice) {
        for longest in [1, 2, 2, 3] {
            let mut place = 1;
            while place < self.len() {
                let detours = self.detours(self.path[place - 1], self.path[place], longest);
                if detours.is_empty() {
                    place += 1;
                    continue;
                }
                let detour = &detours[dice.below(detours.len())];
                for &at in detour {
                    self.taken[at] = true;
                }
                self.path.splice(place..place, detour.iter().copied());
            }
        }
    }

    fn detours(&self, from: usize, to: usize, longest: usize) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        let mut routes: Vec<_> = self.free_from(from).into_iter().map(|at| vec![at]).collect();
        while let Some(route) = routes.pop() {
            let last = route[route.len() - 1];
            if route.len() < longest {
                let onward = self.free_from(last).into_iter().filter(|at| !route.contains(at));
                routes.extend(onward.map(|at| [&route[..], &[at]].concat()));
            }
            if self.moves[last].contains(&to) {
                found.push(route);
            }
        }
        found
    }

    /// Makes holes of the squares that the path has missed, and gives the path.
    pub fn carve(&self, case: &mut Case) -> Vec<Square> {
        for (&(row, col), &taken) in self.squares.iter().zip(&self.taken) {
            case.cells[row][col] = if taken { Cell::Blank } else { Cell::Hole };
        }
        self.path.iter().map(|&at| self.squares[at]).collect()
    }
}
