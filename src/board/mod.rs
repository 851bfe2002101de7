//! The things that hold squares: the two boards, a tour, and any rows that can be read as one.

mod boards;
mod entry;
mod grid;
mod size;
mod tour;

pub use boards::{Board, DynBoard};
pub(crate) use entry::{Entry, Value};
pub use grid::Grid;
pub(crate) use grid::{Rows, Tally, is_open};
pub(crate) use size::Size;
pub use tour::Tour;
