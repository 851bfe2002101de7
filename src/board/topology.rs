//! Which edges of a board are joined.

use super::size::Size;
use crate::square::{Offset, Square};

/// Which edges of a board are joined, so that a move can leave by one and come back by the other.
///
/// A move that comes back to its own square is no move, and a slide stops there. A square that is
/// reached in two ways counts once.
///
/// ```
/// use gridtour::{DynBoard, Topology, Wazir};
///
/// let mut board = DynBoard::new(4, 3)?;
/// board.set_topology(Topology::Cylinder);
/// assert!(board.moves((0, 0), Wazir).eq([(0, 3), (0, 1), (1, 0)]));
/// # Ok::<(), gridtour::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Topology {
    /// None.
    #[default]
    Flat,
    /// The left edge is joined to the right.
    Cylinder,
    /// The left edge is joined to the right, and the top to the bottom.
    Torus,
}

impl Topology {
    /// Whether the first row follows the last.
    #[inline]
    pub(crate) fn wraps_rows(self) -> bool {
        self == Self::Torus
    }

    /// Whether the first column follows the last.
    #[inline]
    pub(crate) fn wraps_cols(self) -> bool {
        self != Self::Flat
    }

    /// Where `offset` leads from a square, unless that is off the board.
    #[inline]
    pub(crate) fn step(self, size: Size, from: Square, offset: Offset) -> Option<Square> {
        let along = |at: usize, by: i32, length: usize, wraps: bool| {
            let (to, length) = (at as i64 + i64::from(by), length as i64);
            if (0..length).contains(&to) {
                Some(to as usize)
            } else {
                wraps.then(|| to.rem_euclid(length) as usize)
            }
        };
        let row = along(from.0, offset.0, size.height, self.wraps_rows())?;
        Some((row, along(from.1, offset.1, size.width, self.wraps_cols())?))
    }

    /// The shortest offset that has the same effect. Half way round is taken as down or right.
    #[inline]
    pub(crate) fn shortest(self, size: Size, (down, right): Offset) -> Offset {
        let round = |by: i32, length: usize| {
            let (onwards, length) = (by.rem_euclid(length as i32), length as i32);
            if 2 * onwards > length { onwards - length } else { onwards }
        };
        match self {
            Self::Flat => (down, right),
            Self::Cylinder => (down, round(right, size.width)),
            Self::Torus => (round(down, size.height), round(right, size.width)),
        }
    }
}
