//! The numbers that set the prices. A square that is missed costs a half at first.
//!
//! These and the others in this folder were tuned on random boards of up to 30x30, where halving or
//! doubling any one of them seldom doubles the time.

/// With no more moves than this, a piece such as the wazir cannot cross its own path.
const MOST_FLAT_MOVES: usize = 6;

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
}

/// Where legs cannot cross, an overlap may hide a crossing, which is very hard to undo. And much
/// depends on which way round each other the legs were laid.
const FLAT: Tuning = Tuning {
    overlap: 8.0,
    length: 0.8,
    square_step: 0.05,
    weight_step: 0.004,
    noise: 0.2,
    patience: 80.0,
};

const CROSSING: Tuning = Tuning {
    overlap: 1.3,
    length: 0.3,
    square_step: 0.009,
    weight_step: 0.006,
    noise: 0.035,
    patience: 200.0,
};

impl Tuning {
    pub fn of(most_moves: usize) -> Self {
        if most_moves <= MOST_FLAT_MOVES { FLAT } else { CROSSING }
    }
}
