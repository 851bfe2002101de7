//! Validates, finds and counts tours of a board by a chess piece, and makes, grades and solves
//! Hidato, Numbrix and Zip puzzles. A search ends in a tour, in a proof that there is none, or at a
//! limit that you set. Where there is none, it finds the longest path or the shortest walk.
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
//! | to | start at | feature |
//! | --- | --- | --- |
//! | check a tour | [`validate_path`] | |
//! | describe a piece or a board | [`Piece`], [`CustomPiece`], [`Board`], [`DynBoard`] | |
//! | generate moves | [`moves()`], [`MoveTable`], [`perft`] | |
//! | read text, or make a picture | [`Marks`], [`parse_moves`], [`Svg`] | `text` |
//! | find, list, count or draw at random | [`Search`], [`find_tour`] | `search` |
//! | make a game | [`Puzzle`], [`Recipe`], [`Design`], [`Hint`], [`Conflict`] | `puzzles` |
//! | cover a map that has no tour | [`Search::longest`], [`Search::walk`], [`Route`] | `routes` |
//!
//! Those features are on by default, and `full` names them all. With `default-features = false`,
//! only the first three rows are built.
//!
//! Finding a tour is NP-complete, so set [`max_steps`](Search::max_steps) or a timeout when the
//! board comes from a user. The manual is in the package's `docs` folder, and its README lists the
//! pages.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]
// A layer has helpers and doc links that only the layers above it use.
#![cfg_attr(not(feature = "full"), allow(dead_code, rustdoc::broken_intra_doc_links))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// docs/architecture.md has the layers, which say what each module may import.

mod bits;
mod board;
mod display;
mod error;
mod groups;
mod lattice;
mod memory;
mod moves;
mod piece;
mod shortcuts;
mod square;
mod validate;

#[cfg(feature = "search")]
mod colouring;
#[cfg(feature = "search")]
mod count;
#[cfg(feature = "search")]
mod find;
#[cfg(feature = "search")]
mod graph;
#[cfg(feature = "search")]
mod pair_set;
#[cfg(feature = "search")]
mod problem;
#[cfg(feature = "search")]
mod prove;
#[cfg(feature = "search")]
mod run;
#[cfg(feature = "search")]
mod sat;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search")]
mod shared;
#[cfg(feature = "search")]
mod symmetry;

#[cfg(feature = "puzzles")]
mod conflicts;
#[cfg(feature = "puzzles")]
mod deduce;
#[cfg(feature = "puzzles")]
mod grade;
#[cfg(feature = "puzzles")]
mod hint;
#[cfg(feature = "puzzles")]
mod puzzle;

#[cfg(feature = "routes")]
mod route;

#[cfg(feature = "text")]
mod text;

#[cfg(feature = "serde")]
mod stored;

// The unit tests face the same oracle as the others, and it knows the crate by name.
#[cfg(all(test, feature = "full"))]
extern crate self as gridtour;
#[cfg(all(test, feature = "full"))]
#[path = "../tests/common/mod.rs"]
mod oracle;

#[cfg(all(doctest, feature = "full"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
#[doc = include_str!("../docs/boards.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/counting.md")]
#[doc = include_str!("../docs/routes.md")]
mod manual {}

#[cfg(all(doctest, feature = "full", feature = "serde"))]
#[doc = include_str!("../docs/storing.md")]
mod storing {}

pub use board::{Board, DynBoard, Grid, Topology, Tour};
pub use error::{InputError, PathError};
pub use moves::{MoveTable, Moves, moves, perft};
pub use piece::{Bishop, CustomPiece, Hex, King, Knight, Piece, Queen, Rook, Wazir};
pub use square::{Cell, Offset, Square};
pub use validate::{PathSummary, validate_path};

#[cfg(feature = "search")]
pub use {
    colouring::Colouring,
    count::Count,
    find::Strategy,
    run::{Limit, Progress, Reason, TourError},
    search::{CountsByHeight, Event, Events, Samples, Search, Tours, Uniqueness, find_tour},
    symmetry::Symmetry,
};

#[cfg(feature = "puzzles")]
pub use {
    conflicts::{Conflict, ConflictKind},
    grade::Grade,
    hint::{Action, Claim, Hint, Rule, Scope, Step},
    puzzle::{Puzzle, Recipe},
    search::Design,
};

#[cfg(feature = "routes")]
pub use board::Route;

#[cfg(feature = "text")]
pub use text::{Marks, ParseError, ParseErrorKind, Svg, format_moves, parse_moves};
