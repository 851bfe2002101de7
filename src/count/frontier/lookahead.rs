//! Drops a key whose unswept squares could not all get their links.
//!
//! A square with no move to spare must use those that it has. That fills its neighbours, which
//! leaves their neighbours fewer moves, and so on, until some square may be left with too few.
//!
//! ```text
//! a - x - b - y - c     x and y each need both their moves, so b must have no link yet
//! ```
//!
//! The squares in view are the bits of one word. A square of the front, or a terminal, is the low
//! bit of its digit in the key, and the high bits stand for squares beyond the front.

use super::step::ONES;
use crate::bits::members;
use alloc::vec::Vec;

/// What is left of one square's moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Ways {
    /// Those to squares in view.
    pub seen: u64,
    /// The number of others, which are taken to be free.
    pub unseen: u32,
}

pub(super) struct Lookahead {
    /// By the place of a square's bit.
    ways: [Ways; u64::BITS as usize],
    /// The squares in view, and those of them that have few enough unseen moves to run short.
    in_view: u64,
    at_risk: u64,
    /// A square's bit, once for each of the board's links that it has yet to make.
    promised: Vec<u64>,
}

impl Lookahead {
    pub fn new() -> Self {
        Self { ways: [Ways::default(); _], in_view: 0, at_risk: 0, promised: Vec::new() }
    }

    /// Puts a square in view. Its `ways` leave out the links that it has `promised`.
    pub fn add(&mut self, bit: u64, ways: Ways, promised: usize) {
        self.ways[bit.trailing_zeros() as usize] = ways;
        self.in_view |= bit;
        if ways.unseen < 2 {
            self.at_risk |= bit;
        }
        self.promised.extend(core::iter::repeat_n(bit, promised));
    }

    /// False only if no cycle can come of `key`.
    #[inline(always)]
    pub fn allows(&self, key: u64) -> bool {
        let (full, touched) = (key >> 1 & ONES, (key | key >> 1) & ONES);
        let mut needs = Needs { some: self.in_view & !full, two: self.in_view & !touched };
        for &bit in &self.promised {
            if needs.some & bit == 0 {
                return false;
            }
            needs.give_one_each(bit);
        }
        let mut doubtful = self.at_risk & needs.some;
        while doubtful != 0 {
            let place = doubtful.trailing_zeros() as usize;
            let (bit, ways) = (1 << place, self.ways[place]);
            let partners = ways.seen & needs.some;
            let (has, wants) = (partners.count_ones() + ways.unseen, needs.of(bit));
            if has < wants {
                return false;
            }
            if has == wants {
                needs.some &= !bit;
                for filled in members(partners & !needs.two) {
                    doubtful |= self.ways[filled].seen;
                }
                needs.give_one_each(partners);
            }
            doubtful &= self.at_risk & needs.some & !bit;
        }
        true
    }
}

/// The squares that need a link, and those of them that need two.
struct Needs {
    some: u64,
    two: u64,
}

impl Needs {
    fn of(&self, bit: u64) -> u32 {
        1 + u32::from(self.two & bit != 0)
    }

    fn give_one_each(&mut self, squares: u64) {
        self.some &= !squares | self.two;
        self.two &= !squares;
    }
}

/// Says at which steps to look ahead. Among the short moves of a wazir or a king, looking at every
/// step costs more than it spares.
#[derive(Clone, Default)]
pub(super) struct Pace {
    /// A running average of the share of a step's work that was spared.
    gain: f64,
    due: usize,
}

impl Pace {
    /// A layer with fewer states is swept sooner than a [`Lookahead`] is made.
    const FEWEST_STATES: usize = 1 << 9;
    /// With less gain it rests, for one step in each so many that have been taken.
    const LEAST_GAIN: f64 = 0.04;
    const STEPS_A_REST: usize = 6;
    /// With so many states to a key, looking costs too little to rest from.
    const STATES_A_KEY: usize = 20;

    pub fn is_due(&self, swept: usize, states: usize, keys: usize) -> bool {
        states >= Self::FEWEST_STATES && (swept >= self.due || states / Self::STATES_A_KEY > keys)
    }

    pub fn note(&mut self, swept: usize, done: u64, spared: u64) {
        self.gain += (spared as f64 / (1 + done + spared) as f64 - self.gain) / 4.0;
        if self.gain < Self::LEAST_GAIN {
            self.due = swept + 1 + swept / Self::STEPS_A_REST;
        }
    }
}
