//! Boards, pieces and counts as text, and boards as pictures.

mod algebraic;
mod count;
mod display;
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
#[cfg(feature = "serde")]
pub(crate) use count::MOST_DIGITS;
pub use error::{ParseError, ParseErrorKind};
pub use marks::Marks;
pub use move_list::parse_moves;
pub use svg::Svg;
