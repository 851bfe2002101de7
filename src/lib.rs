//! Validates, finds and counts tours of a board by a chess piece, and makes, grades and solves
//! Hidato, Numbrix and Zip puzzles. A search ends in a tour, in a proof that there is none, or at a
//! limit that you set.
//!
//! ```
//! use gridtour::{Board, Knight, Search, validate_path};
//!
//! let grid = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];
//! assert_eq!(validate_path(&grid, (0, 0), Knight)?.end(), (1, 0));
//!
//! let search = Search::new(&Board::<6, 6>::new(), Knight).closed();
//! println!("{}", search.find()?);
//! assert_eq!(search.count_cycles()?, 9862);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A square is `(row, col)`, counted from 0 at the top left. A size is width, then height.
//!
//! | to | start at |
//! | --- | --- |
//! | check a tour | [`validate_path`] |
//! | find, list, count or draw at random | [`Search`], [`find_tour`] |
//! | make a game | [`Puzzle`], [`Recipe`], [`Hint`], [`Conflict`] |
//! | describe a piece or a board | [`Piece`], [`CustomPiece`], [`Board`], [`DynBoard`] |
//! | read text, or make a picture | [`Marks`], [`parse_moves`], [`Svg`] |
//! | generate moves | [`moves()`], [`MoveTable`], [`perft`] |
//!
//! Finding a tour is NP-complete, so set [`max_steps`](Search::max_steps) or a timeout when the
//! board comes from a user. The manual is in the package's `docs` folder, and its README lists the
//! pages.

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
mod groups;
mod memory;
mod piece;
mod square;

mod board;
mod run;

mod graph;
mod lattice;
mod sat;

mod moves;
mod problem;
mod validate;

mod conflicts;
mod prove;

mod shared;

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
#[doc = include_str!("../README.md")]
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
