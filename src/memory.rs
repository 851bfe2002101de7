//! Allocation that fails with an error, where `Vec` would abort.

use crate::error::{InputError, PathError};
use alloc::collections::TryReserveError;
use alloc::vec::Vec;

/// The allocator refused a request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NoMemory;

impl From<TryReserveError> for NoMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl From<NoMemory> for InputError {
    fn from(_: NoMemory) -> Self {
        Self::OutOfMemory
    }
}

impl From<NoMemory> for PathError {
    fn from(_: NoMemory) -> Self {
        Self::Input(InputError::OutOfMemory)
    }
}

/// `len` zeros, whose pages cost nothing until they are written.
pub(crate) fn zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>, NoMemory> {
    bytemuck::try_zeroed_vec(len).map_err(|()| NoMemory)
}

pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>, NoMemory> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(len)?;
    Ok(vec)
}

pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, NoMemory> {
    let mut vec = with_capacity(len)?;
    vec.resize(len, value);
    Ok(vec)
}

pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>, NoMemory> {
    let mut vec = with_capacity(items.len())?;
    vec.extend_from_slice(items);
    Ok(vec)
}

pub(crate) fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, NoMemory> {
    let mut items = items.into_iter();
    let mut vec = with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| vec.try_push(item))?;
    Ok(vec)
}

/// Sorts by a key of 96 bits, and keeps equal items in order.
///
/// The standard sort is compiled anew for each type, which is slow. So only lists of 32-bit
/// integers, or of pairs of them, are sorted directly. All others come here, and share one copy.
pub(crate) fn sort_by_key<T: Copy>(
    items: &mut [T],
    key: impl Fn(&T) -> (u64, u32),
) -> Result<(), NoMemory> {
    let mut keys = with_capacity(u32::try_from(items.len()).map_err(|_| NoMemory)? as usize)?;
    for item in &*items {
        let (high, low) = key(item);
        keys.push(u128::from(high) << 64 | u128::from(low) << 32 | keys.len() as u128);
    }
    keys.sort_unstable();
    let unsorted = copied(items)?;
    for (item, key) in items.iter_mut().zip(keys) {
        *item = unsorted[key as u32 as usize];
    }
    Ok(())
}

/// Puts `item` in its place in a sorted list, unless it is there already.
pub(crate) fn insert_sorted<T: Ord>(sorted: &mut Vec<T>, item: T) -> Result<(), NoMemory> {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.try_reserve(1)?;
        sorted.insert(place, item);
    }
    Ok(())
}

pub(crate) trait TryPush<T> {
    fn try_push(&mut self, item: T) -> Result<(), NoMemory>;
}

impl<T> TryPush<T> for Vec<T> {
    fn try_push(&mut self, item: T) -> Result<(), NoMemory> {
        self.try_reserve(1)?;
        self.push(item);
        Ok(())
    }
}
