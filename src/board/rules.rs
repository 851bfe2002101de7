//! What a board has besides its cells. The rules travel with it, into each tour and each copy.

use super::topology::Topology;
use crate::square::Square;
use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Deref;

/// Every rule of one board. Whatever must know of each rule takes this apart with no `..`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub topology: Topology,
    pub walls: Pairs,
    pub links: Pairs,
    /// None, or two or more with no repeat.
    pub waypoints: Vec<Square>,
}

static NO_RULES: Rules = Rules {
    topology: Topology::Flat,
    walls: Pairs::NONE,
    links: Pairs::NONE,
    waypoints: Vec::new(),
};

/// A board's [`Rules`], which its copies share until one of them is edited. It is one word, and
/// holds nothing exactly when there are no rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SharedRules(Option<Arc<Rules>>);

impl SharedRules {
    pub const NONE: Self = Self(None);

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Rules) -> T) -> T {
        let rules = Arc::make_mut(self.0.get_or_insert_default());
        let result = change(rules);
        if *rules == NO_RULES {
            self.0 = None;
        }
        result
    }
}

impl Deref for SharedRules {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        self.0.as_deref().unwrap_or(&NO_RULES)
    }
}

/// Pairs of squares of one board, with no direction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pairs(BTreeSet<[(u32, u32); 2]>);

impl Pairs {
    const NONE: Self = Self(BTreeSet::new());

    fn key(one: Square, other: Square) -> [(u32, u32); 2] {
        [one.min(other), one.max(other)].map(|(row, col)| (row as u32, col as u32))
    }

    pub fn contains(&self, one: Square, other: Square) -> bool {
        self.0.contains(&Self::key(one, other))
    }

    pub fn insert(&mut self, one: Square, other: Square) {
        self.0.insert(Self::key(one, other));
    }

    pub fn remove(&mut self, one: Square, other: Square) -> bool {
        self.0.remove(&Self::key(one, other))
    }

    /// In reading order, with the earlier square of each pair first.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Square, Square)> + ExactSizeIterator + Clone {
        let widen = |(row, col): (u32, u32)| (row as usize, col as usize);
        self.0.iter().map(move |&[one, other]| (widen(one), widen(other)))
    }
}
