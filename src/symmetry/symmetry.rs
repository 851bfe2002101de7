//! The turns and mirrors that a caller can ask for.

use core::fmt;

/// A turn or a mirror of the board, for [`Search::symmetric`](crate::Search::symmetric) and
/// [`Recipe::symmetry`](crate::Recipe::symmetry).
///
/// A quarter turn and the two diagonals need a square board.
///
/// ```
/// use gridtour::{Board, Knight, Search, Symmetry};
///
/// let search = Search::new(&Board::<6, 6>::new(), Knight).symmetric(Symmetry::QuarterTurn);
/// assert_eq!(search.count_cycles()?, 10);
/// assert_eq!(Symmetry::QuarterTurn.to_string(), "quarter turn");
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Symmetry {
    /// A turn by 180 degrees.
    HalfTurn,
    /// A turn by 90 degrees, and so by 180 and 270 too.
    QuarterTurn,
    /// The mirror that swaps the left and the right.
    LeftRight,
    /// The mirror that swaps the top and the bottom.
    UpDown,
    /// The mirror that keeps the top left corner and the bottom right.
    Diagonal,
    /// The mirror that keeps the top right corner and the bottom left.
    AntiDiagonal,
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HalfTurn => "half turn",
            Self::QuarterTurn => "quarter turn",
            Self::LeftRight => "left-right mirror",
            Self::UpDown => "up-down mirror",
            Self::Diagonal => "diagonal mirror",
            Self::AntiDiagonal => "anti-diagonal mirror",
        })
    }
}
