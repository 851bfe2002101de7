//! Counts of any size, and the methods that count tours without listing them.

pub(crate) mod frontier;
pub(crate) mod lifted;
pub(crate) mod replay;
pub(crate) mod subsets;

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::Add;
use num_bigint::BigUint;

/// An exact number of tours. It never overflows.
///
/// Counts add up, and `parse` reads what `Display` writes, up to a million digits. So the
/// [parts](crate::Search::part) of a job can be summed, wherever they were counted.
///
/// ```
/// use gridtour::{Board, Count, Knight, Search};
///
/// let count = Search::new(&Board::<5, 5>::new(), Knight).count()?;
/// assert_eq!(count, 1728);
/// assert_eq!(count.to_string(), "1728");
/// assert_eq!(count.to_bytes_le(), [0xc0, 0x06]);
/// assert_eq!("1000\n728".lines().map(str::parse::<Count>).sum::<Result<Count, _>>()?, count);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The most digits that are read, since reading takes quadratic time.
    pub(crate) const MOST_DIGITS: usize = 1_000_000;

    /// The count, if it fits.
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The count in base 256, lowest byte first, for any big-integer library. Zero is `[0]`.
    #[must_use]
    pub fn to_bytes_le(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }
}

impl PartialEq<u128> for Count {
    fn eq(&self, other: &u128) -> bool {
        self.to_u128() == Some(*other)
    }
}

impl PartialOrd<u128> for Count {
    fn partial_cmp(&self, other: &u128) -> Option<Ordering> {
        Some(self.to_u128().map_or(Ordering::Greater, |count| count.cmp(other)))
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Add<&Self> for Count {
    type Output = Self;

    fn add(self, other: &Self) -> Self {
        Self(self.0 + &other.0)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::from(0), Add::add)
    }
}

impl<'a> Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        counts.fold(Self::from(0), Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
