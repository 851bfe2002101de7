//! Squares, offsets and cells.

/// A place on a board, as `(row, col)` counted from the top left.
///
/// Sizes go the other way round: width, then height.
pub type Square = (usize, usize);

/// The displacement of one move, as `(down, right)`.
pub type Offset = (i32, i32);

/// What a square holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A square that a tour must visit, and that has no number yet.
    #[default]
    Blank,
    /// Not part of the board. Leaps pass over it and slides stop before it.
    Hole,
    /// A square with its number in the tour.
    Number(i32),
}

/// The most squares that a grid may have, holes included.
pub(crate) const MAX_SQUARES: usize = 1 << 28;
