//! Boards as text and as pictures.

mod algebraic;
mod display;
mod error;
mod marks;
mod move_list;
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
