//! The walls of each square, at four bytes a square and eight a wall.

use crate::board::{Pairs, Size};
use crate::groups::Groups;
use crate::memory::{self, NoMemory};

/// For each square, those that it is walled off from, in order.
pub(super) struct Walls(Groups);

impl Walls {
    pub fn new(size: Size, walls: &Pairs) -> Result<Self, NoMemory> {
        let onwards =
            walls.iter().map(|(low, high)| (size.index(low) as u32, size.index(high) as u32));
        let both_ways = onwards.clone().map(|(low, high)| (high, low)).chain(onwards);
        Ok(Self(Groups::new(size.area(), &memory::collected(both_ways)?)?))
    }

    pub fn any_at(&self, index: usize) -> bool {
        !self.0.get(index).is_empty()
    }

    pub fn between(&self, one: usize, other: usize) -> bool {
        self.0.get(one).binary_search(&(other as u32)).is_ok()
    }
}
