//! Ways to paint a board in two colours.

use crate::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Colouring {
    /// A square is dark if its row and its column add up to an odd number.
    Chessboard,
    /// The odd rows are dark.
    Rows,
    /// The odd columns are dark.
    Columns,
}

impl Colouring {
    pub(crate) const ALL: [Self; 3] = [Self::Chessboard, Self::Rows, Self::Columns];

    /// Whether `square` is dark.
    #[inline]
    #[must_use]
    pub fn is_dark(self, (row, col): Square) -> bool {
        match self {
            Self::Chessboard => row % 2 != col % 2,
            Self::Rows => row % 2 == 1,
            Self::Columns => col % 2 == 1,
        }
    }
}
