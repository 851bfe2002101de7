//! Ways to paint a board in two colours.

use crate::square::Square;

/// The two colours that a [`Reason`](crate::Reason) speaks of. `(0, 0)` is always light.
///
/// ```
/// use gridtour::Colouring;
///
/// assert!(Colouring::Chessboard.is_dark((0, 1)));
/// assert!(!Colouring::Rows.is_dark((0, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colouring {
    /// A square is dark if its row and its column add up to an odd number.
    Chessboard,
    /// The odd rows are dark.
    Rows,
    /// The odd columns are dark.
    Columns,
}

impl Colouring {
    /// Whether `square` is dark.
    #[must_use]
    pub fn is_dark(self, (row, col): Square) -> bool {
        match self {
            Self::Chessboard => row % 2 != col % 2,
            Self::Rows => row % 2 == 1,
            Self::Columns => col % 2 == 1,
        }
    }
}
