//! The numbers on a board that are sound by themselves: in range, and written once.
//!
//! The others are reported here and then left out, so that one slip is not reported again and
//! again.

use super::conflict::{Cause, Conflict, report};
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::{Given, Problem};
use alloc::vec::Vec;

pub(super) struct Written<'a> {
    pub problem: &'a Problem,
    pub by_rank: Vec<Given>,
    /// Each index with its rank, sorted.
    by_index: Vec<(u32, u32)>,
}

impl<'a> Written<'a> {
    pub fn read(
        problem: &'a Problem,
        numbers: &[(i32, u32)],
        found: &mut Vec<Conflict>,
    ) -> Result<Self, NoMemory> {
        let (first, last) = (problem.number(0), problem.number(problem.len() - 1));
        let mut by_rank = memory::with_capacity(numbers.len())?;
        for same in numbers.chunk_by(|one, other| one.0 == other.0) {
            let (number, indices) = (same[0].0, same.iter().map(|&(_, index)| index as usize));
            if !(first..=last).contains(&number) {
                for index in indices {
                    report(found, problem, Cause::OutOfRange { number, first, last }, [index])?;
                }
            } else if let [only] = *same {
                by_rank.try_push(Given::numbered(only, first))?;
            } else {
                report(found, problem, Cause::Repeated { number }, indices)?;
            }
        }
        let mut by_index =
            memory::collected(by_rank.iter().map(|given| (given.index as u32, given.rank as u32)))?;
        by_index.sort_unstable();
        Ok(Self { problem, by_rank, by_index })
    }

    pub fn rank_on(&self, index: usize) -> Option<usize> {
        let nth = self.by_index.binary_search_by_key(&index, |entry| entry.0 as usize).ok()?;
        Some(self.by_index[nth].1 as usize)
    }

    pub fn index_of(&self, rank: usize) -> Option<usize> {
        let nth = self.by_rank.binary_search_by_key(&rank, |given| given.rank).ok()?;
        Some(self.by_rank[nth].index)
    }

    /// The start and the end, where the question or the waypoints fix them.
    pub fn ends(&self) -> impl Iterator<Item = Given> {
        let problem = self.problem;
        let asked =
            [0, problem.len() - 1].map(|rank| Some(Given { rank, index: problem.given_at(rank)? }));
        let of_waypoints = problem.waypoint_ends().into_iter().flatten();
        asked
            .into_iter()
            .flatten()
            .chain(of_waypoints.filter(move |&end| !asked.contains(&Some(end))))
    }
}
