//! A count, as a string of digits. JavaScript would round a number past 2^53.

use crate::count::Count;
use alloc::string::{String, ToString};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// The limit on reading holds for writing too, so that all that is stored opens.
const TOO_LONG: &str = "a stored count has at most 1,000,000 digits; use `Count::to_bytes_le`";

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = self.to_string();
        if digits.len() > Count::MOST_DIGITS {
            return Err(ser::Error::custom(TOO_LONG));
        }
        digits.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        if digits.len() > Self::MOST_DIGITS {
            return Err(de::Error::custom(TOO_LONG));
        }
        let count =
            Some(digits.trim()).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
        count.and_then(|digits| digits.parse().ok()).map(Self).ok_or_else(|| {
            de::Error::custom("a count is written with the digits 0 to 9 alone, such as 1728")
        })
    }
}
