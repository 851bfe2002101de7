//! The numbers that set the prices. A square that is missed costs a half at first.
//!
//! These and the others in this folder were tuned on random boards of up to 40x40, where halving or
//! doubling any one of them seldom doubles the time.

use super::legs::Leg;
use crate::graph::Graph;

/// With no more moves than this, a piece such as the wazir cannot cross its own path.
const MOST_FLAT_MOVES: usize = 6;
/// Legs are short if their mean length is below this, or below that where they cannot cross.
const SHORT_LEG: usize = 20;
const SHORT_FLAT_LEG: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// What a second visit costs, and a leg's wrong length, beside a square that is missed.
    pub overlap: f32,
    pub length: f32,
    /// What a fault adds to a square's price, and to any weight. Larger steps dislodge a fault
    /// sooner, and upset more that was right.
    pub square_step: f32,
    pub weight_step: f32,
    /// The spread of the chance in each cost.
    pub noise: f32,
    /// The changes for each square that may bring no progress, before the first walk is dropped.
    pub patience: f32,
    /// The most visits that a window takes out as a rule, and how many more it may put in. Wider
    /// windows find more, and take longer. A piece that always changes colour needs a growth of 2.
    pub width: usize,
    pub growth: usize,
}

/// Where legs cannot cross, an overlap may hide a crossing, which is very hard to undo. And much
/// depends on which way round each other the legs were laid.
const FLAT: Tuning = Tuning {
    overlap: 16.0,
    length: 0.8,
    square_step: 0.1,
    weight_step: 0.004,
    noise: 0.2,
    patience: 80.0,
    width: 3,
    growth: 2,
};

const CROSSING: Tuning = Tuning {
    overlap: 1.3,
    length: 0.3,
    square_step: 0.009,
    weight_step: 0.006,
    noise: 0.035,
    patience: 200.0,
    width: 3,
    growth: 2,
};

/// A Hidato's short legs can take one square more or less wherever they bend. So their lengths are
/// held tightly, and the faults are left to the squares.
const SHORT_LEGS: Tuning = Tuning {
    overlap: 0.65,
    length: 2.4,
    square_step: 0.036,
    weight_step: 0.012,
    noise: 0.05,
    patience: 50.0,
    width: 4,
    growth: 1,
};

impl Tuning {
    pub fn of(graph: &Graph, legs: &[Leg]) -> Self {
        let (usual, short) = if graph.most_moves() <= MOST_FLAT_MOVES {
            (FLAT, SHORT_FLAT_LEG)
        } else {
            (CROSSING, SHORT_LEG)
        };
        let lengths = legs.iter().map(|leg| leg.length).filter(|&length| length != Some(0));
        let total: Option<usize> = lengths.clone().sum();
        let are_short = total.is_some_and(|total| total < short * lengths.count());
        if are_short && graph.has_triangles() { SHORT_LEGS } else { usual }
    }
}
