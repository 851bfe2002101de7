//! What kind of puzzle to make.

use crate::grade::Grade;
use crate::symmetry::{Symmetries, Symmetry, Transform};
use core::ops::RangeInclusive;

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
    pub(crate) most_clues: usize,
    /// The lowest and the highest.
    pub(crate) rating: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Clues {
    Numbers,
    Waypoints,
    Holes,
}

impl Recipe {
    pub(crate) const ANY_RATING: [u32; 2] = [0, u32::MAX];

    const fn of(clues: Clues) -> Self {
        Self {
            clues,
            grade: Grade::Medium,
            symmetries: Symmetries::NONE,
            hide_ends: false,
            most_walls: 0,
            most_clues: usize::MAX,
            rating: Self::ANY_RATING,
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

    /// A puzzle that shows only its first number: "fill every square from this start". Holes make
    /// the solution the only one, and it cuts as few as it can.
    ///
    /// The grade is a ceiling, and without walls the puzzle is never above `Medium`. The grid need
    /// have no tour, but may have no other number, link or waypoint. It refuses `closed` and any
    /// symmetry. The time is quadratic in the squares.
    ///
    /// ```
    /// use gridtour::{DynBoard, Recipe, Search, Wazir};
    ///
    /// let from_the_corner = Search::new(&DynBoard::new(6, 6)?, Wazir).start((0, 0));
    /// let level = from_the_corner.generate(Recipe::holes())?;
    /// assert!(level.solution().square_count() > 27);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub const fn holes() -> Self {
        Self::of(Clues::Holes)
    }

    /// Asks for exactly this grade, from `Easy` to `Expert`. For [`holes`](Self::holes), and with
    /// [`clue_squares`](crate::Design::clue_squares), a lower one will do.
    pub const fn grade(mut self, grade: Grade) -> Self {
        self.grade = grade;
        self
    }

    /// The [`symmetry`](Self::symmetry) of a half turn.
    pub const fn symmetric(self) -> Self {
        self.symmetry(Symmetry::HalfTurn)
    }

    /// Makes the pattern of the clues, and of the added walls, the same after this turn or mirror
    /// of the grid. Call it again to ask for several at once.
    ///
    /// A square that it takes to a hole gets no clue. Neither the piece nor the solution need have
    /// the symmetry.
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetries = self.symmetries.with(Transform::of(symmetry));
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
    ///
    /// Where no clue may be added, as under [`most_clues`](Self::most_clues), the puzzle gets the
    /// walls that it needs and no others, on any of those steps.
    pub const fn walls(mut self, at_most: usize) -> Self {
        self.most_walls = at_most;
        self
    }

    /// Shows at most this many numbers and waypoints, the grid's own included.
    ///
    /// Where that is too few, [`walls`](Self::walls) stand in for the rest.
    ///
    /// ```
    /// use gridtour::{DynBoard, Recipe, Search, Wazir};
    ///
    /// let walls_alone = Recipe::waypoints().most_clues(2).walls(usize::MAX);
    /// let maze = Search::new(&DynBoard::new(7, 7)?, Wazir).generate(walls_alone)?;
    /// assert_eq!(maze.board().waypoints().len(), 2);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub const fn most_clues(mut self, at_most: usize) -> Self {
        self.most_clues = at_most;
        self
    }

    /// Asks for a [`rating`](crate::Search::rating) within this range, as well as for the grade.
    ///
    /// Ratings depend on the board, so look at those of a few puzzles first. For a low one, the
    /// puzzle may have more clues than it needs.
    pub const fn rating(mut self, range: RangeInclusive<u32>) -> Self {
        self.rating = [*range.start(), *range.end()];
        self
    }
}
