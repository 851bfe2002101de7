//! The first field of every record.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const CURRENT: u32 = 1;

/// Reads only a version that this release knows.
pub(super) struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CURRENT.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            CURRENT => Ok(Self),
            other => Err(D::Error::custom(format_args!(
                "format version {other} is unknown; this release of gridtour reads version {CURRENT}"
            ))),
        }
    }
}
