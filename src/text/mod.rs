//! Boards as text and as pictures.

mod algebraic;
mod display;
mod error;
mod marks;
mod read;
mod rules;
mod signs;
mod squares;
mod svg;

pub use algebraic::{format_moves, parse_moves};
pub use error::{ParseError, ParseErrorKind};
pub use marks::Marks;
pub use svg::Svg;
