//! What can be wrong with a numbered grid.

use super::input::{InputError, mark_hint};
use crate::square::Square;
use alloc::format;
use alloc::string::String;
use thiserror::Error;

/// Why a numbered grid is not a tour.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PathError {
    /// The grid or the start is malformed.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A square has no number.
    #[error("{square:?} is blank{}", if *is_spare { SPARE_HINT } else if *may_be_a_hole { HOLE_HINT } else { "" })]
    #[non_exhaustive]
    Blank {
        /// The first blank square.
        square: Square,
        /// Whether it heads a last column that is all blank, as a spare separator on each line of
        /// a text would make it.
        is_spare: bool,
        /// Whether the numbers leave none out, so that the blanks may be meant for holes.
        may_be_a_hole: bool,
    },
    /// The start does not hold the lowest number.
    #[error("the path starts at {lowest:?}, which holds the lowest number")]
    #[non_exhaustive]
    WrongStart {
        /// The square that does.
        lowest: Square,
    },
    /// A number stands twice.
    #[error("{number} stands at both {first:?} and {second:?}{}", mark_hint(*number))]
    #[non_exhaustive]
    Duplicate {
        /// The number.
        number: i128,
        /// Its first square, in reading order.
        first: Square,
        /// Its second square.
        second: Square,
    },
    /// The numbers are not consecutive.
    #[error("no square holds {number}")]
    #[non_exhaustive]
    Missing {
        /// The lowest number that was skipped.
        number: i128,
    },
    /// The piece cannot move from one number to the next.
    #[error("the piece cannot move from {from:?} to {number} at {to:?}")]
    #[non_exhaustive]
    IllegalMove {
        /// The square that the piece stands on.
        from: Square,
        /// The square with the next number.
        to: Square,
        /// The number at `to`.
        number: i128,
    },
    /// The piece could move from one number to the next, but for a wall.
    #[error("the wall between {:?} and {:?} stops the move from {from:?} to {number} at {to:?}", wall.0, wall.1)]
    #[non_exhaustive]
    Wall {
        /// The square that the piece stands on.
        from: Square,
        /// The square with the next number.
        to: Square,
        /// The number at `to`.
        number: i128,
        /// The wall, as [`DynBoard::walls`](crate::DynBoard::walls) gives it.
        wall: (Square, Square),
    },
    /// Two linked squares are not consecutive. The last and the first are, if the tour is closed.
    #[error("{:?} and {:?} are linked, but their numbers are not consecutive", link.0, link.1)]
    #[non_exhaustive]
    BrokenLink {
        /// The link, as [`DynBoard::links`](crate::DynBoard::links) gives it.
        link: (Square, Square),
    },
    /// The path does not start on the first waypoint, end on the last, or meet another after the
    /// one before it.
    #[error("the path does not {}", missed(*square, *nth, *of))]
    #[non_exhaustive]
    MissedWaypoint {
        /// The waypoint.
        square: Square,
        /// Its place among the waypoints, counted from 1.
        nth: usize,
        /// How many there are.
        of: usize,
    },
}

const SPARE_HINT: &str = ", like all of the last column; does each line have a spare separator?";
const HOLE_HINT: &str =
    r#"; if an empty field stands for a hole, declare that with `Marks::hole("")`"#;

fn missed(square: Square, nth: usize, of: usize) -> String {
    match nth {
        1 => format!("start on the first waypoint, {square:?}"),
        _ if nth == of => format!("end on the last waypoint, {square:?}"),
        _ => format!("meet waypoint {nth}, {square:?}, after waypoint {}", nth - 1),
    }
}
