#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// A module imports only from its own group and those above it.

mod bits;
mod colouring;
mod error;
mod grade;
mod memory;
mod piece;
mod sort;
mod square;

mod board;
mod run;

mod graph;
mod sat;

mod moves;
mod problem;
mod validate;

mod conflicts;
mod prove;

mod count;
mod find;

mod deduce;

mod puzzle;

mod search;

#[cfg(feature = "serde")]
mod stored;
mod text;

// The unit tests face the same oracle as the others, and it knows the crate by name.
#[cfg(test)]
extern crate self as gridtour;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod oracle;

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
#[doc = include_str!("../docs/boards.md")]
#[doc = include_str!("../docs/counting.md")]
mod manual {}

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../docs/storing.md")]
mod storing {}

pub use board::{Board, DynBoard, Grid, Topology, Tour};
pub use colouring::Colouring;
pub use conflicts::{Conflict, ConflictKind};
pub use count::Count;
pub use deduce::{Action, Hint};
pub use error::{InputError, Limit, PathError, Reason, TourError};
pub use find::Strategy;
pub use grade::Grade;
pub use moves::{MoveTable, Moves, moves, perft};
pub use piece::{Bishop, CustomPiece, Hex, King, Knight, Piece, Queen, Rook, Wazir};
pub use puzzle::{Puzzle, Recipe};
pub use run::Progress;
pub use search::{Event, Events, Samples, Search, Tours, Uniqueness, find_tour};
pub use square::{Cell, Offset, Square};
pub use text::{Marks, ParseError, ParseErrorKind, Svg, format_moves, parse_moves};
pub use validate::{PathSummary, validate_path};
