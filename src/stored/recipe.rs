//! A recipe, with a field for each of its setters.

use super::bound::Bound;
use super::version::Version;
use crate::grade::Grade;
use crate::puzzle::{Clues, Recipe};
use crate::symmetry::{Symmetries, Transform};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recipe", deny_unknown_fields, expecting = "a recipe")]
struct Record {
    version: Version,
    clues: Clues,
    grade: Grade,
    symmetric: bool,
    hide_ends: bool,
    walls: Bound,
}

impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { clues, grade, symmetries, hide_ends, most_walls } = *self;
        let (symmetric, walls) = (symmetries != Symmetries::NONE, Bound(most_walls));
        Record { version: Version::LATEST, clues, grade, symmetric, hide_ends, walls }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: _, clues, grade, symmetric, hide_ends, walls } =
            Record::deserialize(deserializer)?;
        let symmetries = Symmetries::of(symmetric.then_some(Transform::HALF_TURN));
        Ok(Self { clues, grade, symmetries, hide_ends, most_walls: walls.0 })
    }
}
