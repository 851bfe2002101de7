//! What any long computation needs, whatever it is about: limits, ways to stop, and chance.

mod budget;
mod halt;
mod limits;
mod progress;
mod random;

pub(crate) use budget::Budget;
pub(crate) use halt::Halt;
pub(crate) use limits::Limits;
pub use progress::Progress;
pub(crate) use random::Random;
