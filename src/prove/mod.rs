//! Proofs that need no search. Those that come from a matching are with the engines that build one.

mod arithmetic;
mod connection;
mod neighbours;
mod rules;
mod stages;

pub(crate) use arithmetic::arithmetic;
pub(crate) use connection::connection;
pub(crate) use rules::{links, waypoints};
