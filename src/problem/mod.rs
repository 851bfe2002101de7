//! What every engine shares: the question, the allowance for answering it, and the answer.

mod budget;
mod colouring;
mod question;
mod random;
mod ring;
mod tour;

pub use budget::Progress;
pub(crate) use budget::{Budget, Limits};
pub(crate) use question::{Given, Problem};
pub(crate) use random::Random;
pub(crate) use ring::{Network, Ring};
pub use tour::Tour;

/// Where a complete search stands when it hands control back.
pub(crate) enum Outcome {
    Found(Tour),
    /// There are no more tours.
    Done,
    /// It has used its turn, and can go on later.
    Paused,
}
