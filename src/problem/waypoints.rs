//! The squares that a tour must meet in order, from its start to its end.

use crate::memory::{self, NoMemory};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Waypoints(Option<Arc<Tables>>);

struct Tables {
    in_order: Vec<usize>,
    /// Each but the first with the one before it, sorted.
    with_previous: Vec<(usize, usize)>,
}

impl Waypoints {
    pub fn new(squares: impl Iterator<Item = usize>) -> Result<Self, NoMemory> {
        let in_order = memory::collected(squares)?;
        let mut with_previous = memory::collected(in_order.windows(2).map(|leg| (leg[1], leg[0])))?;
        memory::sort_by_key(&mut with_previous, |&(index, _)| (0, index as u32))?;
        Ok(Self((!in_order.is_empty()).then(|| Arc::new(Tables { in_order, with_previous }))))
    }

    pub fn in_order(&self) -> &[usize] {
        self.0.as_ref().map_or(&[], |tables| &tables.in_order)
    }

    /// All but the first and the last.
    pub fn inner(&self) -> &[usize] {
        if let [_, inner @ .., _] = self.in_order() { inner } else { &[] }
    }

    /// Whether they do more than fix the start and the end.
    pub fn has_inner(&self) -> bool {
        !self.inner().is_empty()
    }

    /// The waypoint that comes just before this square, if the square is one.
    pub fn previous(&self, index: usize) -> Option<usize> {
        let table = &self.0.as_ref()?.with_previous;
        Some(table[table.binary_search_by_key(&index, |entry| entry.0).ok()?].1)
    }
}
