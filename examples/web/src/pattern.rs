//! Where a new puzzle has its clues.

use crate::error::Error;
use crate::symmetry::symmetry_named;
use core::str::FromStr;
use gridtour::Symmetry;

#[derive(Clone, Copy)]
pub enum Pattern {
    Anywhere,
    Symmetric(Symmetry),
    Rim,
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if name == "rim" {
            return Ok(Self::Rim);
        }
        Ok(symmetry_named(name)?.map_or(Self::Anywhere, Self::Symmetric))
    }
}
