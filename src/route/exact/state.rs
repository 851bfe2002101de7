//! All that the rest of a subgraph needs to know of the edges that a route uses in one cluster.
//!
//! Each node of the boundary has a *slot*, and a set of slots is the bits of a word. A node is
//! *touched* if it has a link, and *odd* if it has an odd number. For a path, an odd node is the
//! end of a fragment, and its mate is the other end. For a walk, the mate of a touched node is the
//! lowest slot that links connect it to.
//!
//! ```text
//! slot    1   2   3   4   5   6
//!         |   |___|  / \  |          1 and 5 are mates, and so are 2 and 3.
//!         |_________/   \_|          4 is touched and even, and 6 is not touched.
//! ```

use crate::bits::members;

pub(super) const SLOTS: usize = 24;
/// The hub always has the first slot.
pub(super) const HUB: u32 = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    /// 0 where a slot has no mate.
    mates: [u8; SLOTS],
    pub touched: u32,
    pub odd: u32,
    /// The odd nodes that a one-way fragment leads to.
    pub heads: u32,
}

/// What two states make together.
pub(super) enum Joined {
    Open(State),
    /// One whole route.
    Whole,
    /// A cycle that leaves out other links.
    Broken,
}

impl State {
    /// One edge of a path.
    pub fn link(from: u8, to: u8, is_one_way: bool) -> Self {
        let mut mates = [0; SLOTS];
        (mates[usize::from(from)], mates[usize::from(to)]) = (to, from);
        let both = 1 << from | 1 << to;
        Self { mates, touched: both, odd: both, heads: u32::from(is_one_way) << to }
    }

    /// One edge of a walk, used once or `twice`.
    pub fn crossing(one: u8, other: u8, twice: bool) -> Self {
        let mut state = Self::link(one, other, false);
        state.mates[usize::from(one.min(other))] = one.min(other);
        Self { odd: if twice { 0 } else { state.odd }, ..state }
    }

    /// The slots at which two states of a path would make too many links.
    #[inline]
    pub fn overfull(&self, other: &Self) -> u32 {
        self.touched & other.touched & !(self.odd & other.odd)
    }

    /// The slots at which two one-way fragments would both begin, or both end.
    #[inline]
    pub fn opposed(&self, other: &Self) -> u32 {
        self.odd & other.odd & !(self.heads ^ other.heads)
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        let words = self.mates.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let masks = u64::from(self.touched) << 32 | u64::from(self.odd ^ self.heads << 8);
        words.fold(masks, |hash, word| mix(hash) ^ word)
    }

    /// Lays the fragments of the `other` end to end with these.
    #[inline]
    pub fn join_paths(mut self, other: &Self) -> Joined {
        let (mut left, mut cycles) = (other.odd, 0);
        while left != 0 {
            let one = left.trailing_zeros() as u8;
            let ends = [one, other.mates[usize::from(one)]];
            let [near, far] = ends.map(|end| {
                let mate = core::mem::take(&mut self.mates[usize::from(end)]);
                if self.odd >> end & 1 == 1 { mate } else { end }
            });
            let both = 1 << ends[0] | 1 << ends[1];
            (left, self.odd) = (left ^ both, self.odd ^ both);
            if near == ends[1] {
                cycles += 1;
            } else {
                (self.mates[usize::from(near)], self.mates[usize::from(far)]) = (far, near);
            }
        }
        self.touched |= other.touched;
        self.heads = (self.heads | other.heads) & self.odd;
        match (cycles, self.odd) {
            (0, _) => Joined::Open(self),
            (1, 0) => Joined::Whole,
            _ => Joined::Broken,
        }
    }

    /// Connects what either state connects. Only the `kept` slots stay on the boundary.
    pub fn join_walks(&self, other: &Self, kept: u32) -> Joined {
        let touched = self.touched | other.touched;
        let mut parents = self.mates;
        members((touched & !self.touched).into()).for_each(|slot| parents[slot] = slot as u8);
        let root = |parents: &[u8; SLOTS], mut slot: usize| {
            while usize::from(parents[slot]) != slot {
                slot = parents[slot].into();
            }
            slot
        };
        for slot in members(other.touched.into()) {
            let roots = [slot, other.mates[slot].into()].map(|slot| root(&parents, slot));
            parents[roots[0]] = roots[1] as u8;
        }
        let mut state = Self { touched, odd: self.odd ^ other.odd, ..Self::default() };
        // The roots of all the parts, and of those that have a way on.
        let (mut parts, mut open, mut lowest) = (0u32, 0, [u8::MAX; SLOTS]);
        for slot in members(touched.into()) {
            let root = root(&parents, slot);
            parts |= 1 << root;
            if kept >> slot & 1 == 1 {
                lowest[root] = lowest[root].min(slot as u8);
                state.mates[slot] = lowest[root];
                open |= u32::from(1 << slot != HUB) << root;
            }
        }
        match kept & !HUB {
            0 if parts.is_power_of_two() => Joined::Whole,
            1.. if parts == open => Joined::Open(state),
            _ => Joined::Broken,
        }
    }
}

/// Fibonacci hashing, which leaves the best bits at the top.
#[inline]
pub(super) fn mix(word: u64) -> u64 {
    (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
