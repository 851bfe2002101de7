//! The last few nodes of a search, as the bits of a word.
//!
//! It draws the same conclusions as [`Fragments`], for all nodes at once. The nodes that still need
//! a link have *places*, from 0 to 63. No edge is ever taken out: one is possible while both its
//! nodes need a link and they are not the ends of one path. A position is small enough to copy, so
//! nothing is undone either.

use super::fragments::Fragments;
use crate::bits::members;
use crate::problem::Network;

pub(crate) const PLACES: usize = u64::BITS as usize;

/// The bits of a node's slack. Three are enough for a knight or a king, and more cost time.
const SLACK_BITS: usize = 3;

/// For each place, the places that it had an edge to at the outset.
pub(crate) type Neighbours = [u64; PLACES];

#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// The places that need a link, and those of them that need two.
    needy: u64,
    untouched: u64,
    /// How many edges each has to spare, in binary: word `n` holds bit `n` of every number.
    slack: [u64; SLACK_BITS],
    /// The other end of each one's path.
    mates: [u8; PLACES],
}

/// What a link has led to.
pub(crate) enum AfterLink {
    /// One path is left, and an edge joins its ends, which are these.
    Closing(usize, usize),
    /// Some node has too few edges.
    Stuck,
    Open,
}

impl Position {
    /// The sorted `nodes` are all that need a link. `None` if one has too many edges, or none is
    /// the end of a path.
    pub fn new(fragments: &Fragments, nodes: &[u32]) -> Option<(Self, Neighbours)> {
        let place_of = |node: usize| nodes.partition_point(|&other| (other as usize) < node);
        let mut position =
            Self { needy: 0, untouched: 0, slack: [0; SLACK_BITS], mates: [0; PLACES] };
        let mut neighbours = [0; PLACES];
        for (place, node) in nodes.iter().map(|&node| node as usize).enumerate() {
            let slack =
                Some(fragments.slack(node) as u64).filter(|slack| slack >> SLACK_BITS == 0)?;
            for (nth, word) in position.slack.iter_mut().enumerate() {
                *word |= (slack >> nth & 1) << place;
            }
            position.needy |= bit(place);
            position.untouched |= u64::from(fragments.need(node) == 2) << place;
            position.mates[place] = place_of(fragments.mate(node)) as u8;
            neighbours[place] = fragments.neighbours(node).map(|to| bit(place_of(to))).sum();
        }
        (position.needy != position.untouched).then_some((position, neighbours))
    }

    pub fn is_untouched(&self, place: usize) -> bool {
        self.untouched & bit(place) != 0
    }

    fn mate(&self, place: usize) -> usize {
        usize::from(self.mates[place % PLACES]) % PLACES
    }

    /// The places that this one may link to.
    pub fn choices(&self, place: usize, neighbours: &Neighbours) -> u64 {
        neighbours[place % PLACES] & self.needy & !bit(self.mate(place))
    }

    /// A place that has no edge to spare.
    #[inline(always)]
    pub fn forced(&self) -> Option<usize> {
        members(self.slack.iter().fold(self.needy, |forced, word| forced & !word)).next()
    }

    /// The first end of a path that has the least slack.
    #[inline(always)]
    pub fn tightest(&self) -> usize {
        let lower = |ends: u64, word: &u64| if ends & !word == 0 { ends } else { ends & !word };
        self.slack.iter().rfold(self.needy & !self.untouched, lower).trailing_zeros() as usize
    }

    /// Links a possible edge.
    #[inline(always)]
    pub fn link(&mut self, one: usize, other: usize, neighbours: &Neighbours) -> AfterLink {
        let (first, last) = (self.mate(one), self.mate(other));
        let (pair, ends) = (bit(one) | bit(other), bit(first) | bit(last));
        // A node that was an end is now full, and so is lost to its other neighbours.
        let lost_to =
            |place| self.choices(place, neighbours) & !pair & all_if(!self.is_untouched(place));
        let (by_one, by_other) = (lost_to(one), lost_to(other));
        self.needy &= self.untouched | !pair;
        self.untouched &= !pair;
        (self.mates[first], self.mates[last]) = (last as u8, first as u8);

        let ends_meet = (neighbours[first] & bit(last) != 0) & (ends != pair);
        if self.needy == ends {
            return if ends_meet { AfterLink::Closing(first, last) } else { AfterLink::Stuck };
        }
        let short = self.lose_an_edge(by_one)
            | self.lose_an_edge(by_other)
            | self.lose_an_edge(ends & all_if(ends_meet));
        if short == 0 { AfterLink::Open } else { AfterLink::Stuck }
    }

    /// Takes one from the slack of all these places, and gives those that had none.
    fn lose_an_edge(&mut self, places: u64) -> u64 {
        self.slack.iter_mut().fold(places, |borrow, word| {
            *word ^= borrow;
            borrow & *word
        })
    }
}

fn bit(place: usize) -> u64 {
    1 << (place % PLACES)
}

fn all_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}
