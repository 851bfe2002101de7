//! What any long computation needs, whatever it is about: limits, ways to stop, and chance.

mod budget;
#[cfg(feature = "std")]
mod deadline;
mod halt;
mod ledger;
mod limits;
mod progress;
mod random;

pub(crate) use budget::{Budget, ITEMS_A_STEP};
pub(crate) use halt::{Halt, unless_refuted};
pub(crate) use ledger::{Ledger, Receipt, Table};
pub(crate) use limits::Limits;
pub use progress::Progress;
pub(crate) use random::Random;
