//! A line from a start that visits some of the squares, and small random changes to it.

use crate::graph::reach::Reach;
use crate::graph::{Adjacency, Side};
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;
use core::ops::Range;

const OFF: u32 = u32::MAX;

/// A change cuts out up to this many squares, and puts in up to so many more than it cut.
const LONGEST_CUT: usize = 6;
const MOST_GAIN: usize = 3;

/// The odds against giving up one square. They are low enough for the line to leave a dead end.
const ODDS_A_LOST_SQUARE: usize = 5;

type Test<'t> = &'t dyn Fn(&Line, &mut Budget) -> Result<bool, Limit>;

pub(super) struct Line<'a> {
    pub moves: &'a Adjacency,
    pub squares: Vec<u32>,
    /// By index.
    ranks: Vec<u32>,
    keeps_its_end: bool,
}

impl<'a> Line<'a> {
    /// The start alone, or a shortest line from it to the `end`. `None` if there is no such line.
    pub fn new(
        moves: &'a Adjacency,
        area: usize,
        (start, end): (usize, Option<usize>),
    ) -> Result<Option<Self>, NoMemory> {
        let mut reach = Reach::new(area)?;
        reach.start_at(end.unwrap_or(start));
        while !reach.has(start) {
            let Some(to) = reach.next_within(usize::MAX) else { return Ok(None) };
            moves.of(to, Side::Before).iter().for_each(|&from| reach.add(from as usize));
        }
        let nearer = |&from: &u32| {
            let is_nearer = |&to: &u32| reach.moves_to(to as usize) < reach.moves_to(from as usize);
            moves.of(from as usize, Side::After).iter().copied().find(is_nearer)
        };
        let squares = memory::collected(core::iter::successors(Some(start as u32), nearer))?;
        let ranks = memory::filled(area, OFF)?;
        let mut line = Self { moves, squares: Vec::new(), ranks, keeps_its_end: end.is_some() };
        line.replace(0..0, &squares)?;
        Ok(Some(line))
    }

    pub fn rank(&self, index: u32) -> Option<usize> {
        Some(self.ranks[index as usize]).filter(|&rank| rank != OFF).map(|rank| rank as usize)
    }

    /// Tries so many `changes`, or stops once the budget has counted `until` steps. It ends as the
    /// longest line that it has been.
    pub fn grow(
        &mut self,
        changes: usize,
        until: u64,
        passes: Test,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut longest = memory::copied(&self.squares)?;
        for _ in 0..changes {
            if budget.steps() > until {
                break;
            }
            self.vary(passes, random, budget)?;
            if self.squares.len() > longest.len() {
                longest = memory::copied(&self.squares)?;
            }
        }
        self.replace(0..self.squares.len(), &longest)?;
        Ok(())
    }

    /// Tries a random change, and keeps it if the line still `passes`.
    fn vary(
        &mut self,
        passes: Test,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let first = 1 + random.below(self.squares.len());
        let cut = first..(first + random.below(LONGEST_CUT + 1)).min(self.squares.len());
        let Some(detour) = self.detour(cut.clone(), random, budget)? else { return Ok(()) };
        let mut lost = detour.len()..cut.len();
        if detour == self.squares[cut.clone()] || lost.any(|_| random.below(ODDS_A_LOST_SQUARE) > 0)
        {
            return Ok(());
        }
        budget.read(self.squares.len())?;
        let before = self.replace(cut, &detour)?;
        if !passes(self, budget)? {
            self.replace(first..first + detour.len(), &before)?;
        }
        Ok(())
    }

    /// A random walk that could stand in place of the squares with the ranks in `cut`.
    fn detour(
        &self,
        cut: Range<usize>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Limit> {
        let target = self.squares.get(cut.end);
        if target.is_none() && self.keeps_its_end {
            return Ok(None);
        }
        let (mut walk, mut kept, mut at) = (Vec::new(), None, self.squares[cut.start - 1]);
        let longest = cut.len() + 1 + random.below(MOST_GAIN);
        loop {
            let onward = self.moves.of(at as usize, Side::After);
            budget.read(onward.len())?;
            if target.is_none_or(|target| onward.contains(target)) {
                kept = Some(walk.len());
            }
            let is_free = |to: &&u32| {
                self.rank(**to).is_none_or(|rank| cut.contains(&rank)) && !walk.contains(*to)
            };
            let mut free = onward.iter().filter(is_free);
            match free.nth(random.below(free.clone().count())) {
                Some(&next) if walk.len() < longest => at = next,
                _ => break,
            }
            walk.try_push(at)?;
        }
        walk.truncate(kept.unwrap_or(0));
        Ok(kept.and(Some(walk)))
    }

    /// Puts some squares in place of those with the ranks in `cut`, and gives those.
    fn replace(&mut self, cut: Range<usize>, squares: &[u32]) -> Result<Vec<u32>, NoMemory> {
        self.squares.try_reserve(squares.len())?;
        let before = memory::collected(self.squares.splice(cut.clone(), squares.iter().copied()))?;
        for &index in &before {
            self.ranks[index as usize] = OFF;
        }
        for (rank, &index) in (0..).zip(&self.squares).skip(cut.start) {
            self.ranks[index as usize] = rank;
        }
        Ok(before)
    }
}
