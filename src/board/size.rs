//! The size of a grid, and the order of its squares.

use crate::error::InputError;
use crate::square::{MAX_SQUARES, Square};

/// The width and height of a grid that is a rectangle, not empty and within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    #[inline]
    pub fn new(width: usize, height: usize) -> Result<Self, InputError> {
        match width.checked_mul(height) {
            Some(0) => Err(InputError::NoSquares),
            Some(..=MAX_SQUARES) => Ok(Self { width, height }),
            _ => Err(InputError::TooLarge { width, height }),
        }
    }

    /// The number of squares, holes included.
    #[inline]
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    #[inline]
    pub fn contains(self, (row, col): Square) -> bool {
        row < self.height && col < self.width
    }

    #[inline]
    pub fn check(self, square: Square) -> Result<Square, InputError> {
        let Self { width, height } = self;
        if self.contains(square) {
            Ok(square)
        } else {
            Err(InputError::OffBoard { square, width, height })
        }
    }

    /// A square's place in reading order. The engines know squares by this index.
    #[inline]
    pub fn index(self, (row, col): Square) -> usize {
        row * self.width + col
    }

    #[inline]
    pub fn square(self, index: usize) -> Square {
        // Division is quicker in 32 bits.
        let (index, width) = (index as u32, self.width as u32);
        ((index / width) as usize, (index % width) as usize)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| (row, col)))
    }
}
