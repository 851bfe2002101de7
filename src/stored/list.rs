//! A sequence that takes memory only for the items that have been read.
//!
//! A `Vec` would reserve room for the length that a binary file claims, and abort if refused.

use crate::error::InputError;
use crate::memory::{self, TryPush};
use alloc::vec::Vec;
use core::fmt;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, ser};

#[derive(Default, Serialize)]
#[serde(transparent)]
pub(super) struct List<T>(pub Vec<T>);

impl<T> List<T> {
    pub fn of<E: ser::Error>(items: impl IntoIterator<Item = T>) -> Result<Self, E> {
        memory::collected(items).map(Self).map_err(|_| E::custom(InputError::OutOfMemory))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.try_push(item).map_err(|_| de::Error::custom(InputError::OutOfMemory))?;
        }
        Ok(self)
    }
}
