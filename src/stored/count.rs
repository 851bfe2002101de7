//! A count, as a string of digits. JavaScript would round a number past 2^53.

use crate::count::Count;
use crate::text::MOST_DIGITS;
use alloc::string::{String, ToString};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// The limit on reading holds for writing too, so that all that is stored opens.
const TOO_LONG: &str = "a stored count has at most 1,000,000 digits; use `Count::to_bytes_le`";

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = self.to_string();
        if digits.len() > MOST_DIGITS {
            return Err(ser::Error::custom(TOO_LONG));
        }
        digits.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        digits.parse().map_err(|error| de::Error::custom(format_args!("in a count: {error}")))
    }
}
