//! The things that can be read as a board.

use super::entry::{Entry, Value};
use super::rules::SharedRules;
use super::size::Size;
use crate::error::InputError;
use crate::square::Square;
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A board in any form: a [`Board`](crate::Board), a [`DynBoard`](crate::DynBoard), a
/// [`Tour`](crate::Tour), a [`Route`](crate::Route), or rows (an array, a slice or a `Vec`) of any
/// integer type or of [`Cell`](crate::Cell).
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

    /// The width and the height, if they are known with no look at the rows.
    #[inline]
    fn known_size(_: &Self) -> Option<(usize, usize)> {
        None
    }

    #[inline]
    fn rules(_: &Self) -> &SharedRules {
        const { &SharedRules::NONE }
    }

    /// For a route, the index of each square that it visits, and whether it is closed.
    fn visits(_: &Self) -> Option<(&[u32], bool)> {
        None
    }
}

/// How many squares of a grid hold no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub blanks: usize,
    pub holes: usize,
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

            fn entries(row: &Self) -> &[T::Entry] {
                T::entries(row)
            }
        }

        impl<T: Rows + ?Sized> Rows for $pointer {
            type Entry = T::Entry;

            fn row_count(grid: &Self) -> usize {
                T::row_count(grid)
            }
            fn row(grid: &Self, row: usize) -> &[T::Entry] {
                T::row(grid, row)
            }
            fn value(grid: &Self, square: Square) -> Value {
                T::value(grid, square)
            }
            fn tally(grid: &Self) -> Tally {
                T::tally(grid)
            }
            fn known_size(grid: &Self) -> Option<(usize, usize)> {
                T::known_size(grid)
            }
            fn rules(grid: &Self) -> &SharedRules {
                T::rules(grid)
            }
            fn visits(grid: &Self) -> Option<(&[u32], bool)> {
                T::visits(grid)
            }
        }
    )*};
}
pointers!(&T, &mut T, Box<T>);

/// Whether a piece may stand on `square`. The grid may be empty or ragged.
#[inline]
pub(crate) fn is_open<G: Rows + ?Sized>(grid: &G, square @ (row, col): Square) -> bool {
    row < G::row_count(grid)
        && col < G::row(grid, row).len()
        && G::value(grid, square) != Value::Hole
}

impl Size {
    #[inline]
    pub(crate) fn of<G: Rows + ?Sized>(grid: &G) -> Result<Self, InputError> {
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
}
