//! The cells of a grid, as a list of rows. No size is stored, so there is none to mistrust.

use super::list::List;
use crate::board::{Rows, Size};
use crate::error::InputError;
use crate::memory::TryPush;
use crate::square::Cell;
use alloc::vec::Vec;
use core::fmt;
use serde::de::{self, SeqAccess, Visitor};
use serde::ser::{self, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes the rows of a grid without copying it.
pub(super) struct RowsOf<'a, G>(pub &'a G);

impl<G: Rows> Serialize for RowsOf<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Size { width, height } = Size::of(self.0).map_err(ser::Error::custom)?;
        let mut rows = serializer.serialize_seq(Some(height))?;
        for row in 0..height {
            let cell = |col| G::value(self.0, (row, col)).to_cell((row, col)).unwrap_or_default();
            rows.serialize_element(&List::of::<S::Error>((0..width).map(cell))?)?;
        }
        rows.end()
    }
}

/// The rows that have been read so far. Too many squares are refused before the rest is read.
#[derive(Default)]
pub(super) struct ReadRows(pub Vec<Vec<Cell>>);

impl<'de> Deserialize<'de> for ReadRows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for ReadRows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(List(row)) = rows.next_element()? {
            Size::new(row.len().max(1), self.0.len() + 1).map_err(de::Error::custom)?;
            self.0.try_push(row).map_err(|_| de::Error::custom(InputError::OutOfMemory))?;
        }
        Ok(self)
    }
}
