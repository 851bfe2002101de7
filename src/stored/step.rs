//! A step of a hint. It has the version of its hint.

use super::list::List;
use super::whole::{self, Whole};
use crate::hint::{Claim, Rule, Scope, Step};
use crate::square::Square;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

type Squares = List<Whole<Square>>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step", deny_unknown_fields, expecting = "a step of a hint")]
struct Record {
    rule: Rule,
    scope: Scope,
    claims: List<StoredClaim>,
    squares: Squares,
    numbers: List<Whole<i32>>,
    region: Squares,
    dark: Squares,
    sentence: String,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredClaim(#[serde(with = "ClaimRecord")] Claim);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Claim", rename = "Claim", rename_all = "snake_case", deny_unknown_fields)]
enum ClaimRecord {
    Holds {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
        #[serde(deserialize_with = "whole::read")]
        number: i32,
    },
    Lacks {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
        #[serde(deserialize_with = "whole::read")]
        number: i32,
    },
    Linked {
        #[serde(deserialize_with = "whole::read")]
        from: Square,
        #[serde(deserialize_with = "whole::read")]
        to: Square,
    },
    Unlinked {
        #[serde(deserialize_with = "whole::read")]
        from: Square,
        #[serde(deserialize_with = "whole::read")]
        to: Square,
    },
    End {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
    },
    NotEnd {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
    },
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = |squares: &[Square]| List::of(squares.iter().copied().map(Whole));
        let record = Record {
            rule: self.rule,
            scope: self.scope,
            claims: List::of(self.claims.iter().copied().map(StoredClaim))?,
            squares: list(&self.squares)?,
            numbers: List::of(self.numbers.iter().copied().map(Whole))?,
            region: list(&self.region)?,
            dark: list(&self.dark)?,
            sentence: self.sentence.clone(),
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        fn plain<T>(List(items): List<Whole<T>>) -> Vec<T> {
            items.into_iter().map(|Whole(item)| item).collect()
        }
        let record = Record::deserialize(deserializer)?;
        Ok(Self {
            rule: record.rule,
            scope: record.scope,
            claims: record.claims.0.into_iter().map(|StoredClaim(claim)| claim).collect(),
            squares: plain(record.squares),
            numbers: plain(record.numbers),
            region: plain(record.region),
            dark: plain(record.dark),
            sentence: record.sentence,
        })
    }
}
