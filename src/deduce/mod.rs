//! Solves a puzzle as a person does: by rules, with no search.
//!
//! The [`solver`] climbs a [`ladder`] of [`rules`], which write what they find on a [`sheet`]. That
//! is quick, and the generator asks it which clues can go. The [`prover`] runs the same rules, but
//! keeps a proof of each fact, from [`explain`], and uses none that is too long for a hint. The
//! [`player`] takes those hints, and a grade is the highest that it needs.
//!
//! Every rule is sound, so rules that finish a board prove that it has no other solution. Every
//! rule also still applies when more is known, though the prover may then find another proof.

mod explain;
mod fact;
mod hints;
mod ladder;
mod map;
mod pencil_marks;
mod pieces;
mod player;
mod prover;
mod rules;
mod sheet;
mod solver;
mod subject;
mod trial;
mod verdict;

pub(crate) use ladder::Ladder;
pub(crate) use map::Map;
pub(crate) use player::Player;
pub(crate) use solver::{Clue, Solver};
pub(crate) use trial::finishes;
pub(crate) use verdict::Verdict;
