//! A board and a piece as one graph, which is the only owner of geometry.
//!
//! An engine knows a square as an index, and asks the graph for all else: its moves (here), two
//! [`colours`] that they alternate between, a least [`distance`], a [`sweep`] order, and hints
//! about [`locality`]. So a rule that changes the moves reaches every engine by changing only the
//! graph.
//!
//! The [`lattice`] works moves out from the piece's rays, and [`squares`] says where each step of a
//! ray leads, among holes, walls and joined edges. A part of a question may also have [`bans`].

mod bans;
mod colours;
pub(crate) mod descent;
mod distance;
mod groups;
mod heading;
mod lattice;
mod lines;
mod locality;
mod obstacles;
mod overlap;
mod profile;
mod ray;
mod rectangle;
mod repeats;
mod reversal;
mod slides;
mod squares;
mod sweep;
#[cfg(test)]
mod tests;
mod walls;

use crate::board::{Rows, SharedRules, Size};
use crate::error::InputError;
use crate::piece::Piece;
use crate::run::{ITEMS_A_STEP, Meter, Random, Unlimited};
use crate::square::Square;
use alloc::sync::Arc;
use bans::Bans;
pub(crate) use colours::Colours;
pub(crate) use groups::Groups;
use lattice::Lattice;
use profile::Profile;
pub(crate) use ray::{Ray, is_move};
pub(crate) use rectangle::Rectangle;
use squares::Squares;
pub(crate) use sweep::Sweep;

/// A clone shares all that is large.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    squares: Squares,
    lattice: Arc<Lattice>,
    bans: Bans,
    profile: Profile,
    test_cost: usize,
}

impl Graph {
    pub fn new<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        Ok(Self::of_rays(Squares::of(grid)?, Ray::all(piece), &mut Unlimited)?)
    }

    fn of_rays<M: Meter>(
        squares: Squares,
        rays: impl Iterator<Item = Ray>,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        let lattice = Arc::new(Lattice::new(&squares, rays, meter)?);
        let (profile, test_cost) =
            (Profile::of(&lattice.rays, &squares), lattice.test_cost(&squares));
        Ok(Self { squares, lattice, bans: Bans::default(), profile, test_cost })
    }

    /// The same piece and holes under other rules, which join the same edges.
    pub fn with_rules<M: Meter>(&self, rules: SharedRules, meter: &mut M) -> Result<Self, M::Stop> {
        let squares = self.squares.clone().with_rules(rules)?;
        Self::of_rays(squares, self.lattice.rays.iter().copied(), meter)
    }

    /// Makes [`is_move`](Self::is_move) quick for a long slide, here and in every graph that is
    /// then made from this one. It changes no answer.
    pub fn prepare_tests<M: Meter>(&mut self, meter: &mut M) -> Result<(), M::Stop> {
        if !self.squares.is_plain() {
            self.squares.file_lines(self.lattice.long_slides(), meter)?;
        } else if self.squares.has_holes()
            && let strides = self.lattice.long_strides(meter)?
            && !strides.is_empty()
        {
            self.squares.file_holes(&strides, meter)?;
        }
        self.test_cost = self.lattice.test_cost(&self.squares);
        Ok(())
    }

    /// The rules of the board, for an answer to keep.
    #[inline]
    pub fn rules(&self) -> &SharedRules {
        &self.squares.rules
    }

    /// The size of the board, for writing answers on. It says nothing about the moves.
    #[inline]
    pub fn size(&self) -> Size {
        self.squares.size
    }

    /// The number of indices, holes included.
    #[inline]
    pub fn area(&self) -> usize {
        self.squares.size.area()
    }

    /// The number of squares that are not holes.
    #[inline]
    pub fn len(&self) -> usize {
        self.squares.len
    }

    #[inline]
    pub fn square(&self, index: usize) -> Square {
        self.squares.square(index)
    }

    #[inline]
    pub fn is_hole(&self, index: usize) -> bool {
        self.squares.is_hole(index)
    }

    /// Where a half turn of the board takes a square. That may be a hole.
    #[inline]
    pub fn half_turn(&self, index: usize) -> usize {
        self.area() - 1 - index
    }

    /// The squares that are not holes.
    pub fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.area()).filter(|&index| !self.is_hole(index))
    }

    /// The index of a square that a caller wants a piece to stand on.
    pub fn index_of(&self, square: Square) -> Result<usize, InputError> {
        let index = self.size().index(self.size().check(square)?);
        if self.is_hole(index) { Err(InputError::OnHole { square }) } else { Ok(index) }
    }

    /// No square has more moves than this.
    #[inline]
    pub fn most_moves(&self) -> usize {
        self.profile.most_moves
    }

    /// The steps that a search is charged for choosing among one square's moves.
    #[inline]
    pub fn steps_a_square(&self) -> usize {
        1 + self.most_moves() / ITEMS_A_STEP
    }

    /// No square has more short moves than this.
    #[inline]
    pub fn most_short_moves(&self) -> usize {
        self.profile.most_short_moves
    }

    /// The most repeats in a slide: 1 if the piece only leaps.
    pub fn longest_reach(&self) -> usize {
        self.profile.longest_reach
    }

    /// The whole board has no more moves than this.
    pub fn most_moves_in_all(&self) -> u64 {
        self.lattice.moves_without_holes(&self.squares)
    }

    /// Calls `visit` once with each destination, in the piece's order.
    #[inline]
    pub fn each_move<M: Meter>(
        &self,
        from: usize,
        meter: &mut M,
        visit: impl FnMut(usize),
    ) -> Result<(), M::Stop> {
        meter.look_at(self.most_moves())?;
        if self.bans.any_from(from) {
            self.allowed(from, meter)?.into_iter().for_each(visit);
            return Ok(());
        }
        self.lattice.each_move(&self.squares, from, meter, visit)
    }

    /// Like [`each_move`](Self::each_move), but each slide stops after its first repeat. These
    /// moves connect the same squares as all moves do. Round a joined edge, one may come twice.
    #[inline]
    pub fn each_short_move<M: Meter>(
        &self,
        from: usize,
        meter: &mut M,
        visit: impl FnMut(usize),
    ) -> Result<(), M::Stop> {
        meter.look_at(self.most_short_moves())?;
        self.lattice.each_short_move(&self.squares, from, visit);
        Ok(())
    }

    /// Draws one of the piece's rays, and a length for it. `None` if that is no move from here.
    #[inline(always)]
    pub fn random_move(&self, from: usize, random: &mut Random) -> Option<usize> {
        let to = self.lattice.random_move(&self.squares, from, random)?;
        (to != from && !self.bans.contains(from, to)).then_some(to)
    }

    /// What one [`is_move`](Self::is_move) may cost, in moves. A loop over it reports this.
    #[inline]
    pub fn test_cost(&self) -> usize {
        self.test_cost
    }

    #[inline]
    pub fn is_move(&self, from: usize, to: usize) -> bool {
        self.is_move_on_the_board(from, to) && !self.bans.contains(from, to)
    }

    /// Whether the board allows a move, even if it is banned.
    #[inline]
    pub fn is_move_on_the_board(&self, from: usize, to: usize) -> bool {
        self.lattice.is_move(&self.squares, from, to)
    }

    /// Whether neither is a hole, and a move leads from one to the other in some direction.
    pub fn joins(&self, one: usize, other: usize) -> bool {
        let are_open = !self.is_hole(one) && !self.is_hole(other);
        are_open && (self.is_move(one, other) || self.is_move(other, one))
    }

    /// The single steps that make up a move, which are where a wall would stop it. It takes time in
    /// proportion to the moves.
    pub fn steps_of_move(&self, from: usize, to: usize) -> impl Iterator<Item = (usize, usize)> {
        let (from_square, to_square) = (self.square(from), self.square(to));
        let mut rays = self.lattice.rays.iter().copied();
        let ray = rays.find(|&ray| self.squares.along(from_square, ray).any(|at| at == to_square));
        let mut at = from;
        let landings = ray.into_iter().flat_map(move |ray| self.squares.along(from_square, ray));
        landings.map_while(move |next| {
            let next = self.size().index(next);
            (at != to).then(|| (core::mem::replace(&mut at, next), next))
        })
    }

    /// A wall that stops what would otherwise be a move. It takes time in proportion to the moves.
    pub fn wall_in_the_way(&self, from: usize, to: usize) -> Option<(Square, Square)> {
        let (from, to) = (self.square(from), self.square(to));
        self.lattice.rays.iter().find_map(|&ray| self.squares.wall_on_the_way(from, to, ray))
    }
}
