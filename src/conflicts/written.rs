//! The numbers on a board that are sound by themselves: in range, and written once.
//!
//! The others are reported here and then left out, so that one slip is reported only once.

use super::conflict::Found;
use super::conflict_kind::ConflictKind::{OutOfRange, Repeated};
use crate::memory::{self, NoMemory};
use crate::problem::{Given, Problem};
use alloc::{format, vec::Vec};

pub(super) struct Written<'a> {
    pub problem: &'a Problem,
    pub by_rank: Vec<Given>,
    /// For each index, one more than its rank, or 0.
    ranks: Vec<u32>,
}

impl<'a> Written<'a> {
    pub fn read(numbers: &[(i32, u32)], found: &mut Found<'a>) -> Result<Self, NoMemory> {
        let problem = found.problem;
        let mut by_rank = memory::with_capacity(numbers.len())?;
        let mut ranks = memory::zeroed(problem.graph.area())?;
        let (first, last) = (problem.number(0), problem.number(problem.len() - 1));
        for same in numbers.chunk_by(|one, other| one.0 == other.0) {
            let (number, indices) = (same[0].0, same.iter().map(|&(_, index)| index as usize));
            if !(first..=last).contains(&number) {
                for index in indices {
                    let at = problem.square(index);
                    let words =
                        format!("{number} at {at:?} is outside the numbers {first} to {last}");
                    found.add(OutOfRange, &[index], &words)?;
                }
            } else if let [(_, one), .., (_, other)] = *same {
                let (one, other) = (problem.square(one as usize), problem.square(other as usize));
                let words = match same.len() {
                    2 => format!("{number} stands at both {one:?} and {other:?}"),
                    count => {
                        format!("{number} stands on {count} squares, from {one:?} to {other:?}")
                    }
                };
                found.add(Repeated, &memory::collected(indices)?, &words)?;
            } else {
                by_rank.push(Given::numbered(same[0], first));
                ranks[same[0].1 as usize] = number.abs_diff(first) + 1;
            }
        }
        Ok(Self { problem, by_rank, ranks })
    }

    pub fn rank_on(&self, index: usize) -> Option<usize> {
        (self.ranks[index] as usize).checked_sub(1)
    }

    pub fn index_of(&self, rank: usize) -> Option<usize> {
        let nth = self.by_rank.binary_search_by_key(&rank, |given| given.rank).ok()?;
        Some(self.by_rank[nth].index)
    }

    /// The start and the end, where the question or the waypoints fix them.
    pub fn ends(&self) -> impl Iterator<Item = Given> {
        let given = |rank| Some(Given { rank, index: self.problem.given_at(rank)? });
        let asked = [given(0), given(self.problem.len() - 1)];
        let of_waypoints = self.problem.waypoint_ends().into_iter().flatten();
        let others = of_waypoints.filter(move |&end| !asked.contains(&Some(end)));
        asked.into_iter().flatten().chain(others)
    }
}
