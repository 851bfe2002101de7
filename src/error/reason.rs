//! The proofs that there is no tour.

use crate::square::Square;
use alloc::vec::Vec;
use core::fmt;

/// A proof that there is no tour, with its evidence. `Display` puts it in words.
///
/// ```
/// use gridtour::{Board, Knight, Reason, TourError};
///
/// let refusal = Board::<7, 5>::new().tour((0, 1), Knight);
/// assert!(matches!(refusal, Err(TourError::Impossible(Reason::WrongColour { .. }))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A complete search found nothing.
    #[non_exhaustive]
    Exhausted {
        /// The steps that it took.
        steps: u64,
    },
    /// Every move changes colour, and the colours are too uneven to alternate.
    ///
    /// The colours are those of a chessboard or, for some pieces, of alternate rows or columns.
    #[non_exhaustive]
    ColourCount {
        /// The squares with the colour of `(0, 0)`.
        light: usize,
        /// The other squares.
        dark: usize,
    },
    /// Every move changes colour, and a start, an end or a given is on the wrong one.
    #[non_exhaustive]
    WrongColour {
        /// The square.
        square: Square,
        /// The number that it would hold.
        number: i32,
        /// The squares with the colour of `(0, 0)`.
        light: usize,
        /// The other squares.
        dark: usize,
    },
    /// No series of moves leads from one square to another that must follow it.
    #[non_exhaustive]
    CutOff {
        /// The square that is cut off.
        square: Square,
        /// Where it cannot be reached from.
        from: Square,
    },
    /// Some squares need more moves than their neighbours can share with them.
    ///
    /// Each square takes part in two moves, less one for each end of an open tour.
    #[non_exhaustive]
    TooFewMoves {
        /// The squares.
        squares: Vec<Square>,
        /// The least number of moves that they need, summed over the squares.
        needed: usize,
        /// The most that they can have: no neighbour shares more moves than it takes part in.
        available: usize,
    },
    /// The tour would have to pass through one square twice.
    #[non_exhaustive]
    Bottleneck {
        /// The square, without which the board falls into parts.
        square: Square,
    },
    /// Every way to give each square its two moves keeps some squares apart from the rest.
    #[non_exhaustive]
    Separated {
        /// One of the parts.
        squares: Vec<Square>,
    },
    /// Two givens are further apart than their numbers allow.
    #[non_exhaustive]
    TooFar {
        /// The square where the moves begin.
        from: Square,
        /// The square where they must end.
        to: Square,
        /// How many moves the numbers put between them.
        moves: usize,
    },
    /// The start and the end are one square, on a board of several.
    #[non_exhaustive]
    SameEnds {
        /// The square.
        square: Square,
    },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exhausted { steps } => {
                write!(f, "a complete search of {steps} steps found none")
            }
            Self::ColourCount { light, dark } => write!(
                f,
                "every move changes colour, and {light} light and {dark} dark squares cannot \
                 alternate all the way"
            ),
            Self::WrongColour { square, number, light, dark } => {
                write!(f, "every move changes colour, so {square:?} cannot hold {number} ")?;
                if light == dark {
                    f.write_str("with the lower numbers where they are")
                } else {
                    write!(f, "on a board of {light} light and {dark} dark squares")
                }
            }
            Self::CutOff { square, from } => {
                write!(f, "no series of moves leads from {from:?} to {square:?}")
            }
            Self::TooFewMoves { squares, needed, available } => write!(
                f,
                "the tour needs {needed} moves at {}, and at most {available} can be had",
                Listed(squares)
            ),
            Self::Bottleneck { square } => {
                write!(f, "the tour would have to pass through {square:?} twice")
            }
            Self::Separated { squares } => write!(
                f,
                "every way to give each square its two moves keeps {} apart from the rest",
                Listed(squares)
            ),
            Self::TooFar { from, to, moves } => write!(
                f,
                "the numbers need a route of length {moves} from {from:?} to {to:?}, and there is \
                 none"
            ),
            Self::SameEnds { square } => write!(
                f,
                "{square:?} cannot be both first and last; to come back to it, ask for a closed tour"
            ),
        }
    }
}

/// The first few of a set of squares, which may run to millions.
struct Listed<'a>(&'a [Square]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 6;
        for (index, square) in self.0.iter().take(SHOWN).enumerate() {
            write!(f, "{}{square:?}", if index == 0 { "" } else { ", " })?;
        }
        match self.0.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            rest => write!(f, " and {rest} more"),
        }
    }
}
