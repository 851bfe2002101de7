//! A count, as a string of digits. JavaScript would round a number past 2^53.

use crate::count::Count;
use alloc::string::{String, ToString};
use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// Reading takes quadratic time. The limit holds for writing too, so that all that is stored opens.
const MOST_DIGITS: usize = 1_000_000;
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
        if digits.len() > MOST_DIGITS {
            return Err(de::Error::custom(TOO_LONG));
        }
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        match digits.parse::<BigUint>() {
            Ok(count) if is_plain => Ok(Self(count)),
            _ => {
                Err(de::Error::custom("a count is a string of the digits 0 to 9, such as \"1728\""))
            }
        }
    }
}
