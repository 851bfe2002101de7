//! Boards as text and as pictures.

mod algebraic;
mod display;
mod error;
mod lists;
mod marks;
mod parse;
mod rules;
mod squares;
mod svg;
mod table;
mod title;

pub use algebraic::{format_moves, parse_moves};
pub use error::{ParseError, ParseErrorKind};
pub use marks::Marks;
pub use svg::Svg;

/// What the readers of each layout hand on. Every part is a slice of the text, and so has a place.
#[derive(Clone, Copy)]
enum Part<'a> {
    Field(&'a str),
    /// The end of the row that begins here.
    EndOfRow(&'a str),
}

/// Drops a byte-order mark.
fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
