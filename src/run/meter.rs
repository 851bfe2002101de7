//! How the graph reports its work.
//!
//! One square may have 8 moves or 100,000, and only the graph knows which. So it cannot be asked
//! for moves without a meter, and no loop over them can forget the limits.

use crate::memory::NoMemory;

pub(crate) trait Meter {
    /// What cuts the work short.
    type Stop: From<NoMemory>;

    /// Notes that this many moves are about to be looked at.
    fn look_at(&mut self, moves: usize) -> Result<(), Self::Stop>;
}

/// The meter of the functions that take no limits.
pub(crate) struct Unlimited;

impl Meter for Unlimited {
    type Stop = NoMemory;

    #[inline]
    fn look_at(&mut self, _: usize) -> Result<(), NoMemory> {
        Ok(())
    }
}
