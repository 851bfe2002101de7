//! Reads boards, moves, pieces and counts from text, and draws boards as pictures.

mod algebraic;
#[cfg(feature = "search")]
mod count;
mod error;
mod marks;
mod move_list;
mod piece;
mod read;
mod rules;
mod signs;
mod squares;
mod svg;

pub use algebraic::format_moves;
pub use error::{ParseError, ParseErrorKind};
pub use marks::Marks;
pub use move_list::parse_moves;
pub use svg::Svg;
