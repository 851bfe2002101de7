//! How many tours are looked at before a question is split.

use crate::problem::Problem;

/// More splits than this are judged no more closely.
const MOST_LEVELS: u32 = 12;
/// On a large board, the witnesses of one split have about this many squares in all.
const MOST_SQUARES: usize = 1 << 21;
const FEWEST: usize = 12;

const LISTED_A_DRAW: usize = 4;
const LISTING_STEPS_A_SQUARE: u64 = 256;

/// Most descents come to nothing. On a larger board all do, and a weight could overflow.
const DESCENTS_A_DRAW: usize = 64;
const MOST_SQUARES_TO_DESCEND: usize = 90;

pub(in crate::search) struct Witnessing {
    /// The most tours to list in the hope that they are all, and the steps for that.
    pub listed: usize,
    pub listing_steps: u64,
    /// The random tours wanted, and the most descents to make for them.
    pub drawn: usize,
    pub descents: usize,
}

impl Witnessing {
    /// The errors of the splits multiply, so with more `parts` each must be smaller.
    pub fn new(problem: &Problem, parts: usize) -> Self {
        let levels = (1 + parts.ilog2()).min(MOST_LEVELS) as usize;
        let most = (MOST_SQUARES / problem.graph.area()).max(FEWEST);
        let drawn = (FEWEST + 3 * levels * levels).min(most);
        let may_descend = problem.len() <= MOST_SQUARES_TO_DESCEND;
        Self {
            listed: (LISTED_A_DRAW * drawn).min(most),
            listing_steps: LISTING_STEPS_A_SQUARE * (problem.len() + drawn) as u64,
            drawn,
            descents: if may_descend { DESCENTS_A_DRAW * drawn } else { 0 },
        }
    }
}
