//! Keeps the waypoints in order while edges are linked in no order at all.
//!
//! Each end of a path knows the nearest waypoint along it. Two ends that both know one may be
//! linked only if those are consecutive. No number comes twice, so on a whole cycle they then run
//! in order.
//!
//! ```text
//! 3 - . - 4 - a     b - . - 5     a may link to b
//!                   c - 7 - 8     but not to c
//! ```

use crate::memory::{self, NoMemory};
use crate::problem::{Network, Ring};
use alloc::vec::Vec;

const NONE: u32 = 0;

pub(super) struct WaypointOrder {
    /// For each end of a path, counted from 1. The terminals come first and last.
    numbers: Vec<u32>,
    /// The undo log: each end that has learned a number, after the count of links before that.
    learned: Vec<(u32, u32)>,
}

impl WaypointOrder {
    /// `None` if there is no order to keep.
    pub fn new(ring: &Ring) -> Result<Option<Self>, NoMemory> {
        let waypoints = ring.problem.waypoints();
        let Some([first, last]) = ring.terminals().filter(|_| waypoints.has_inner()) else {
            return Ok(None);
        };
        let mut numbers = memory::zeroed(ring.nodes())?;
        for (&node, number) in [first].iter().chain(waypoints.in_order()).chain(&[last]).zip(1..) {
            numbers[node] = number;
            if !ring.is_terminal(node) {
                numbers[ring.entrance(node)] = number;
            }
        }
        Ok(Some(Self { numbers, learned: memory::with_capacity(ring.nodes())? }))
    }

    /// The nearest waypoint to the end of a path, if the path has one.
    fn of(&self, end: usize) -> Option<u32> {
        Some(self.numbers[end]).filter(|&number| number != NONE)
    }

    pub fn may_link(&self, one: usize, other: usize) -> bool {
        self.of(one).zip(self.of(other)).is_none_or(|(one, other)| one.abs_diff(other) == 1)
    }

    /// Notes that link number `nth` has joined `pair`, whose paths ran to `ends`. If only one of
    /// those had a waypoint, the far end of the other learns of it, and is given back.
    pub fn link(&mut self, nth: usize, pair: [u32; 2], ends: [u32; 2]) -> Option<usize> {
        let (end, number) = match pair.map(|node| self.of(node as usize)) {
            [None, Some(number)] => (ends[0], number),
            [Some(number), None] => (ends[1], number),
            [None, None] | [Some(_), Some(_)] => return None,
        };
        self.numbers[end as usize] = number;
        self.learned.push((nth as u32, end));
        Some(end as usize)
    }

    /// Forgets all but the first `links` links.
    pub fn undo(&mut self, links: usize) {
        while let Some((_, end)) = self.learned.pop_if(|(nth, _)| *nth as usize >= links) {
            self.numbers[end as usize] = NONE;
        }
    }
}
