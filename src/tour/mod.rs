//! Finding tours, and proving that there are none.

pub(crate) mod backtrack;
pub(crate) mod blocks;
pub(crate) mod cover;
pub(crate) mod edges;
mod matching;
pub(crate) mod proofs;

#[cfg(test)]
mod tests;
