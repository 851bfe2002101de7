//! Moves that are written out square by square, and so may follow any rule at all.
//!
//! They take four bytes a move and four a square. Testing a move reads one square's list.

use super::groups::Groups;
use super::profile::Profile;
use super::ray::Ray;
use super::squares::Squares;
use crate::run::Meter;

#[derive(Debug)]
pub(super) struct Lists(Groups);

impl Lists {
    /// Each move joins two different open squares, and comes once. A square keeps their order.
    pub fn new<M: Meter>(
        squares: &Squares,
        moves: impl DoubleEndedIterator<Item = (usize, usize)> + Clone,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        Ok(Self(Groups::new(squares.size.area(), moves, meter)?))
    }

    #[inline]
    pub fn moves(&self, from: usize) -> &[u32] {
        self.0.get(from)
    }

    /// Every move, as where it begins and where it ends.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        self.0.pairs()
    }

    pub fn is_move(&self, from: usize, to: usize) -> bool {
        self.moves(from).contains(&(to as u32))
    }

    /// Each move counts as a leap of its own, so colours and distances come from the true moves.
    pub fn profile(&self, squares: &Squares) -> Profile {
        let leaps = self.all().map(|(from, to)| Ray { offset: squares.offset(from, to), reach: 1 });
        let longest = (0..squares.size.area()).map(|from| self.moves(from).len()).max();
        let most_moves = longest.unwrap_or(0);
        Profile { most_moves, most_short_moves: most_moves, ..Profile::of(leaps) }
    }
}
