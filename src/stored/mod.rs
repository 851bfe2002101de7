//! The serde format, which docs/storing.md describes.
//!
//! Each type is written through a plain record of its own here, so its private layout is free to
//! change, and is read through the checks that its constructors make. Users store these records:
//! a binary format depends even on the order of their fields and variants. That holds too for the
//! enums that are one word, such as `Topology`, which derive their own form.

mod board;
mod bound;
mod cell;
#[cfg(feature = "search")]
mod count;
#[cfg(feature = "puzzles")]
mod grown;
#[cfg(feature = "puzzles")]
mod hint;
mod list;
mod number_or_word;
mod piece;
#[cfg(feature = "puzzles")]
mod puzzle;
#[cfg(feature = "puzzles")]
mod recipe;
#[cfg(feature = "routes")]
mod route;
mod rows;
#[cfg(feature = "puzzles")]
mod step;
mod tour;
mod version;
mod whole;
