//! A board and a piece as the graph that a search sees. No engine knows any other geometry.
//!
//! An engine knows a square as an index, and asks the graph for all else: its moves (here), two
//! [`colours`] that they alternate between, a least [`distance`], a [`sweep`] order, and hints
//! about [`locality`]. So a rule that changes the [`Lattice`] reaches every engine.
//!
//! One square may have 8 moves or 100,000. So the graph gives moves only to a caller with a
//! [`Budget`], and reports their cost itself: no loop over them can forget the limits.

mod adjacency;
mod colours;
pub(crate) mod depth_first;
mod distance;
mod faces;
mod listed;
mod locality;
mod profile;
pub(crate) mod reach;
mod rectangle;
mod reversal;
mod sides;
mod sweep;
mod symmetry;
#[cfg(all(test, feature = "full"))]
mod tests;

use crate::board::{SharedRules, Size};
use crate::error::InputError;
use crate::groups::Groups;
use crate::lattice::{Lattice, Squares};
use crate::memory::NoMemory;
use crate::pair_set::PairSet;
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use crate::square::Square;
pub(crate) use adjacency::{Adjacency, Side};
use alloc::sync::Arc;
use alloc::vec::Vec;
pub(crate) use colours::Colours;
use profile::Profile;
pub(crate) use rectangle::Rectangle;
pub(crate) use sweep::Sweep;
pub(crate) use symmetry::Asymmetry;

/// A clone shares all that is large.
#[derive(Clone)]
pub(crate) struct Graph {
    lattice: Arc<Lattice>,
    /// Each square's moves in order, if they are [`listed`] in place of the lattice's.
    listed: Option<Arc<Groups>>,
    /// Moves that are taken out, by an opening or to split a question into parts. Unlike a wall, a
    /// ban has a direction and stops no slide, so a slider's short moves take no notice of it.
    bans: PairSet,
    profile: Profile,
    /// What one [`is_move`](Self::is_move) may cost, in moves. A loop over it reports this.
    pub test_cost: usize,
}

impl Graph {
    pub fn new(lattice: Lattice) -> Self {
        let (profile, test_cost) = (Profile::of(&lattice), lattice.test_cost());
        Self {
            lattice: Arc::new(lattice),
            listed: None,
            bans: PairSet::default(),
            profile,
            test_cost,
        }
    }

    /// The same piece and holes under other rules, which join the same edges.
    pub fn with_rules(&self, rules: SharedRules) -> Result<Self, NoMemory> {
        self.on(self.lattice.squares.clone().with_rules(rules)?)
    }

    /// The same piece and rules, with these holes, by index, in place of its own.
    pub fn with_holes(&self, holes: Vec<bool>) -> Result<Self, NoMemory> {
        self.on(self.lattice.squares.clone().with_holes(holes))
    }

    /// The same piece on other squares.
    fn on(&self, squares: Squares) -> Result<Self, NoMemory> {
        Lattice::of_rays(squares, &mut self.lattice.rays.in_order.iter().copied()).map(Self::new)
    }

    /// Makes [`is_move`](Self::is_move) quick for a long slide, here and in every graph that is
    /// then made from this one.
    pub fn prepare_tests(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        if self.longest_reach() > 1 {
            Arc::make_mut(&mut self.lattice).prepare_tests(|entries| budget.pass(entries))?;
            self.test_cost = self.lattice.test_cost();
        }
        Ok(())
    }

    /// Takes out these moves as well. In a reversible graph they must come in both directions.
    pub fn ban(&mut self, moves: impl IntoIterator<Item = (usize, usize)>) -> Result<(), NoMemory> {
        self.bans = PairSet::new(&mut self.bans.clone().iter().chain(moves))?;
        Ok(())
    }

    /// Slides cut to `most` repeats, for a proof that relies on short slides making up long ones.
    /// Only a leaper keeps its bans.
    pub fn with_short_slides(&self, most: usize) -> Result<Self, NoMemory> {
        if self.longest_reach() <= 1 {
            return Ok(self.clone());
        }
        Self { bans: PairSet::default(), ..self.clone() }.shortened(most)
    }

    pub fn has_bans(&self) -> bool {
        !self.bans.is_empty()
    }

    #[inline]
    fn has_bans_at(&self, from: usize) -> bool {
        self.has_bans() && self.bans.partners(from).next().is_some()
    }

    /// Whether a square's moves are just those of the lattice.
    #[inline]
    fn follows_rays(&self, from: usize) -> bool {
        self.listed.is_none() && !self.has_bans_at(from)
    }

    /// Puts a square's moves in the budget's list, bans and all. A slide stops after `longest`
    /// repeats.
    #[inline]
    fn list_moves(&self, from: usize, longest: usize, budget: &mut Budget) -> Result<(), Limit> {
        match &self.listed {
            Some(listed) => budget.lend(listed.get(from).iter().map(|&to| to as usize)).map(drop),
            None => Ok(self.lattice.list_moves(from, longest, &mut budget.list)?),
        }
    }

    /// The rules of the board, for an answer to keep.
    pub fn rules(&self) -> &SharedRules {
        &self.lattice.squares.rules
    }

    /// The size of the board, for writing answers on. It says nothing about the moves.
    pub fn size(&self) -> Size {
        self.lattice.squares.size
    }

    /// The number of indices, holes included.
    pub fn area(&self) -> usize {
        self.lattice.squares.size.area()
    }

    /// The number of squares that are not holes.
    pub fn len(&self) -> usize {
        self.lattice.squares.len
    }

    pub fn square(&self, index: usize) -> Square {
        self.lattice.squares.square(index)
    }

    pub fn is_hole(&self, index: usize) -> bool {
        self.lattice.squares.is_hole(index)
    }

    /// The squares that are not holes.
    pub fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        self.lattice.squares.indices()
    }

    pub fn index_of(&self, square: Square) -> Result<usize, InputError> {
        self.lattice.squares.index_of(square)
    }

    /// No square has more moves than this.
    pub fn most_moves(&self) -> usize {
        self.profile.most_moves
    }

    /// The steps that a search is charged for choosing among one square's moves.
    pub fn steps_a_square(&self) -> usize {
        1 + self.most_moves() / ITEMS_A_STEP
    }

    /// No square has more short moves than this.
    pub fn most_short_moves(&self) -> usize {
        self.profile.most_short_moves
    }

    /// The most repeats in a slide: 1 if the piece only leaps.
    pub fn longest_reach(&self) -> usize {
        self.profile.longest_reach
    }

    /// The whole board has no more moves than this.
    pub fn most_moves_in_all(&self) -> u64 {
        let listed = self.listed.as_ref().map(|listed| listed.members.len() as u64);
        listed.unwrap_or_else(|| self.lattice.most_moves_in_all())
    }

    /// A square's destinations, each once and in the piece's order. The list is lent by the budget.
    pub fn moves<'b>(&self, from: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        budget.pass(self.most_moves())?;
        self.list_moves(from, usize::MAX, budget)?;
        if self.has_bans_at(from) {
            budget.list.moves.retain(|&to| !self.bans.contains(from, to));
        }
        Ok(&budget.list.moves)
    }

    /// Calls `visit` with each of the [`moves`](Self::moves). This is for hot loops alone, since it
    /// is compiled anew for each.
    #[inline]
    pub fn each_move(
        &self,
        from: usize,
        budget: &mut Budget,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Limit> {
        if self.follows_rays(from) && self.lattice.each_simple_move(from, usize::MAX, &mut visit) {
            return budget.pass(self.most_moves());
        }
        self.moves(from, budget)?.iter().copied().for_each(visit);
        Ok(())
    }

    /// The [`moves`](Self::moves), in a [survey](Budget::survey) of the board before a search.
    pub fn survey<'b>(&self, from: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        budget.survey(self.most_moves())?;
        self.moves(from, budget)
    }

    /// The moves with each slide cut to its first repeat. They connect the squares that all moves
    /// do.
    pub fn short_moves<'b>(
        &self,
        from: usize,
        budget: &'b mut Budget,
    ) -> Result<&'b [usize], Limit> {
        budget.survey(self.most_short_moves())?;
        self.list_moves(from, 1, budget)?;
        if self.longest_reach() == 1 && self.has_bans_at(from) {
            budget.list.moves.retain(|&to| !self.bans.contains(from, to));
        }
        Ok(&budget.list.moves)
    }

    /// What each move adds to a square's index, if nothing but holes stands in the way of any.
    #[inline]
    pub fn strides(&self, from: usize) -> Option<&[isize]> {
        let Lattice { squares, rays, .. } = &*self.lattice;
        let is_clear = rays.is_interior(squares.square(from)) && !squares.has_wall_at(from);
        (is_clear && self.follows_rays(from)).then_some(&rays.strides)
    }

    /// Draws one of the piece's rays, and a length for it. `None` if that is no move from here.
    #[inline(always)]
    pub fn random_move(&self, from: usize, random: &mut Random) -> Option<usize> {
        let Lattice { squares, rays, .. } = &*self.lattice;
        let to = if let Some(listed) = &self.listed {
            random.pick(listed.get(from))? as usize
        } else if rays.is_interior(squares.square(from)) && !squares.has_wall_at(from) {
            Some(from.wrapping_add_signed(random.pick(&rays.strides)?))
                .filter(|&to| !squares.is_hole(to))?
        } else {
            let ray = random.pick(&rays.in_order)?;
            let repeats = if ray.reach > 1 { random.below(ray.reach) } else { 0 };
            squares.size.index(squares.along(squares.square(from), ray).nth(repeats)?)
        };
        (to != from && !self.bans.contains(from, to)).then_some(to)
    }

    pub fn is_move(&self, from: usize, to: usize) -> bool {
        self.is_move_on_the_board(from, to) && !self.bans.contains(from, to)
    }

    /// Whether the board allows a move, even if it is banned.
    pub fn is_move_on_the_board(&self, from: usize, to: usize) -> bool {
        match &self.listed {
            Some(listed) => listed.get(from).binary_search(&(to as u32)).is_ok(),
            None => self.lattice.is_move(from, to),
        }
    }

    /// Whether neither is a hole, and a move leads from one to the other in some direction.
    pub fn joins(&self, one: usize, other: usize) -> bool {
        let are_open = !self.is_hole(one) && !self.is_hole(other);
        are_open && (self.is_move(one, other) || self.is_move(other, one))
    }

    /// The single steps that make up a move, which are where a wall would stop it.
    pub fn steps_of_move(&self, from: usize, to: usize) -> impl Iterator<Item = (usize, usize)> {
        let Lattice { squares, rays, .. } = &*self.lattice;
        let steps = squares.steps_of_move(&rays.in_order, self.square(from), self.square(to));
        steps.map(|(low, high)| (squares.size.index(low), squares.size.index(high)))
    }
}
