//! The shapes that the page offers.

use crate::error::Error;
use core::str::FromStr;
use gridtour::Topology;

#[derive(Clone, Copy)]
pub enum Shape {
    Rectangle(Topology),
    Hexagon,
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "rectangle" => Ok(Self::Rectangle(Topology::Flat)),
            "cylinder" => Ok(Self::Rectangle(Topology::Cylinder)),
            "torus" => Ok(Self::Rectangle(Topology::Torus)),
            "hexagon" => Ok(Self::Hexagon),
            _ => Err(Error::unknown("a shape", name)),
        }
    }
}
