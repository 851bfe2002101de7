//! How an attempt falls short of a design.

use crate::run::Halt;

/// Of two misses, the lesser is the nearer to a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    /// The rating is so far out of range, and is this.
    Rating(u32, u32),
    /// The puzzle has another grade.
    Grade,
    /// It needs so many walls.
    Walls(usize),
    /// It needs so many clues.
    Clues(usize),
    /// No clue may be added, and short hints leave so many squares unfinished.
    Hints(usize),
    /// The same, for the rules with proofs of any length.
    Rules(usize),
    /// The ends of the solution are not where the clues need them to be.
    Ends,
    /// The solution leaves too few places for walls in runs, as it may if they are symmetric.
    Places,
}

impl Miss {
    /// Whether it says by how much, so that a search can try to come nearer.
    pub fn is_measured(self) -> bool {
        !matches!(self, Self::Grade | Self::Ends | Self::Places)
    }
}

/// Why an attempt cannot go on.
pub(crate) type Stop = Halt<Miss>;

impl From<Miss> for Stop {
    fn from(miss: Miss) -> Self {
        Self::Impossible(miss)
    }
}
