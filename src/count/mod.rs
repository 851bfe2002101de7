//! Counting tours without listing them.

pub(crate) mod frontier;
mod ledger;
mod number;
pub(crate) mod subsets;

pub use number::Count;
