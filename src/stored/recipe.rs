//! A recipe, with a field for each of its setters. The last three came with version 2.

use super::bound::Bound;
use super::grown::{self, Grown};
use super::list::List;
use super::version::Version;
use super::whole::Whole;
use crate::grade::Grade;
use crate::puzzle::{Clues, Recipe};
use crate::symmetry::{Symmetries, Symmetry, Transform};
use serde::de::{self, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version<2>,
    clues: Clues,
    grade: Grade,
    symmetric: bool,
    hide_ends: bool,
    walls: Bound,
    symmetries: Option<List<Symmetry>>,
    most_clues: Option<Bound>,
    rating: Option<[Whole<u32>; 2]>,
}

const FIELDS_IN_VERSION_1: usize = 6;

/// A recipe that version 1 can hold is written in that.
impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { clues, grade, symmetries, hide_ends, most_walls, most_clues, rating } = *self;
        let others = List::of(symmetries.names().filter(|&name| name != Symmetry::HalfTurn))?;
        let is_grown = clues == Clues::Holes
            || !others.0.is_empty()
            || (most_clues, rating) != (usize::MAX, Self::ANY_RATING);
        let version = if is_grown { Version::<2>::LATEST } else { Version::FIRST };
        let len = if is_grown { Record::FIELDS.len() } else { FIELDS_IN_VERSION_1 };
        let mut record = serializer.serialize_struct(Record::NAME, len)?;
        record.serialize_field("version", &version)?;
        record.serialize_field("clues", &clues)?;
        record.serialize_field("grade", &grade)?;
        record.serialize_field("symmetric", &symmetries.has(Transform::HALF_TURN))?;
        record.serialize_field("hide_ends", &hide_ends)?;
        record.serialize_field("walls", &Bound(most_walls))?;
        if is_grown {
            record.serialize_field("symmetries", &others)?;
            record.serialize_field("most_clues", &Bound(most_clues))?;
            record.serialize_field("rating", &rating)?;
        }
        record.end()
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record {
            version,
            clues,
            grade,
            symmetric,
            hide_ends,
            walls,
            symmetries,
            most_clues,
            rating,
        } = Record::read(deserializer)?;
        let is_grown = symmetries.is_some() || most_clues.is_some() || rating.is_some();
        if version == Version::FIRST && (is_grown || clues == Clues::Holes) {
            return Err(de::Error::custom(
                "a recipe with holes, `symmetries`, `most_clues` or `rating` is of version 2",
            ));
        }
        let names = symmetries.into_iter().flat_map(|list| list.0);
        let names = names.chain(symmetric.then_some(Symmetry::HalfTurn));
        Ok(Self {
            clues,
            grade,
            symmetries: Symmetries::of(names.map(Transform::of)),
            hide_ends,
            most_walls: walls.0,
            most_clues: most_clues.map_or(usize::MAX, |most| most.0),
            rating: rating.map_or(Self::ANY_RATING, |ends| ends.map(|end| end.0)),
        })
    }
}

impl Grown for Record {
    const NAME: &str = "Recipe";
    const FIELDS: &[&str] = &[
        "version",
        "clues",
        "grade",
        "symmetric",
        "hide_ends",
        "walls",
        "symmetries",
        "most_clues",
        "rating",
    ];
    const EXPECTED: &str = "a recipe";

    fn in_order<'de, A: SeqAccess<'de>>(
        version: Version<2>,
        mut fields: A,
    ) -> Result<Self, A::Error> {
        let is_grown = version != Version::FIRST;
        Ok(Self {
            version,
            clues: grown::next(&mut fields, "clues")?,
            grade: grown::next(&mut fields, "grade")?,
            symmetric: grown::next(&mut fields, "symmetric")?,
            hide_ends: grown::next(&mut fields, "hide_ends")?,
            walls: grown::next(&mut fields, "walls")?,
            symmetries: if is_grown { fields.next_element()? } else { None },
            most_clues: if is_grown { fields.next_element()? } else { None },
            rating: if is_grown { fields.next_element()? } else { None },
        })
    }
}
