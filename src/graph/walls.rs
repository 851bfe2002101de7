//! The walls of each square, at four bytes a square and eight a wall.

use super::groups::Groups;
use crate::board::{Pairs, Size};
use crate::memory::NoMemory;
use crate::run::Unlimited;

/// For each square, those that it is walled off from, in order.
#[derive(Debug)]
pub(super) struct Walls(Groups);

impl Walls {
    pub fn new(size: Size, walls: &Pairs) -> Result<Self, NoMemory> {
        // `Groups` counts its members in 32 bits.
        u32::try_from(2 * walls.iter().len()).map_err(|_| NoMemory)?;
        let onwards = walls.iter().map(move |(low, high)| (size.index(low), size.index(high)));
        let back = onwards.clone().map(|(low, high)| (high, low));
        Ok(Self(Groups::new(size.area(), back.chain(onwards), &mut Unlimited)?))
    }

    #[inline]
    pub fn any_at(&self, index: usize) -> bool {
        !self.0.get(index).is_empty()
    }

    #[inline]
    pub fn between(&self, one: usize, other: usize) -> bool {
        self.0.get(one).binary_search(&(other as u32)).is_ok()
    }
}
