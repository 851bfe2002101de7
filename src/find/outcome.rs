//! What a complete search answers.

use crate::board::Tour;

/// Where a complete search stands when it hands control back.
pub(crate) enum Outcome<T = Tour> {
    Found(T),
    /// There are no more tours.
    Done,
    /// It has used its turn, and can go on later.
    Paused,
}
