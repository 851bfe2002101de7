//! The pieces that the page offers.

use crate::error::Error;
use core::str::FromStr;
use gridtour::CustomPiece;

pub struct NamedPiece {
    /// Every piece has the one type, so the module holds one copy of each generic function.
    pub moves: CustomPiece,
    /// Whether its board is drawn as hexagons.
    pub is_hex: bool,
}

impl FromStr for NamedPiece {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let moves = match name {
            "silver" => CustomPiece::new([(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]),
            _ => name.parse().map_err(|_| Error::unknown("a piece", name))?,
        };
        Ok(Self { moves, is_hex: name == "hex" })
    }
}
