//! Solves a puzzle as a person does: by rules, with no search.
//!
//! The [`solver`] climbs a [`ladder`] of [`rules`], which write what they find on a [`sheet`]. A
//! grade is how high it had to climb, and a hint is the first action on the sheet, put in words by
//! [`explain`]. The generator asks the same solver which clues can go.
//!
//! Every rule is sound, so rules that finish a board prove that it has no other solution. Every
//! rule also still applies when more is known. So the order of work changes no grade, and a hint
//! never spoils the next one.

mod explain;
mod fact;
mod hint;
mod ladder;
mod map;
mod pencil_marks;
mod pieces;
mod rules;
mod sheet;
mod solver;
mod subject;
mod trial;
mod verdict;

pub use hint::{Action, Hint};
pub(crate) use ladder::Ladder;
pub(crate) use map::Map;
pub(crate) use solver::{Clue, Solver};
pub(crate) use trial::finishes;
pub(crate) use verdict::Verdict;
