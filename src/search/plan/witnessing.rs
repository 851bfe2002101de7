//! How many tours are looked at before a question is split, and for how long they are sought.

use super::takes::{clauses_takes, learning_takes};
use crate::problem::Problem;

/// More splits than this are judged no more closely.
const MOST_LEVELS: u32 = 12;
/// On a large board, the witnesses of one split have about this many squares in all.
const MOST_SQUARES: usize = 1 << 21;
const FEWEST: usize = 12;
/// Choosing a split reads every witness for each move.
const MOST_LISTED: usize = 1 << 12;

/// The turns double. Where tours can be mixed, that costs about as much as the first few turns.
const TURNS: u32 = 8;
const TURNS_BEFORE_MIXING: u32 = 4;
/// No turn but the first is longer than this, or a large board would wait minutes for its split.
const LONGEST_TURN: u64 = 1 << 21;
/// A listing seldom ends, so its turn is this many times shorter than that of the descents. With
/// inner numbers it is that much longer, because it often does, and a step of the clauses is small.
const LISTING_RATIO: u64 = 4;

pub(in crate::search) struct Witnessing {
    /// What the witnesses of a split should be worth, as a number of random tours.
    pub worth: usize,
    /// The most tours to list in the hope that they are all.
    pub most_listed: usize,
}

/// The steps for each way of finding witnesses.
pub(in crate::search) struct Turn {
    pub listing: u64,
    pub descents: u64,
}

impl Witnessing {
    /// The steps in which to find tours with other seeds, where none can be mixed.
    pub const FINDING_STEPS: u64 = 1 << 24;

    /// The errors of the splits multiply, so with more `parts` each must be smaller.
    pub fn new(problem: &Problem, parts: usize) -> Self {
        let levels = (1 + parts.saturating_sub(1).max(1).ilog2()).min(MOST_LEVELS) as usize;
        let most = (MOST_SQUARES / problem.graph.area()).max(FEWEST);
        Self {
            worth: (2 * FEWEST + 4 * levels * levels).min(most),
            most_listed: MOST_LISTED.min(most),
        }
    }

    /// The first is enough if every descent ends in a tour.
    pub fn turns(&self, problem: &Problem) -> impl Iterator<Item = Turn> + use<> {
        let (first, has_inner_numbers) =
            (self.worth as u64 * problem.len() as u64, clauses_takes(problem));
        let turns = if learning_takes(problem) { TURNS_BEFORE_MIXING } else { TURNS };
        let doubled = (0..turns).map(move |nth| first << nth);
        doubled.take_while(move |&turn| turn <= LONGEST_TURN.max(first)).map(move |descents| Turn {
            listing: if has_inner_numbers {
                descents * LISTING_RATIO
            } else {
                descents / LISTING_RATIO
            },
            descents,
        })
    }
}
