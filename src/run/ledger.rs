//! Keeps tables within `max_memory`: each is charged for before it is allocated.

use crate::memory::NoMemory;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A clone keeps the same account.
#[derive(Clone)]
pub(crate) struct Ledger {
    charged: Arc<AtomicUsize>,
    pub limit: usize,
}

impl Ledger {
    pub fn new(limit: usize) -> Self {
        Self { charged: Arc::default(), limit }
    }

    pub fn bytes(&self) -> usize {
        self.charged.load(Relaxed)
    }

    pub fn room(&self) -> usize {
        self.limit - self.bytes()
    }

    /// Pays for tables of a known size, for as long as the receipt is kept.
    pub fn pay(&self, bytes: usize) -> Result<Receipt, NoMemory> {
        let within = |charged: usize| charged.checked_add(bytes).filter(|&sum| sum <= self.limit);
        self.charged.fetch_update(Relaxed, Relaxed, within).map_err(|_| NoMemory)?;
        Ok(Receipt { bytes, ledger: self.clone() })
    }

    pub fn table<T>(&self) -> Table<T> {
        Table { items: Vec::new(), receipt: Receipt { bytes: 0, ledger: self.clone() } }
    }

    pub fn copy<T: Copy>(&self, items: &[T]) -> Result<Table<T>, NoMemory> {
        let mut table = self.table();
        table.reserve(items.len())?;
        table.extend_from_slice(items);
        Ok(table)
    }
}

/// Bytes that have been paid for. Dropping it gives them back.
pub(crate) struct Receipt {
    bytes: usize,
    ledger: Ledger,
}

impl Drop for Receipt {
    #[inline(never)]
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.ledger.charged.fetch_sub(self.bytes, Relaxed);
        }
    }
}

/// A `Vec` that is paid for. Grow it only within what [`reserve`](Self::reserve) has granted.
pub(crate) struct Table<T> {
    items: Vec<T>,
    receipt: Receipt,
}

impl<T> Table<T> {
    pub fn bytes(&self) -> usize {
        self.receipt.bytes
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), NoMemory> {
        if self.items.capacity() - self.items.len() >= more { Ok(()) } else { self.grow(more) }
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), NoMemory> {
        debug_assert!(self.items.capacity() * size_of::<T>() <= self.bytes(), "grown unpaid");
        let capacity = self.items.len().saturating_add(more).max(self.items.capacity() / 2 * 3);
        let bytes = capacity.saturating_mul(size_of::<T>());
        // The old block and the new may both exist for a moment.
        self.receipt = self.receipt.ledger.pay(bytes)?;
        Ok(self.items.try_reserve_exact(capacity - self.items.len())?)
    }

    pub fn add(&mut self, item: T) -> Result<(), NoMemory> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }
}

impl<T: Clone> Table<T> {
    /// Makes the table at least `len` long.
    pub fn lengthen(&mut self, len: usize, value: T) -> Result<(), NoMemory> {
        if len > self.items.len() {
            self.reserve(len - self.items.len())?;
            self.items.resize(len, value);
        }
        Ok(())
    }
}

impl<T> Deref for Table<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}
