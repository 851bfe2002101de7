//! Puzzles: making minimal ones and those that meet a design, and judging them and their players.

mod attempt;
mod demands;
mod draft;
mod easing;
pub(crate) mod holes;
mod judging;
mod line;
mod lowering;
mod maze;
mod minimal;
mod miss;
mod mistakes;
mod plain_causes;
#[allow(clippy::module_inception, reason = "a type lives in the file of its name")]
mod puzzle;
mod rating;
mod recipe;
mod thinning;
mod unmet;
mod walls;

pub(crate) use attempt::{Made, Solution, attempt};
pub(crate) use demands::Demands;
pub(crate) use minimal::minimal;
pub(crate) use miss::Miss;
pub use puzzle::Puzzle;
pub(crate) use puzzle::Question;
pub(crate) use recipe::Clues;
pub use recipe::Recipe;
pub(crate) use unmet::Unmet;
