//! What the rows of a grid may hold: any integer type, or [`Cell`].

use crate::error::InputError;
use crate::square::{Cell, Square};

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
