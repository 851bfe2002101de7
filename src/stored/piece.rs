//! A piece: its moves, in the order that they are tried.

use super::bound::Bound;
use super::list::List;
use super::version::Version;
use super::whole;
use crate::piece::{CustomPiece, Piece};
use crate::square::Offset;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Piece", deny_unknown_fields, expecting = "a piece")]
struct Record {
    version: Version,
    moves: List<Move>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move")]
struct Move {
    #[serde(deserialize_with = "whole::read")]
    offset: Offset,
    reach: Bound,
}

impl Serialize for CustomPiece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves =
            self.offsets().iter().map(|&offset| Move { offset, reach: Bound(self.reach(offset)) });
        Record { version: Version::LATEST, moves: List::of::<S::Error>(moves)? }
            .serialize(serializer)
    }
}

/// An offset that is listed twice keeps the longer reach, as in [`CustomPiece::or`].
impl<'de> Deserialize<'de> for CustomPiece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: _, moves: List(moves) } = Record::deserialize(deserializer)?;
        let add = |piece: Self, Move { offset, reach }| piece.with(offset, reach.0);
        Ok(moves.into_iter().fold(Self::default(), add))
    }
}
