//! What every engine shares: the question and the answer.

mod network;
mod question;
mod ring;

use crate::board::Tour;
pub(crate) use network::Network;
pub(crate) use question::{Given, Problem};
pub(crate) use ring::Ring;

/// Where a complete search stands when it hands control back.
pub(crate) enum Outcome {
    Found(Tour),
    /// There are no more tours.
    Done,
    /// It has used its turn, and can go on later.
    Paused,
}
