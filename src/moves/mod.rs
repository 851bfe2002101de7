//! The three public ways to generate moves.

mod direct;
mod leaps;
mod perft;
mod table;

pub use direct::{Moves, moves};
pub use perft::perft;
pub use table::MoveTable;
