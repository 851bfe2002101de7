//! What several engines stand on.

pub(crate) mod alternating;
pub(crate) mod candidates;
pub(crate) mod filter;
pub(crate) mod fragments;
pub(crate) mod matching;
pub(crate) mod position;
pub(crate) mod presolve;
mod waypoint_order;
