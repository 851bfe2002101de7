//! A group of turns and mirrors.

use super::{Symmetry, Transform};
use core::fmt;

/// With any two transforms it has the one that they make together. Each is one bit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Symmetries(u8);

impl Symmetries {
    /// The identity alone.
    pub const NONE: Self = Self(1);

    /// The least group that has all of these.
    pub fn of(transforms: impl IntoIterator<Item = Transform>) -> Self {
        transforms.into_iter().fold(Self::NONE, Self::with)
    }

    /// The least group that has these and one more.
    pub const fn with(self, transform: Transform) -> Self {
        let (mut group, mut pair) = (Self(self.0 | 1 << transform.0), 0);
        // A recipe's setters are `const`, so this has no iterator.
        while pair < 8 * 8 {
            let (one, next) = (Transform(pair / 8), Transform(pair % 8));
            pair += 1;
            if group.has(one) && group.has(next) && !group.has(one.then(next)) {
                (group.0, pair) = (group.0 | 1 << one.then(next).0, 0);
            }
        }
        group
    }

    pub const fn has(self, transform: Transform) -> bool {
        self.0 >> transform.0 & 1 == 1
    }

    pub fn order(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The identity comes first.
    pub fn iter(self) -> impl Iterator<Item = Transform> + Clone {
        Transform::all().filter(move |&transform| self.has(transform))
    }

    /// A quarter turn comes first, since it brings a half turn with it.
    pub fn names(self) -> impl Iterator<Item = Symmetry> {
        use Symmetry::{AntiDiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, UpDown};
        let all = [QuarterTurn, LeftRight, UpDown, Diagonal, AntiDiagonal, HalfTurn];
        all.into_iter().filter(move |&name| self.has(Transform::of(name)))
    }

    /// What the group becomes when the board is seen after `view`.
    pub fn seen_after(self, view: Transform) -> Self {
        Self::of(self.iter().map(|transform| transform.seen_after(view)))
    }
}

impl fmt::Debug for Symmetries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
