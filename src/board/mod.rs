//! The things that hold squares: the two boards, a tour, and any rows that can be read as one.
//! Also the rules that a board may have.

mod boards;
mod editing;
mod entry;
mod grid;
#[cfg(feature = "routes")]
mod route;
mod rules;
mod size;
mod topology;
mod tour;

pub use boards::{Board, DynBoard};
pub(crate) use entry::{Entry, Value};
pub use grid::Grid;
pub(crate) use grid::{Rows, Tally, is_open};
#[cfg(feature = "routes")]
pub use route::Route;
pub(crate) use rules::{Pairs, Rules, SharedRules};
pub(crate) use size::Size;
pub use topology::Topology;
pub use tour::Tour;
