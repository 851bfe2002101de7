//! `Display` for boards and pieces.

pub(crate) mod board;
pub(crate) mod piece;
#[cfg(feature = "routes")]
mod route;
