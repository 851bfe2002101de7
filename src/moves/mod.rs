//! The three public ways to generate moves.

mod direct;
mod perft;
mod table;

pub use direct::moves;
pub use perft::perft;
pub use table::MoveTable;
