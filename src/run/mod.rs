//! What any long computation needs, whatever it is about: limits, ways to stop, and chance.

mod budget;
mod halt;
mod random;

pub use budget::Progress;
pub(crate) use budget::{Budget, Limits};
pub(crate) use halt::Halt;
pub(crate) use random::Random;
