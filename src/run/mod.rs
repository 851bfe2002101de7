//! What any long computation needs, whatever it is about: limits, ways to stop, and chance.

mod budget;
#[cfg(feature = "std")]
mod deadline;
mod halt;
mod ledger;
mod limit;
mod limits;
mod progress;
mod random;
mod reason;
mod tour_error;

pub(crate) use budget::{Budget, ITEMS_A_STEP};
pub(crate) use halt::{Halt, Outcome, or_proof, unless_refuted};
pub(crate) use ledger::{Ledger, Receipt, Table};
pub use limit::Limit;
pub(crate) use limits::Limits;
pub use progress::Progress;
pub(crate) use random::Random;
pub use reason::Reason;
pub use tour_error::TourError;
