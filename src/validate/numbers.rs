//! What the quick checks look for.

/// The numbers that a tour of a grid without blanks must hold.
#[derive(Clone, Copy)]
pub(super) struct Numbers<T> {
    pub first: T,
    pub last: T,
    pub count: usize,
}
