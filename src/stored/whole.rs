//! Whole numbers as other languages write them, where `1.0` is 1.

use super::number_or_word::NumberOrWord;
use crate::square::Square;
use serde::{Deserialize, Deserializer, Serialize};

/// An integer, or a pair of them such as a square, or a pair of those.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(transparent)]
pub(super) struct Whole<T>(pub T);

/// For `deserialize_with`.
pub(super) fn read<'de, T, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error>
where
    Whole<T>: Deserialize<'de>,
{
    Ok(Whole::<T>::deserialize(deserializer)?.0)
}

macro_rules! integers {
    ($($integer:ty: $expected:literal),*) => {$(
        impl<'de> Deserialize<'de> for Whole<$integer> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if !deserializer.is_human_readable() {
                    return <$integer>::deserialize(deserializer).map(Self);
                }
                let number = |number: i128| number.try_into().ok().map(Self);
                let visitor = NumberOrWord { expected: $expected, number, words: &[], none: None };
                deserializer.deserialize_any(visitor)
            }
        }
    )*};
}
integers!(
    i32: "a whole number that fits an i32",
    u32: "a whole number from 0",
    u64: "a whole number from 0",
    usize: "a whole number from 0"
);

macro_rules! pairs {
    ($($half:ty),*) => {$(
        impl<'de> Deserialize<'de> for Whole<($half, $half)> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let (one, other) = <(Whole<$half>, Whole<$half>)>::deserialize(deserializer)?;
                Ok(Self((one.0, other.0)))
            }
        }
    )*};
}
pairs!(i32, usize, Square);
