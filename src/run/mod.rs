//! What any long computation needs, whatever it is about: its limits and its random choices.

mod budget;
mod random;

pub use budget::Progress;
pub(crate) use budget::{Budget, Limits};
pub(crate) use random::Random;
