//! The rows of a cluster's table, and two ways to look them up.

use super::state::{State, mix};
use crate::run::{Ledger, Limit, Random, Table};

const NO_ROW: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub state: State,
    pub cost: u32,
    /// Its rows in the two children's tables. For one edge, its use.
    pub origin: [u32; 2],
}

/// Where a hash falls in a table whose length is a power of two.
#[inline]
fn address(hash: u64, table: &[u32]) -> usize {
    (mix(hash) >> (u64::BITS - table.len().ilog2())) as usize
}

/// Empties a hash table, and gives it twice the room for so many rows.
fn reset(table: &mut Table<u32>, rows: usize) -> Result<(), Limit> {
    u32::try_from(rows.saturating_mul(4)).map_err(|_| Limit::Memory)?;
    table.clear();
    Ok(table.lengthen((2 * rows.max(1)).next_power_of_two(), NO_ROW)?)
}

/// Finds the row that has a state, by open addressing.
pub(super) struct ByState(Table<u32>);

impl ByState {
    pub fn new(ledger: &Ledger) -> Self {
        Self(ledger.table())
    }

    /// Takes in the `rows`, with `room` for so many in all.
    pub fn fill(&mut self, rows: &[Row], room: usize) -> Result<(), Limit> {
        reset(&mut self.0, room)?;
        for (row, nth) in rows.iter().zip(0..) {
            let at = self.find(&row.state, rows);
            self.0[at] = nth;
        }
        Ok(())
    }

    #[inline]
    fn find(&self, state: &State, rows: &[Row]) -> usize {
        let mut at = address(state.hash(), &self.0);
        while rows.get(self.0[at] as usize).is_some_and(|row| row.state != *state) {
            at = (at + 1) & (self.0.len() - 1);
        }
        at
    }

    /// Keeps the cheaper of a row and any other that has its state, or either by chance.
    #[inline]
    pub fn insert(
        &mut self,
        row: Row,
        rows: &mut Table<Row>,
        random: &mut Random,
    ) -> Result<(), Limit> {
        let at = self.find(&row.state, rows);
        if let Some(known) = rows.get_mut(self.0[at] as usize) {
            if row.cost < known.cost || (row.cost == known.cost && random.below(2) == 0) {
                *known = row;
            }
            return Ok(());
        }
        self.0[at] = rows.len() as u32;
        rows.add(row)?;
        if 2 * rows.len() > self.0.len() { self.fill(rows, 2 * rows.len()) } else { Ok(()) }
    }
}

/// Finds the rows that are odd at the same ones of some slots, by chaining.
pub(super) struct ByParity {
    slots: u32,
    first: Table<u32>,
    next: Table<u32>,
}

impl ByParity {
    pub fn new(ledger: &Ledger) -> Self {
        Self { slots: 0, first: ledger.table(), next: ledger.table() }
    }

    pub fn fill(&mut self, rows: &[Row], slots: u32) -> Result<(), Limit> {
        self.slots = slots;
        reset(&mut self.first, rows.len())?;
        self.next.lengthen(rows.len(), NO_ROW)?;
        for (row, nth) in rows.iter().zip(0..) {
            let at = address((row.state.odd & slots).into(), &self.first);
            self.next[nth as usize] = core::mem::replace(&mut self.first[at], nth);
        }
        Ok(())
    }

    /// Each row that agrees with a state, and a few that do not.
    #[inline]
    pub fn like(&self, state: &State) -> impl Iterator<Item = u32> {
        let mut at = self.first[address((state.odd & self.slots).into(), &self.first)];
        core::iter::from_fn(move || {
            let next = *self.next.get(at as usize)?;
            Some(core::mem::replace(&mut at, next))
        })
    }
}
