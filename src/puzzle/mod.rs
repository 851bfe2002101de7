//! Making puzzles.

mod minimal;

pub(crate) use minimal::minimal;
