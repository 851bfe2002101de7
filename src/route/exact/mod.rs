//! Finds the best route in a narrow subgraph, by dynamic programming over a branch decomposition
//! (as Cook and Seymour merge tours, and Fieger and others find longest paths).
//!
//! The [`subgraph`] is the whole board or a window on it. Its [`decomposition`] says in which order
//! to join its edges, and [`solve()`] finds the least cost of each [`state`] of each
//! [`cluster`]. Time is linear in the edges, and exponential in the widest boundary.

mod cluster;
mod decomposition;
mod rows;
mod slots;
mod solve;
mod state;
mod subgraph;

pub(super) use decomposition::Decomposition;
pub(super) use solve::solve;
pub(super) use subgraph::Subgraph;
