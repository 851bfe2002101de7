//! Tests a long slide among walls or round a joined edge, without walking it.
//!
//! The steps by one offset cut the board into lines, and round a joined edge a line may be a loop.
//! Each square is given a place, line by line. A slide joins two squares of one line, and the
//! difference of their places is its length. That takes four bytes a square and eight a line.

use super::squares::Squares;
use crate::memory::{self, NoMemory, TryPush};
use crate::square::Offset;
use alloc::vec::Vec;

const UNPLACED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Line {
    /// One past its last place.
    end: u32,
    is_loop: bool,
}

pub(super) struct Lines {
    pub offset: Offset,
    places: Vec<u32>,
    in_order: Vec<Line>,
}

impl Lines {
    pub fn new(squares: &Squares, offset: Offset) -> Result<Self, NoMemory> {
        let area = squares.size.area();
        let step = |from, offset| {
            let to =
                squares.step(squares.square(from), offset).filter(|_| !squares.is_hole(from))?;
            Some(squares.size.index(to))
        };
        let (mut places, mut lines, mut next_place) =
            (memory::filled(area, UNPLACED)?, Vec::new(), 0);
        // Once every line that has a beginning is placed, all that is left lies on loops.
        for is_loop in [false, true] {
            for first in 0..area {
                let begins = || is_loop || step(first, (-offset.0, -offset.1)).is_none();
                if places[first] != UNPLACED || !begins() {
                    continue;
                }
                let mut next = Some(first);
                while let Some(at) = next.filter(|&at| places[at] == UNPLACED) {
                    places[at] = next_place;
                    next_place += 1;
                    next = step(at, offset);
                }
                lines.try_push(Line { end: next_place, is_loop })?;
            }
        }
        Ok(Self { offset, places, in_order: lines })
    }

    /// How many steps lead from one square to another, if any do.
    pub fn repeats(&self, from: usize, to: usize) -> Option<usize> {
        let (from, to) = (self.places[from], self.places[to]);
        let nth = self.in_order.partition_point(|line| line.end <= from);
        let begin = nth.checked_sub(1).map_or(0, |before| self.in_order[before].end);
        let Line { end, is_loop } = self.in_order[nth];
        if (from..end).contains(&to) {
            Some((to - from) as usize)
        } else if is_loop && (begin..from).contains(&to) {
            Some((end - from + to - begin) as usize)
        } else {
            None
        }
    }
}
