//! Reads a record that has more fields in version 2 than in version 1.
//!
//! A binary format need not say where a record ends, so the version must say how much to read.

use super::version::Version;
use core::fmt;
use core::marker::PhantomData;
use serde::Deserializer;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};

/// Its derived `Deserialize` reads the formats that name their fields.
pub(super) trait Grown: DeserializeOwned {
    const NAME: &str;
    const FIELDS: &[&str];
    const EXPECTED: &str;

    /// Reads the fields after the version, in order.
    fn in_order<'de, A: SeqAccess<'de>>(version: Version<2>, fields: A) -> Result<Self, A::Error>;

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(Self::NAME, Self::FIELDS, Reader(PhantomData))
    }
}

/// The next field, which every version has.
pub(super) fn next<'de, T: DeserializeOwned, A: SeqAccess<'de>>(
    fields: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| de::Error::missing_field(name))
}

struct Reader<R>(PhantomData<R>);

impl<'de, R: Grown> Visitor<'de> for Reader<R> {
    type Value = R;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(R::EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<R, A::Error> {
        R::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<R, A::Error> {
        R::in_order(next(&mut fields, "version")?, fields)
    }
}
