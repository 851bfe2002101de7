//! How the graph reports its work.
//!
//! One square may have 8 moves or 100,000, and only the graph knows which. So it cannot be asked
//! for moves without a meter, and no loop over them can forget the limits.

use crate::memory::NoMemory;
use crate::sort;

/// The entries of a table that are sorted between two reports.
const SORTED_AT_ONCE: usize = 1 << 14;

pub(crate) trait Meter {
    /// What cuts the work short.
    type Stop: From<NoMemory>;

    /// Notes that this many moves are about to be looked at.
    fn look_at(&mut self, moves: usize) -> Result<(), Self::Stop>;

    /// Sorts a table, by halving it about its median until the parts are small. The depth is the
    /// logarithm of the length.
    fn sort<T: Ord>(&mut self, items: &mut [T]) -> Result<(), Self::Stop> {
        self.look_at(items.len())?;
        if items.len() <= SORTED_AT_ONCE {
            sort::all(items);
            return Ok(());
        }
        let middle = items.len() / 2;
        sort::about(items, middle);
        self.sort(&mut items[..middle])?;
        self.sort(&mut items[middle + 1..])
    }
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
