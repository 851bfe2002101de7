//! Legal moves: the rule, and three ways to generate them.

mod bits;
mod direct;
mod graph;
mod perft;
mod ray;
mod table;

pub(crate) use bits::members;
pub use direct::moves;
pub(crate) use graph::Graph;
pub use perft::perft;
pub(crate) use ray::{Ray, is_move};
pub use table::MoveTable;
