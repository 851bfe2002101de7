//! What kind of puzzle to make.

use crate::grade::Grade;
use crate::symmetry::{Symmetries, Transform};

/// The kind of puzzle that [`generate`](crate::Search::generate) makes.
///
/// ```
/// use gridtour::{DynBoard, Grade, Recipe, Search, Wazir};
///
/// let search = Search::new(&DynBoard::new(6, 6)?, Wazir);
/// let numbrix = search.generate(Recipe::numbers().grade(Grade::Easy).symmetric())?;
/// let zip = search.generate(Recipe::waypoints().walls(8))?;
/// assert!(numbrix.board().waypoints().is_empty() && zip.board().walls().len() <= 8);
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    pub(crate) clues: Clues,
    pub(crate) grade: Grade,
    pub(crate) symmetries: Symmetries,
    pub(crate) hide_ends: bool,
    pub(crate) most_walls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Clues {
    Numbers,
    Waypoints,
}

impl Recipe {
    const fn of(clues: Clues) -> Self {
        Self {
            clues,
            grade: Grade::Medium,
            symmetries: Symmetries::NONE,
            hide_ends: false,
            most_walls: 0,
        }
    }

    /// A `Medium` puzzle whose clues are numbers, as in Hidato. The first and the last are shown.
    pub const fn numbers() -> Self {
        Self::of(Clues::Numbers)
    }

    /// A `Medium` puzzle whose clues are waypoints, as in Zip. It places no numbers.
    pub const fn waypoints() -> Self {
        Self::of(Clues::Waypoints)
    }

    /// Asks for exactly this grade, from `Easy` to `Expert`.
    pub const fn grade(mut self, grade: Grade) -> Self {
        self.grade = grade;
        self
    }

    /// Makes the pattern of the clues, and of the added walls, the same after a half turn of the
    /// grid. A square that the turn takes to a hole gets no clue.
    pub const fn symmetric(mut self) -> Self {
        self.symmetries = self.symmetries.with(Transform::HALF_TURN);
        self
    }

    /// Leaves out the first number and the last, unless the grid has them. It changes nothing for
    /// waypoints, which always mark both ends.
    pub const fn hide_ends(mut self) -> Self {
        self.hide_ends = true;
        self
    }

    /// Adds up to this many walls to those of the grid, so that fewer other clues are needed. They
    /// stand on at most half of the steps that the solution does not take, rounded up.
    ///
    /// They come in runs, so that at least four in five touch another, unless no run has room.
    pub const fn walls(mut self, at_most: usize) -> Self {
        self.most_walls = at_most;
        self
    }
}
