//! Counts the steps of a branch that holds no tour, breadth first.
//!
//! Backtracking visits all of such a branch, so its steps are the same in any order. Depth first,
//! each visit waits on the one before, and the processor cannot guess where it will turn back.
//! Breadth first, the visits of one pass are independent and need no branch, and take a third of
//! the time.

use super::tables::{SQUARES, Tables};
use crate::memory::NoMemory;
use alloc::vec::Vec;

/// The most forks in a pass. Two lists of them stay in the cache, and a wider branch is given up.
const WIDEST: usize = 1 << 11;

/// A place in the search with some choices still to try.
#[derive(Clone, Copy, Default)]
pub(super) struct Fork {
    pub choices: u64,
    pub free: u64,
    /// The squares that will be free after the choice.
    pub left: usize,
}

#[derive(Default)]
pub(super) struct Census {
    lists: [Vec<Fork>; 2],
}

impl Census {
    /// `None` if the branch holds a tour, or is too wide.
    #[inline(never)]
    pub fn steps(&mut self, tables: &Tables, root: Fork) -> Result<Option<u64>, NoMemory> {
        let [mut forks, mut next] = self.lists.each_mut();
        let (mut count, mut steps) = (1, 0);
        grow(forks, 1)?;
        forks[0] = root;
        while (1..=WIDEST).contains(&count) {
            grow(next, 2 * count)?;
            let (mut kept, mut last_squares) = (0, 0);
            let slots = &mut next[..];
            for &fork in &forks[..count] {
                let to = fork.choices.trailing_zeros() as usize % SQUARES;
                let (others, free, left) = (
                    fork.choices & (fork.choices - 1),
                    fork.free ^ 1 << to,
                    fork.left.wrapping_sub(1),
                );
                let choices = tables.choices(to, free, left);
                last_squares |= if free == 0 { fork.free } else { 0 };
                // Each is written, and stays only if it has a choice.
                slots[kept] = Fork { choices, free, left };
                kept += usize::from(choices != 0);
                slots[kept] = Fork { choices: others, ..fork };
                kept += usize::from(others != 0);
            }
            if last_squares & tables.ends != 0 {
                return Ok(None);
            }
            (steps, count) = (steps + count as u64, kept);
            (forks, next) = (next, forks);
        }
        Ok((count == 0).then_some(steps))
    }
}

fn grow(list: &mut Vec<Fork>, len: usize) -> Result<(), NoMemory> {
    if list.len() < len {
        list.try_reserve(len - list.len())?;
        list.resize(len, Fork::default());
    }
    Ok(())
}
