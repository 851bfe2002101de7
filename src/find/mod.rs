//! The methods that find tours.

pub(crate) mod backtrack;
pub(crate) mod blocks;
pub(crate) mod clauses;
pub(crate) mod cover;
pub(crate) mod edges;
pub(crate) mod learning;
pub(crate) mod lifts;
mod method;
pub(crate) mod reroute;
pub(crate) mod sifted;
pub(crate) mod steer;
mod strategy;

pub(crate) use method::Method;
pub use strategy::Strategy;
