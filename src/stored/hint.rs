//! A hint, with its sentence.

use super::list::List;
use super::version::Version;
use super::whole::{self, Whole};
use crate::deduce::{Action, Hint};
use crate::grade::Grade;
use crate::square::Square;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Hint", deny_unknown_fields, expecting = "a hint")]
struct Record<B, S> {
    version: Version,
    #[serde(with = "ActionRecord")]
    action: Action,
    grade: Grade,
    because: B,
    sentence: S,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Action", rename = "Action", rename_all = "lowercase", deny_unknown_fields)]
enum ActionRecord {
    Place {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
        #[serde(deserialize_with = "whole::read")]
        number: i32,
    },
    Link {
        #[serde(deserialize_with = "whole::read")]
        from: Square,
        #[serde(deserialize_with = "whole::read")]
        to: Square,
    },
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { action, grade, because, sentence } = self;
        Record { version: Version::LATEST, action: *action, grade: *grade, because, sentence }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: _, action, grade, because: List(because), sentence } =
            Record::deserialize(deserializer)?;
        let because = because.into_iter().map(|Whole(square)| square).collect();
        Ok(Self { action, grade, because, sentence })
    }
}
