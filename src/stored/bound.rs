//! A `usize` whose largest value means no bound, as a slider's reach does.
//!
//! That value differs between platforms, and JavaScript cannot hold it, so it is `"unlimited"`.

use super::number_or_word::NumberOrWord;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const UNLIMITED: &str = "unlimited";

#[derive(Clone, Copy)]
pub(super) struct Bound(pub usize);

impl Bound {
    /// A number that this platform cannot hold is past every board, and so is no bound either.
    fn saturating(number: u64) -> Self {
        Self(number.try_into().unwrap_or(usize::MAX))
    }
}

impl Serialize for Bound {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = (self.0 < usize::MAX).then_some(self.0 as u64);
        match number {
            _ if !serializer.is_human_readable() => number.serialize(serializer),
            Some(number) => number.serialize(serializer),
            None => UNLIMITED.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Bound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Ok(
                Option::deserialize(deserializer)?.map_or(Self(usize::MAX), Self::saturating)
            );
        }
        deserializer.deserialize_any(NumberOrWord {
            expected: r#"a whole number from 0, or "unlimited""#,
            number: |number| number.try_into().ok().map(Self::saturating),
            words: &[(UNLIMITED, Self(usize::MAX))],
            none: Some(Self(usize::MAX)),
        })
    }
}
