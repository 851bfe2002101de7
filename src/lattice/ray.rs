//! A piece's moves in one direction.
//!
//! A move repeats one offset from once up to its reach, and each repeat lands on an open square.
//! The steps and the tests here are those of a board without rules.

use super::heading::gcd;
use crate::board::{Size, Topology};
use crate::piece::Piece;
use crate::square::{Offset, Square};

/// One offset of a piece, with the number of times that a move may repeat it.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub offset: Offset,
    pub reach: usize,
}

impl Ray {
    #[inline]
    pub fn new(piece: &impl Piece, offset: Offset) -> Self {
        Self { offset, reach: if offset == (0, 0) { 0 } else { piece.reach(offset) } }
    }

    #[inline]
    pub fn all(piece: &impl Piece) -> impl Iterator<Item = Self> + Clone {
        piece.offsets().iter().map(|&offset| Self::new(piece, offset))
    }

    /// The ray with its shortest offset, and cut to the repeats that stay on a board and do not
    /// come back to their own square, unless none does.
    #[inline]
    pub(super) fn within(self, size: Size, topology: Topology) -> Option<Self> {
        let offset @ (down, right) = topology.shortest(size, self.offset);
        let fits = |side: usize, by: i32| {
            (side - 1).checked_div(by.unsigned_abs() as usize).unwrap_or(usize::MAX)
        };
        let period = |side: usize, by: i32| side as u32 / gcd(side as u32, by.unsigned_abs());
        let most = match topology {
            Topology::Flat => fits(size.height, down).min(fits(size.width, right)),
            Topology::Cylinder if down != 0 => fits(size.height, down),
            Topology::Cylinder | Topology::Torus => {
                let (rows, cols) = (period(size.height, down), period(size.width, right));
                (rows / gcd(rows, cols) * cols) as usize - 1
            }
        };
        let reach = self.reach.min(most);
        (reach > 0).then_some(Self { offset, reach })
    }

    /// The ray that undoes this one, which fits a board.
    pub fn opposite(self) -> Self {
        Self { offset: (-self.offset.0, -self.offset.1), ..self }
    }

    /// One repeat on from `square`. Past the top or the left, it wraps to far off any board.
    #[inline]
    pub fn step(self, (row, col): Square) -> Square {
        let (down, right) = self.offset;
        (row.wrapping_add_signed(down as isize), col.wrapping_add_signed(right as isize))
    }

    /// Whether this ray takes a piece from one open square to another.
    #[inline]
    pub fn joins(self, from: Square, to: Square, is_open: impl Fn(Square) -> bool) -> bool {
        if self.reach <= 1 {
            return self.reach == 1 && self.step(from) == to;
        }
        let (down, right) = (i64::from(self.offset.0), i64::from(self.offset.1));
        let (rows, cols) = (to.0 as i64 - from.0 as i64, to.1 as i64 - from.1 as i64);
        if rows * right != cols * down {
            return false;
        }
        let repeats = if down == 0 { cols / right } else { rows / down };
        let mut passed = from;
        (repeats > 0 && repeats as u64 <= self.reach as u64)
            && (repeats * down, repeats * right) == (rows, cols)
            && (1..repeats).all(|_| {
                passed = self.step(passed);
                is_open(passed)
            })
    }
}

/// Whether any of `rays` takes a piece from one open square to another.
#[inline]
pub(crate) fn is_move(
    rays: impl IntoIterator<Item = Ray>,
    from: Square,
    to: Square,
    is_open: impl Fn(Square) -> bool,
) -> bool {
    rays.into_iter().any(|ray| ray.joins(from, to, &is_open))
}
