//! A value that people write as a number or as a word, such as a cell: `7` or `"#"`.
//!
//! Only a format that describes itself can tell the two apart, so binary ones get an enum instead.

use core::fmt;
use serde::Deserializer;
use serde::de::{Error, Unexpected, Visitor};

pub(super) struct NumberOrWord<T: 'static> {
    pub expected: &'static str,
    /// Gives `None` for a number that is out of range.
    pub number: fn(i128) -> Option<T>,
    pub words: &'static [(&'static str, T)],
}

impl<T: Copy> NumberOrWord<T> {
    pub fn read<'de, D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<T: Copy> Visitor<'_> for NumberOrWord<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        (self.number)(number.into())
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        (self.number)(number.into())
            .ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        let is_whole = number % 1.0 == 0.0;
        let value = if is_whole { (self.number)(number as i128) } else { None };
        value.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let known = self.words.iter().find(|(word, _)| *word == text);
        known.map(|&(_, value)| value).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}
