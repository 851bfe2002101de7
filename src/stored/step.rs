//! A step of a hint. It has the version of its hint.

use super::list::List;
use super::whole::Whole;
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
    claims: List<ClaimRecord>,
    squares: Squares,
    numbers: List<Whole<i32>>,
    region: Squares,
    dark: Squares,
    sentence: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Claim", rename_all = "snake_case", deny_unknown_fields)]
enum ClaimRecord {
    Holds { square: Whole<Square>, number: Whole<i32> },
    Lacks { square: Whole<Square>, number: Whole<i32> },
    Linked { from: Whole<Square>, to: Whole<Square> },
    Unlinked { from: Whole<Square>, to: Whole<Square> },
    End { square: Whole<Square> },
    NotEnd { square: Whole<Square> },
}

impl From<Claim> for ClaimRecord {
    fn from(claim: Claim) -> Self {
        match claim {
            Claim::Holds { square, number } => {
                Self::Holds { square: Whole(square), number: Whole(number) }
            }
            Claim::Lacks { square, number } => {
                Self::Lacks { square: Whole(square), number: Whole(number) }
            }
            Claim::Linked { from, to } => Self::Linked { from: Whole(from), to: Whole(to) },
            Claim::Unlinked { from, to } => Self::Unlinked { from: Whole(from), to: Whole(to) },
            Claim::End { square } => Self::End { square: Whole(square) },
            Claim::NotEnd { square } => Self::NotEnd { square: Whole(square) },
        }
    }
}

impl From<ClaimRecord> for Claim {
    fn from(record: ClaimRecord) -> Self {
        match record {
            ClaimRecord::Holds { square, number } => {
                Self::Holds { square: square.0, number: number.0 }
            }
            ClaimRecord::Lacks { square, number } => {
                Self::Lacks { square: square.0, number: number.0 }
            }
            ClaimRecord::Linked { from, to } => Self::Linked { from: from.0, to: to.0 },
            ClaimRecord::Unlinked { from, to } => Self::Unlinked { from: from.0, to: to.0 },
            ClaimRecord::End { square } => Self::End { square: square.0 },
            ClaimRecord::NotEnd { square } => Self::NotEnd { square: square.0 },
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = |squares: &[Square]| List::of(squares.iter().copied().map(Whole));
        let record = Record {
            rule: self.rule,
            scope: self.scope,
            claims: List::of(self.claims.iter().map(|&claim| claim.into()))?,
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
            claims: record.claims.0.into_iter().map(Claim::from).collect(),
            squares: plain(record.squares),
            numbers: plain(record.numbers),
            region: plain(record.region),
            dark: plain(record.dark),
            sentence: record.sentence,
        })
    }
}
