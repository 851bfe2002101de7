//! The turns and mirrors of a board.

mod symmetries;
#[allow(clippy::module_inception, reason = "a type lives in the file of its name")]
mod symmetry;
mod transform;

pub(crate) use symmetries::Symmetries;
pub use symmetry::Symmetry;
pub(crate) use transform::Transform;
