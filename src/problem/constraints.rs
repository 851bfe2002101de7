//! What a tour must do, besides visiting every square by the graph's moves.

use super::waypoints::Waypoints;
use crate::pair_set::PairSet;
use alloc::vec::Vec;

/// A square whose place in the tour is fixed. The first square's rank is 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Given {
    pub rank: usize,
    pub index: usize,
}

impl Given {
    /// A square that holds `number`, in a tour that counts from `first`, which is no greater.
    pub fn numbered((number, index): (i32, u32), first: i32) -> Self {
        Self { rank: number.abs_diff(first) as usize, index: index as usize }
    }
}

/// The plan takes this apart, with no `..`, once for each method. So a new field does not compile
/// until every method has said whether it obeys it.
#[derive(Clone, Default)]
pub(crate) struct Constraints {
    pub closed: bool,
    /// In order of rank, with no rank twice. A start and an end are among them.
    pub givens: Vec<Given>,
    /// The squares that must be consecutive, each pair both ways.
    pub links: PairSet,
    /// The first and the last are made givens before any method runs, so only the order of the
    /// others is left to obey.
    pub waypoints: Waypoints,
}
