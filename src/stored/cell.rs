//! A cell: a number, or `"."` or `"#"` as in board text.

use super::number_or_word::NumberOrWord;
use crate::square::Cell;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell", rename = "Cell")]
enum Binary {
    Blank,
    Hole,
    Number(i32),
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => Binary::serialize(self, serializer),
            Self::Blank => ".".serialize(serializer),
            Self::Hole => "#".serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Binary::deserialize(deserializer);
        }
        deserializer.deserialize_any(NumberOrWord {
            expected: r##"a number that fits an i32, "." for a blank or "#" for a hole"##,
            number: |number| number.try_into().ok().map(Self::Number),
            words: &[
                (".", Self::Blank),
                ("#", Self::Hole),
                ("Blank", Self::Blank),
                ("Hole", Self::Hole),
            ],
            none: None,
        })
    }
}
