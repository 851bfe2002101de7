//! A recipe, with a field for each of its setters.

use super::bound::Bound;
use super::version::Version;
use crate::grade::Grade;
use crate::puzzle::{Clues, Recipe};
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
        let Self { clues, grade, symmetric, hide_ends, most_walls } = *self;
        let walls = Bound(most_walls);
        Record { version: Version::LATEST, clues, grade, symmetric, hide_ends, walls }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: _, clues, grade, symmetric, hide_ends, walls } =
            Record::deserialize(deserializer)?;
        Ok(Self { clues, grade, symmetric, hide_ends, most_walls: walls.0 })
    }
}
