//! A route: its board with no numbers, and its squares in order.

use super::list::List;
use super::version::Version;
use super::whole::{self, Whole};
use crate::board::{DynBoard, Route, Rows};
use crate::error::InputError;
use crate::memory;
use crate::square::{Cell, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route", deny_unknown_fields, expecting = "a route")]
struct Record {
    version: Version,
    board: DynBoard,
    squares: List<Whole<Square>>,
    #[serde(deserialize_with = "whole::read")]
    first_number: i32,
    closed: bool,
    #[serde(deserialize_with = "whole::read")]
    bound: usize,
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut board = DynBoard::from_grid(&self.board).map_err(ser::Error::custom)?;
        self.visits.iter().for_each(|&index| board.set_at(index as usize, Cell::Blank));
        let squares = List::of::<S::Error>(self.squares().map(Whole))?;
        let (first_number, closed, bound) = (self.first_number, self.closed, self.bound());
        Record { version: Version::LATEST, board, squares, first_number, closed, bound }
            .serialize(serializer)
    }
}

/// A route does not know its piece, so its moves are taken on trust, and so is the proof of its
/// bound.
impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version: _, board, squares, first_number, closed, bound } =
            Record::deserialize(deserializer)?;
        let refuse = |cause: &dyn core::fmt::Display| {
            de::Error::custom(format_args!("this is no route: {cause}"))
        };
        let has_clues =
            board.numbered().next().is_some() || board.links().len() + board.waypoints().len() > 0;
        if has_clues {
            return Err(refuse(&"its board has a number, a link or a waypoint"));
        } else if squares.0.len() <= usize::from(closed) {
            return Err(refuse(&"it has too few squares"));
        }
        let mut visits =
            memory::with_capacity(squares.0.len()).map_err(|_| refuse(&InputError::OutOfMemory))?;
        for Whole(square) in squares.0 {
            let index =
                board.size().index(board.size().check(square).map_err(|error| refuse(&error))?)
                    as u32;
            if board.get(square) == Some(Cell::Hole) {
                return Err(refuse(&InputError::OnHole { square }));
            } else if visits.last() == Some(&index) {
                return Err(refuse(&format_args!("it stays on {square:?}")));
            }
            visits.push(index);
        }
        let open = Rows::tally(&board).blanks;
        let route = Self::new(board, visits, first_number, closed, bound)
            .map_err(|error| refuse(&error))?;
        let different = open - Rows::tally(&route).blanks;
        let most = if route.visits.len() > different { route.visits.len() } else { open };
        if !(different..=most).contains(&bound) {
            return Err(refuse(&format_args!(
                "its bound must be from {different} to {most}, not {bound}"
            )));
        }
        Ok(route)
    }
}
