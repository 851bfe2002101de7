//! A tour: a board with every number, and what the search knew of it.

use super::board;
use super::list::List;
use super::rows::ReadRows;
use super::version::Version;
use super::whole::{self, Whole};
use crate::board::{DynBoard, Rows, Topology, Tour};
use crate::error::PathError;
use crate::square::Square;
use crate::validate::any_piece;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// It repeats the fields of a board, since a binary format cannot flatten one record into another.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Tour", deny_unknown_fields, expecting = "a tour")]
struct Record<R> {
    version: Version,
    rows: R,
    #[serde(default)]
    topology: Topology,
    #[serde(default)]
    walls: List<Whole<(Square, Square)>>,
    #[serde(default)]
    links: List<Whole<(Square, Square)>>,
    #[serde(default)]
    waypoints: List<Whole<Square>>,
    closed: bool,
    #[serde(default, deserialize_with = "whole::read")]
    steps: u64,
}

impl Serialize for Tour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board::Record { version, rows, topology, walls, links, waypoints } =
            board::Record::of::<S::Error>(self)?;
        let (closed, steps) = (self.is_closed(), self.steps());
        Record { version, rows, topology, walls, links, waypoints, closed, steps }
            .serialize(serializer)
    }
}

/// Checks the numbers and the rules. A tour does not know its piece, so only
/// [`validate_path`](crate::validate_path) can check its moves.
impl<'de> Deserialize<'de> for Tour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record::<ReadRows> { version, rows, topology, walls, links, waypoints, closed, steps } =
            Record::deserialize(deserializer)?;
        let board = board::Record { version, rows, topology, walls, links, waypoints }
            .into_board::<D::Error>()?;
        tour(&board, closed, steps)
            .map_err(|error| de::Error::custom(format_args!("this is no tour: {error}")))
    }
}

fn tour(board: &DynBoard, closed: bool, steps: u64) -> Result<Tour, PathError> {
    let size = board.size();
    let [start, end] = any_piece::ends(board, closed)?.map(|square| size.index(square));
    let mut numbers = Tour::canvas(size, size.area() - Rows::tally(board).holes)?;
    for (number, square) in board.numbered() {
        numbers[size.index(square)] = number;
    }
    Ok(Tour { size, rules: board.rules.clone(), numbers, start, end, closed, steps })
}
