//! A board and a piece as one graph, which is the only owner of geometry.
//!
//! An engine knows a square as an index, and asks the graph for all else: its moves (here), two
//! [`colours`] that they alternate between, a least [`distance`], a [`sweep`] order, and hints
//! about [`locality`]. So a rule that changes the moves reaches every engine by changing only the
//! graph.
//!
//! The moves are a [`lattice`], the same from every square, or [`lists`] that may hold anything.

mod colours;
mod distance;
mod groups;
mod heading;
mod lattice;
mod lists;
mod locality;
mod obstacles;
mod overlap;
mod profile;
mod ray;
mod rectangle;
mod reversal;
mod squares;
mod sweep;
#[cfg(test)]
mod tests;

use crate::board::{Rows, Size};
use crate::error::InputError;
use crate::piece::Piece;
use crate::run::{ITEMS_A_STEP, Meter, Unlimited};
use crate::square::Square;
use alloc::sync::Arc;
pub(crate) use colours::Colours;
use lattice::Lattice;
use lists::Lists;
use profile::Profile;
pub(crate) use ray::{Ray, is_move};
pub(crate) use rectangle::Rectangle;
use squares::Squares;
pub(crate) use sweep::Sweep;

/// A clone shares all that is large.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    squares: Squares,
    moves: Moves,
    profile: Profile,
    test_cost: usize,
}

/// Nothing outside this folder can tell which kind it has, but by asking for a [`Rectangle`].
#[derive(Clone, Debug)]
enum Moves {
    Lattice(Arc<Lattice>),
    Lists(Arc<Lists>),
}

impl Graph {
    pub fn new<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        Ok(Self::of_rays(Squares::of(grid)?, Ray::all(piece), &mut Unlimited)?)
    }

    /// The squares of `grid`, with exactly these moves.
    #[cfg(test)]
    pub fn listed<G: Rows + ?Sized>(grid: &G, moves: &[(Square, Square)]) -> Self {
        let squares = Squares::of(grid).unwrap();
        let size = squares.size;
        let moves = moves.iter().map(|&(from, to)| (size.index(from), size.index(to)));
        Self::of_moves(squares, moves, &mut Unlimited).unwrap()
    }

    fn of_rays<M: Meter>(
        squares: Squares,
        rays: impl Iterator<Item = Ray>,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        let lattice = Lattice::new(squares.size, rays, meter)?;
        let (profile, test_cost) =
            (Profile::of(lattice.rays.iter().copied()), lattice.test_cost(&squares));
        Ok(Self { squares, moves: Moves::Lattice(Arc::new(lattice)), profile, test_cost })
    }

    fn of_moves<M: Meter>(
        squares: Squares,
        moves: impl DoubleEndedIterator<Item = (usize, usize)> + Clone,
        meter: &mut M,
    ) -> Result<Self, M::Stop> {
        let lists = Lists::new(&squares, moves, meter)?;
        let profile = lists.profile(&squares);
        let test_cost = profile.most_moves;
        Ok(Self { squares, moves: Moves::Lists(Arc::new(lists)), profile, test_cost })
    }

    /// Makes [`is_move`](Self::is_move) quick for a long slide among holes, here and in every graph
    /// that is then made from this one. It changes no answer.
    pub fn prepare_tests<M: Meter>(&mut self, meter: &mut M) -> Result<(), M::Stop> {
        if let Moves::Lattice(lattice) = &self.moves
            && self.squares.has_holes()
            && let strides = lattice.long_strides(meter)?
            && !strides.is_empty()
        {
            self.squares.file_holes(&strides, meter)?;
            self.test_cost = lattice.test_cost(&self.squares);
        }
        Ok(())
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
        match &self.moves {
            Moves::Lattice(lattice) => lattice.moves_without_holes(self.size()),
            Moves::Lists(lists) => lists.all().count() as u64,
        }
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
        match &self.moves {
            Moves::Lattice(lattice) => lattice.each_move(&self.squares, from, meter, visit)?,
            Moves::Lists(lists) => lists.moves(from).iter().map(|&to| to as usize).for_each(visit),
        }
        Ok(())
    }

    /// Like [`each_move`](Self::each_move), but each slide stops after its first repeat. These
    /// moves connect the same squares as all moves do.
    #[inline]
    pub fn each_short_move<M: Meter>(
        &self,
        from: usize,
        meter: &mut M,
        visit: impl FnMut(usize),
    ) -> Result<(), M::Stop> {
        meter.look_at(self.most_short_moves())?;
        match &self.moves {
            Moves::Lattice(lattice) => lattice.each_short_move(&self.squares, from, visit),
            Moves::Lists(lists) => lists.moves(from).iter().map(|&to| to as usize).for_each(visit),
        }
        Ok(())
    }

    /// What one [`is_move`](Self::is_move) may cost, in moves. A loop over it reports this.
    #[inline]
    pub fn test_cost(&self) -> usize {
        self.test_cost
    }

    #[inline]
    pub fn is_move(&self, from: usize, to: usize) -> bool {
        match &self.moves {
            Moves::Lattice(lattice) => lattice.is_move(&self.squares, from, to),
            Moves::Lists(lists) => lists.is_move(from, to),
        }
    }
}
