//! The symmetries that the page offers.

use crate::error::Error;
use gridtour::Symmetry;

pub fn symmetry_named(name: &str) -> Result<Option<Symmetry>, Error> {
    Ok(Some(match name {
        "none" => return Ok(None),
        "half-turn" => Symmetry::HalfTurn,
        "quarter-turn" => Symmetry::QuarterTurn,
        "left-right" => Symmetry::LeftRight,
        "up-down" => Symmetry::UpDown,
        "diagonal" => Symmetry::Diagonal,
        "anti-diagonal" => Symmetry::AntiDiagonal,
        _ => return Err(Error::unknown("a symmetry", name)),
    }))
}
