//! A value that people write as a number or as a word, such as a cell: `7` or `"#"`.
//!
//! Only a format that describes itself can tell the two apart, so binary ones get an enum instead.
//!
//! Inside `#[serde(flatten)]` or a tagged enum, serde reads the data into a buffer first, and the
//! buffer claims to be human-readable whatever the format was. So the binary form is taken too.

use core::fmt;
use serde::Deserialize;
use serde::de::{Error, MapAccess, Unexpected, Visitor};

pub(super) struct NumberOrWord<T: 'static> {
    pub expected: &'static str,
    /// Gives `None` for a number that is out of range.
    pub number: fn(i128) -> Option<T>,
    pub words: &'static [(&'static str, T)],
    /// What the binary form means by `None`, if it is an `Option`.
    pub none: Option<T>,
}

impl<'de, T: Copy> Visitor<'de> for NumberOrWord<T> {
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

    fn visit_unit<E: Error>(self) -> Result<T, E> {
        self.none.ok_or_else(|| E::invalid_type(Unexpected::Unit, &self))
    }

    fn visit_none<E: Error>(self) -> Result<T, E> {
        self.visit_unit()
    }

    /// The binary form of a cell that holds a number.
    fn visit_map<A: MapAccess<'de>>(self, mut variant: A) -> Result<T, A::Error> {
        match variant.next_entry::<Variant, i64>() {
            Ok(Some((Variant::Number, number))) => self.visit_i64(number),
            _ => Err(A::Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}

#[derive(Deserialize)]
#[serde(variant_identifier)]
enum Variant {
    Number,
}
