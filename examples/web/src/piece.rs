//! The pieces that the page offers.

use crate::error::Error;
use core::str::FromStr;
use gridtour::{Bishop, CustomPiece, Hex, King, Knight, Queen, Rook, Wazir};

pub struct NamedPiece {
    /// Every piece has the one type, so the module holds one copy of each generic function.
    pub moves: CustomPiece,
    /// Whether its board is drawn as hexagons.
    pub is_hex: bool,
}

impl FromStr for NamedPiece {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let none = CustomPiece::default();
        let moves = match name {
            "knight" => none.or(Knight),
            "king" => none.or(King),
            "wazir" => none.or(Wazir),
            "rook" => none.or(Rook),
            "bishop" => none.or(Bishop),
            "queen" => none.or(Queen),
            "hex" => none.or(Hex),
            "zebra" => CustomPiece::leaper(2, 3),
            "giraffe" => CustomPiece::leaper(1, 4),
            "silver" => CustomPiece::new([(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]),
            _ => return Err(Error::unknown("a piece", name)),
        };
        Ok(Self { moves, is_hex: name == "hex" })
    }
}
