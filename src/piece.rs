//! Pieces, and the offsets that they move by.

use crate::square::Offset;
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Anything that moves by fixed offsets.
///
/// A `(0, 0)` offset is ignored, and a destination reached in two ways counts once. A piece need
/// not be able to reverse its moves.
///
/// ```
/// use gridtour::{Board, Offset, Piece};
///
/// struct Lance;
///
/// impl Piece for Lance {
///     fn offsets(&self) -> &[Offset] {
///         &[(-1, 0)]
///     }
///     fn reach(&self, _: Offset) -> usize {
///         usize::MAX
///     }
/// }
///
/// let moves: Vec<_> = Board::<2, 3>::new().moves((2, 1), Lance).collect();
/// assert_eq!(moves, [(1, 1), (0, 1)]);
/// ```
pub trait Piece {
    /// The offsets, in the order that [`Strategy::Plain`](crate::Strategy::Plain) tries them.
    fn offsets(&self) -> &[Offset];

    /// How many times one move may repeat `offset`: 1 leaps, and `usize::MAX` slides to the edge.
    ///
    /// A slide passes over visited squares and stops at a hole.
    fn reach(&self, offset: Offset) -> usize {
        let _ = offset;
        1
    }
}

macro_rules! pointer_pieces {
    ($($pointer:ty),*) => {$(
        impl<P: Piece + ?Sized> Piece for $pointer {
            fn offsets(&self) -> &[Offset] {
                (**self).offsets()
            }
            fn reach(&self, offset: Offset) -> usize {
                (**self).reach(offset)
            }
        }
    )*};
}
pointer_pieces!(&P, &mut P, Box<P>, Rc<P>, Arc<P>);

const LEAPS: [Offset; 8] = [(-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1)];
const AROUND: [Offset; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const STRAIGHT: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONAL: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const HEXAGONAL: [Offset; 6] = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)];

macro_rules! supplied_pieces {
    ($($(#[$doc:meta])* $name:ident: $offsets:expr, $reach:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl Piece for $name {
            #[inline]
            fn offsets(&self) -> &[Offset] {
                &$offsets
            }
            #[inline]
            fn reach(&self, _: Offset) -> usize {
                $reach
            }
        }
    )*};
}
supplied_pieces! {
    /// Leaps two squares one way and one the other, tried anticlockwise from `(-2, -1)`.
    Knight: LEAPS, 1;
    /// Moves one square in any of the eight directions. Hidato is a king's tour.
    King: AROUND, 1;
    /// Moves one square along a row or a column. Numbrix is a wazir's tour.
    Wazir: STRAIGHT, 1;
    /// Slides along a row or a column.
    Rook: STRAIGHT, usize::MAX;
    /// Slides along a diagonal.
    Bishop: DIAGONAL, usize::MAX;
    /// Slides along a row, a column or a diagonal.
    Queen: AROUND, usize::MAX;
    /// Moves to one of the six neighbours of a hexagonal cell, where each row lies half a cell to
    /// the right of the row above. See [`DynBoard::hexagon`](crate::DynBoard::hexagon).
    Hex: HEXAGONAL, 1;
}

/// A piece put together at run time, or [read from text](#impl-FromStr-for-CustomPiece).
///
/// ```
/// use gridtour::{Board, CustomPiece, Knight, Rook};
///
/// let zebra = CustomPiece::leaper(2, 3);
/// let nightrider = CustomPiece::leaper(1, 2).with_reach(usize::MAX);
/// let empress = CustomPiece::leaper(1, 2).or(Rook);
///
/// let board = Board::<5, 3>::new();
/// assert_eq!(board.moves((0, 0), zebra).count(), 1);
/// assert_eq!(board.moves((0, 0), nightrider).count(), 3);
/// assert_eq!(board.moves((0, 0), empress).count(), 8);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CustomPiece {
    offsets: Vec<Offset>,
    reaches: BTreeMap<Offset, usize>,
}

impl CustomPiece {
    /// A piece that leaps by exactly these offsets, so it may be one-way.
    pub fn new(offsets: impl IntoIterator<Item = Offset>) -> Self {
        offsets.into_iter().fold(Self::default(), |piece, offset| piece.with(offset, 1))
    }

    /// A piece that leaps `a` squares one way and `b` the other, in every reflection.
    ///
    /// `leaper(1, 2)` is the knight, with the same order of moves.
    #[must_use]
    pub fn leaper(a: u16, b: u16) -> Self {
        let scale = |unit: i32| {
            unit.signum() * i32::from(if unit.abs() == 1 { a.min(b) } else { a.max(b) })
        };
        Self::new(LEAPS.map(|(down, right)| (scale(down), scale(right))))
    }

    /// Lets one move repeat any of the offsets so far up to `reach` times.
    #[must_use]
    pub fn with_reach(mut self, reach: usize) -> Self {
        self.reaches.values_mut().for_each(|old| *old = reach);
        self
    }

    /// Adds the moves of another piece. An offset that both have keeps the longer reach.
    #[must_use]
    pub fn or(self, other: impl Piece) -> Self {
        other.offsets().iter().fold(self, |piece, &offset| piece.with(offset, other.reach(offset)))
    }

    pub(crate) fn with(mut self, offset: Offset, reach: usize) -> Self {
        let longest = self.reaches.entry(offset).or_insert_with(|| {
            self.offsets.push(offset);
            0
        });
        *longest = reach.max(*longest);
        self
    }
}

impl Piece for CustomPiece {
    fn offsets(&self) -> &[Offset] {
        &self.offsets
    }

    fn reach(&self, offset: Offset) -> usize {
        self.reaches.get(&offset).copied().unwrap_or(0)
    }
}
