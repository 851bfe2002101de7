//! Which squares are images of each other, and which moves a symmetric tour can make.

use super::Action;
use crate::memory::NoMemory;
use crate::pair_set::PairSet;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use crate::symmetry::{Symmetries, Transform};

pub(super) struct Orbits {
    pub whole: Problem,
    pub action: Action,
    /// The question's links and any closing move that it fixes, with all their images.
    pub links: PairSet,
}

impl Orbits {
    /// `None` if a square is linked to two of one orbit. Its images would close a short loop.
    pub fn new(whole: &Problem, action: Action) -> Result<Option<Self>, NoMemory> {
        let mut this = Self { whole: whole.clone(), action, links: PairSet::default() };
        let closing = whole.end().zip(whole.start()).filter(|_| whole.is_closed());
        if let Some((end, start)) = closing.filter(|_| this.is_one_way()) {
            this.whole.graph.ban([(start, end)])?;
        }
        let links = whole.links().iter().chain(closing);
        let links = PairSet::new(&mut links.flat_map(|pair| this.images_of_a_move(pair)))?;
        this.links = links.both_ways()?;
        let is_forked = this.links.squares().any(|index| {
            let partners = this.links.partners(index).filter(|&to| this.is_first_way(index, to));
            let orbits = partners.map(|to| this.first(to));
            orbits
                .clone()
                .enumerate()
                .any(|(nth, one)| orbits.clone().take(nth).any(|other| one == other))
        });
        Ok((!is_forked).then_some(this))
    }

    /// Whether the quotient's moves have a direction.
    pub fn is_one_way(&self) -> bool {
        !self.whole.reversible && self.action == Action::Shifts
    }

    pub fn image(&self, transform: Transform, index: usize) -> usize {
        self.whole.graph.image(transform, index)
    }

    /// A square comes more than once if it stays in place.
    fn images(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        self.whole.symmetries.iter().map(move |transform| self.image(transform, index))
    }

    fn images_of_a_move(&self, (from, to): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        self.images(from).zip(self.images(to))
    }

    /// The square that stands for an orbit. Those squares make a compact part of the board: a
    /// quarter, or else a half whose cut is short.
    pub fn first(&self, index: usize) -> usize {
        let (graph, size) = (&self.whole.graph, self.whole.graph.size());
        let has_quarters = self.whole.symmetries.has(Transform::QUARTER_TURN);
        let rank = |&index: &usize| match graph.square(index) {
            (row, col) if has_quarters => (row + col, index),
            (_, col) if size.width > size.height => (col, index),
            _ => (0, index),
        };
        self.images(index).min_by_key(rank).unwrap_or(index)
    }

    /// The transforms other than the identity that leave a square in place.
    fn fixers(&self, index: usize) -> impl Iterator<Item = Transform> {
        self.whole.symmetries.iter().skip(1).filter(move |&one| self.image(one, index) == index)
    }

    /// Where a square stays in place, its moves come in pairs, of which a tour makes both or
    /// neither. The first stands for both.
    fn is_first_way(&self, from: usize, to: usize) -> bool {
        self.fixers(from).all(|fixer| to <= self.image(fixer, to))
    }

    /// Under shifts, the one transform that takes the first square of an orbit to this one.
    pub fn shift_to(&self, index: usize) -> Transform {
        let (first, mut transforms) = (self.first(index), self.whole.symmetries.iter());
        transforms.find(|&one| self.image(one, first) == index).unwrap_or(Transform::IDENTITY)
    }

    /// Whether the shift to a square makes all the others, as a quarter turn does, and a half turn
    /// does only if it is alone.
    pub fn is_twisted(&self, index: usize) -> bool {
        self.action == Action::Shifts
            && Symmetries::of([self.shift_to(index)]) == self.whole.symmetries
    }

    /// What one [`may_move`](Self::may_move) may cost, in moves.
    pub fn test_cost(&self) -> usize {
        self.whole.symmetries.order() * self.whole.graph.test_cost
    }

    /// Whether a tour can make a move with all its images, and keep its links to that orbit.
    pub fn may_move(&self, from: usize, to: usize) -> bool {
        let (graph, goes_back) = (&self.whole.graph, !self.whole.reversible && !self.is_one_way());
        let is_legal =
            |(from, to)| graph.is_move(from, to) && (!goes_back || graph.is_move(to, from));
        let mut rivals = self.links.partners(from).filter(|&at| self.first(at) == self.first(to));
        self.images_of_a_move((from, to)).all(is_legal)
            && (self.links.contains(from, to) || rivals.next().is_none())
            && self.is_first_way(from, to)
    }

    /// The transforms of one `side` by which a tour can turn back at a square.
    pub fn reversals(&self, side: usize, index: usize) -> impl Iterator<Item = Transform> {
        let all = if let Action::Reversals(ends) = &self.action { &ends[side][..] } else { &[] };
        let is_fixed = self.fixers(index).next().is_some();
        all.iter().copied().filter(move |&one| match self.image(one, index) {
            image if is_fixed => image == index,
            image => self.may_move(index, image),
        })
    }

    /// The orbits that the quotient's path must start and end on, if any must. `None` if they are
    /// too many.
    pub fn given_ends(&self, budget: &mut Budget) -> Result<Option<[Option<usize>; 2]>, Limit> {
        let whole = &self.whole;
        let free_end = whole.start().or(whole.end()).filter(|_| !whole.is_closed());
        let mut ends = [free_end.map(|index| self.first(index)), None];
        for index in whole.graph.indices() {
            budget.pass(whole.symmetries.order())?;
            let fixers = self.fixers(index).count();
            let turns =
                self.links.partners(index).filter(|&to| self.first(to) == self.first(index));
            let reasons = fixers + turns.count();
            if reasons == 0 || self.first(index) != index {
                continue;
            }
            let suits = |&side: &usize| {
                ends[side].is_none() && self.reversals(side, index).next().is_some()
            };
            match (0..2).find(suits) {
                Some(side) if reasons == 1 => ends[side] = Some(index),
                _ => return Ok(None),
            }
        }
        Ok(Some(ends))
    }
}
