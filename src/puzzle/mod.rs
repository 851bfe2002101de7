//! Puzzles: making minimal ones and those of a chosen grade, and judging them and their players.

mod draft;
mod easing;
mod graded;
mod minimal;
mod mistakes;
#[allow(clippy::module_inception, reason = "a type lives in the file of its name")]
mod puzzle;
mod rating;
mod recipe;
mod thinning;
mod walls;

pub(crate) use graded::attempt;
pub(crate) use minimal::minimal;
pub use puzzle::Puzzle;
pub(crate) use puzzle::Question;
#[cfg(feature = "serde")]
pub(crate) use recipe::Clues;
pub use recipe::Recipe;
