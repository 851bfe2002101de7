//! The things that can be read as a board.

use crate::error::InputError;
use crate::square::{Cell, MAX_SQUARES, Square};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A board in any form: a [`Board`](crate::Board), a [`DynBoard`](crate::DynBoard), a
/// [`Tour`](crate::Tour), or rows (an array, a slice or a `Vec`) of any integer type or of
/// [`Cell`].
///
/// The trait is sealed and has no public methods.
///
/// ```
/// use gridtour::Cell::{Hole, Number};
/// use gridtour::{King, validate_path};
///
/// assert!(validate_path(&vec![vec![0u8, 1, 2]], (0, 0), King).is_ok());
/// assert!(validate_path(&[[Number(1), Hole], [Hole, Number(2)]], (0, 0), King).is_ok());
/// ```
pub trait Grid: Rows {}

impl<G: Rows + ?Sized> Grid for G {}

/// How the crate reads a grid. No function takes `self`, so none can capture a user's method call.
pub trait Rows {
    type Entry: Entry;

    fn row_count(grid: &Self) -> usize;

    fn row(grid: &Self, row: usize) -> &[Self::Entry];

    /// What a square on the grid holds. Its entry alone does not say, on a board with blanks.
    #[inline]
    fn value(grid: &Self, (row, col): Square) -> Value {
        Self::row(grid, row)[col].value()
    }

    #[inline]
    fn tally(grid: &Self) -> Tally {
        let mut tally = Tally::default();
        let rows = if Self::Entry::IS_INTEGER { 0 } else { Self::row_count(grid) };
        for entry in (0..rows).flat_map(|row| Self::row(grid, row)) {
            tally.blanks += usize::from(entry.value() == Value::Blank);
            tally.holes += usize::from(entry.value() == Value::Hole);
        }
        tally
    }
}

/// How many squares of a grid hold no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub blanks: usize,
    pub holes: usize,
}

/// A [`Cell`] wide enough for every integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Blank,
    Hole,
    Number(i128),
    /// A `u128` past `i128::MAX`.
    Huge,
}

impl Value {
    pub fn to_cell(self, square: Square) -> Result<Cell, InputError> {
        match self {
            Self::Blank => Some(Cell::Blank),
            Self::Hole => Some(Cell::Hole),
            Self::Number(number) => number.try_into().ok().map(Cell::Number),
            Self::Huge => None,
        }
        .ok_or(InputError::NumberTooLarge { square })
    }
}

/// What a row is made of.
pub trait Entry: Copy + PartialEq {
    /// What a grid that has holes stores in them. It follows no number but the largest.
    const HOLE: Self;

    /// Whether every entry is a number.
    const IS_INTEGER: bool;

    fn value(self) -> Value;

    /// The next number, wrapping at the end of the type.
    fn next(self) -> Self;

    /// The number `by` higher, if the type has it.
    fn plus(self, by: usize) -> Option<Self>;

    /// How far this is above `first`, wrapping at the end of the type and capped at `cap`.
    fn above(self, first: Self, cap: u16) -> usize;
}

macro_rules! integer_entries {
    ($($int:ty => $unsigned:ty),*) => {$(
        #[allow(clippy::cast_lossless, clippy::unnecessary_cast, reason = "one body for all widths")]
        impl Entry for $int {
            const HOLE: Self = Self::MIN;
            const IS_INTEGER: bool = true;

            #[inline]
            fn value(self) -> Value {
                i128::try_from(self).map_or(Value::Huge, Value::Number)
            }
            #[inline]
            fn next(self) -> Self {
                self.wrapping_add(1)
            }
            #[inline]
            fn plus(self, by: usize) -> Option<Self> {
                let fits = by as u128 <= Self::MAX.abs_diff(self) as u128;
                fits.then(|| self.wrapping_add(by as Self))
            }
            #[inline]
            fn above(self, first: Self, cap: u16) -> usize {
                (self.wrapping_sub(first) as $unsigned as u128).min(cap.into()) as usize
            }
        }
    )*};
}
integer_entries!(
    u8 => u8, u16 => u16, u32 => u32, u64 => u64, u128 => u128, usize => usize,
    i8 => u8, i16 => u16, i32 => u32, i64 => u64, i128 => u128, isize => usize
);

impl Entry for Cell {
    const HOLE: Self = Self::Hole;
    const IS_INTEGER: bool = false;

    #[inline]
    fn value(self) -> Value {
        match self {
            Self::Blank => Value::Blank,
            Self::Hole => Value::Hole,
            Self::Number(number) => number.value(),
        }
    }

    #[inline]
    fn next(self) -> Self {
        self.plus(1).unwrap_or(Self::Blank)
    }

    #[inline]
    fn plus(self, by: usize) -> Option<Self> {
        let Self::Number(number) = self else { return None };
        number.plus(by).map(Self::Number)
    }

    #[inline]
    fn above(self, first: Self, cap: u16) -> usize {
        match (self, first) {
            (Self::Number(number), Self::Number(first)) => number.above(first, cap),
            _ => cap.into(),
        }
    }
}

/// One row. `AsRef` would leave the entry type for the caller to name.
pub trait Row {
    type Entry: Entry;

    fn entries(row: &Self) -> &[Self::Entry];
}

macro_rules! sequences {
    ($([$($generics:tt)*] $sequence:ty),*) => {$(
        impl<T: Entry, $($generics)*> Row for $sequence {
            type Entry = T;

            #[inline]
            fn entries(row: &Self) -> &[T] {
                row
            }
        }

        impl<T: Row, $($generics)*> Rows for $sequence {
            type Entry = T::Entry;

            #[inline]
            fn row_count(grid: &Self) -> usize {
                grid.len()
            }
            #[inline]
            fn row(grid: &Self, row: usize) -> &[T::Entry] {
                T::entries(&grid[row])
            }
        }
    )*};
}
sequences!([] [T], [const N: usize] [T; N], [] Vec<T>);

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T: Row + ?Sized> Row for $pointer {
            type Entry = T::Entry;

            #[inline]
            fn entries(row: &Self) -> &[T::Entry] {
                T::entries(row)
            }
        }

        impl<T: Rows + ?Sized> Rows for $pointer {
            type Entry = T::Entry;

            #[inline]
            fn row_count(grid: &Self) -> usize {
                T::row_count(grid)
            }
            #[inline]
            fn row(grid: &Self, row: usize) -> &[T::Entry] {
                T::row(grid, row)
            }
            #[inline]
            fn value(grid: &Self, square: Square) -> Value {
                T::value(grid, square)
            }
            #[inline]
            fn tally(grid: &Self) -> Tally {
                T::tally(grid)
            }
        }
    )*};
}
pointers!(&T, &mut T, Box<T>);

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

    #[inline]
    pub fn of<G: Rows + ?Sized>(grid: &G) -> Result<Self, InputError> {
        let height = G::row_count(grid);
        let expected = if height == 0 { 0 } else { G::row(grid, 0).len() };
        // The limit comes first, so that the loop is bounded.
        Self::new(expected.max(1), height)?;
        for row in 1..height {
            let found = G::row(grid, row).len();
            if found != expected {
                return Err(InputError::Ragged { row, expected, found });
            }
        }
        Self::new(expected, height)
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

/// Whether a piece may stand on `square`. The grid may be empty or ragged.
#[inline]
pub(crate) fn is_open<G: Rows + ?Sized>(grid: &G, square @ (row, col): Square) -> bool {
    row < G::row_count(grid)
        && col < G::row(grid, row).len()
        && G::value(grid, square) != Value::Hole
}
