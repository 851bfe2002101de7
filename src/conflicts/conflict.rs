//! One slip that a player can see.

use super::conflict_kind::ConflictKind;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::square::Square;
use alloc::vec::Vec;
use core::fmt;

/// Something on a board that a player can see is wrong. `Display` puts it in words.
///
/// ```
/// use gridtour::{ConflictKind, DynBoard, King, Search};
///
/// let hidato: DynBoard = "1 . 2\n. . .".parse()?;
/// let conflicts = Search::new(&hidato, King).conflicts()?;
/// assert_eq!(conflicts[0].kind(), ConflictKind::NotAMove);
/// assert_eq!(conflicts[0].squares(), [(0, 0), (0, 2)]);
/// assert_eq!(conflicts[0].to_string(), "2 at (0, 2) is not a move from 1 at (0, 0)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    cause: Cause,
    squares: Vec<Square>,
}

/// Waypoints are counted from 1, as a player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    Repeated {
        number: i32,
    },
    OutOfRange {
        number: i32,
        first: i32,
        last: i32,
    },
    NotAMove {
        from: i32,
        to: i32,
    },
    /// The first square is the start or the end, and the second holds a number that denies it.
    WrongEnd {
        number: i32,
    },
    WaypointOnHole,
    OutOfOrder {
        earlier: usize,
        later: usize,
    },
    NoRoom {
        earlier: usize,
        later: usize,
    },
    Skips {
        earlier: usize,
        later: usize,
    },
    UnplayableLink,
    NotConsecutive,
    /// The first square's number has its neighbours elsewhere.
    NoNumberForLink,
    TooManyLinks,
    Loop,
    EndsEarly,
}

impl Conflict {
    /// Which rule is broken.
    #[must_use]
    pub fn kind(&self) -> ConflictKind {
        match self.cause {
            Cause::Repeated { .. } => ConflictKind::Repeated,
            Cause::OutOfRange { .. } => ConflictKind::OutOfRange,
            Cause::NotAMove { .. } => ConflictKind::NotAMove,
            Cause::WrongEnd { .. } => ConflictKind::WrongEnd,
            Cause::WaypointOnHole => ConflictKind::WaypointOnHole,
            Cause::OutOfOrder { .. } | Cause::Skips { .. } => ConflictKind::OutOfOrder,
            Cause::NoRoom { .. } => ConflictKind::NoRoom,
            Cause::UnplayableLink => ConflictKind::UnplayableLink,
            Cause::NotConsecutive | Cause::NoNumberForLink => ConflictKind::BrokenLink,
            Cause::TooManyLinks => ConflictKind::TooManyLinks,
            Cause::Loop => ConflictKind::Loop,
            Cause::EndsEarly => ConflictKind::EndsEarly,
        }
    }

    /// The squares to mark. There is at least one.
    #[must_use]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

/// Adds a conflict to a list. There is at least one index.
pub(super) fn report(
    found: &mut Vec<Conflict>,
    problem: &Problem,
    cause: Cause,
    indices: impl IntoIterator<Item = usize>,
) -> Result<(), NoMemory> {
    let squares = memory::collected(indices.into_iter().map(|index| problem.square(index)))?;
    found.try_push(Conflict { cause, squares })
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, one, other) =
            (self.squares.len(), self.squares[0], self.squares[self.squares.len() - 1]);
        match self.cause {
            Cause::Repeated { number } if count == 2 => {
                write!(f, "{number} stands at both {one:?} and {other:?}")
            }
            Cause::Repeated { number } => {
                write!(f, "{number} stands on {count} squares, from {one:?} to {other:?}")
            }
            Cause::OutOfRange { number, first, last } => {
                write!(f, "{number} at {one:?} is outside the numbers {first} to {last}")
            }
            Cause::NotAMove { from, to } => {
                write!(f, "{to} at {other:?} is not a move from {from} at {one:?}")
            }
            Cause::WrongEnd { number } if count == 1 => write!(f, "{one:?} must hold {number}"),
            Cause::WrongEnd { number } => write!(f, "{number} belongs on {one:?}, not {other:?}"),
            Cause::WaypointOnHole => write!(f, "the waypoint {one:?} is a hole"),
            Cause::OutOfOrder { earlier, later } => write!(
                f,
                "waypoint {later} at {other:?} comes before waypoint {earlier} at {one:?}"
            ),
            Cause::NoRoom { earlier, later } => write!(
                f,
                "too few numbers are left for the waypoints between waypoint {earlier} at {one:?} \
                 and waypoint {later} at {other:?}"
            ),
            Cause::Skips { earlier, later } => write!(
                f,
                "the line joins waypoint {earlier} at {one:?} to waypoint {later} at {other:?}, \
                 and misses waypoint {}",
                earlier + 1
            ),
            Cause::UnplayableLink => {
                write!(f, "{one:?} and {other:?} are linked, but no move joins them")
            }
            Cause::NotConsecutive => {
                write!(f, "{one:?} and {other:?} are linked, but their numbers are not consecutive")
            }
            Cause::NoNumberForLink => write!(
                f,
                "{one:?} is linked to {other:?}, but the numbers next to its own are elsewhere"
            ),
            Cause::TooManyLinks => write!(f, "{one:?} has more links than the line can take"),
            Cause::Loop => write!(f, "the links through {one:?} close a loop too soon"),
            Cause::EndsEarly => {
                write!(f, "the line runs from {one:?} to {other:?}, and leaves squares out")
            }
        }
    }
}
