//! The first field of every record.

use super::whole;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// Reads only the versions from 1 to the record's `LATEST`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub(super) struct Version<const LATEST: u32 = 1>(pub u32);

impl<const LATEST: u32> Version<LATEST> {
    pub const FIRST: Self = Self(1);
    pub const LATEST: Self = Self(LATEST);
}

impl<'de, const LATEST: u32> Deserialize<'de> for Version<LATEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match whole::read(deserializer)? {
            known if (1..=LATEST).contains(&known) => Ok(Self(known)),
            other => Err(D::Error::custom(format_args!(
                "format version {other} is unknown; this release of gridtour reads up to version {LATEST}"
            ))),
        }
    }
}
