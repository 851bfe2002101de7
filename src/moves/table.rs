//! Moves worked out once.

use crate::board::{Grid, Size};
use crate::error::InputError;
use crate::lattice::{Lattice, MoveList};
use crate::memory;
use crate::piece::Piece;
use crate::square::Square;
use alloc::vec::Vec;

const MAX_MOVES: u64 = 1 << 28;

/// The moves of one piece from every square of one board, ready to be read.
///
/// It takes eight bytes a move and eight a square.
///
/// ```
/// use gridtour::{Board, Knight, MoveTable};
///
/// let table = MoveTable::new(&Board::<4, 3>::new(), Knight)?;
/// assert!(table.moves((0, 0)).eq([(2, 1), (1, 2)]));
/// # Ok::<(), gridtour::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveTable {
    size: Size,
    /// For each square, its range of `destinations`.
    spans: Vec<(u32, u32)>,
    destinations: Vec<(u32, u32)>,
}

impl MoveTable {
    /// Works out every move. Numbers, links and waypoints block nothing.
    ///
    /// # Errors
    /// The grid is empty, ragged or too large, or the piece has more than 2<sup>28</sup> moves on
    /// a board of that size.
    pub fn new(grid: &(impl Grid + ?Sized), piece: impl Piece) -> Result<Self, InputError> {
        Self::of(&Lattice::new(grid, &piece)?)
    }

    fn of(lattice: &Lattice) -> Result<Self, InputError> {
        let size = lattice.squares.size;
        let moves = lattice.most_moves_in_all();
        if moves > MAX_MOVES {
            return Err(InputError::TooManyMoves { moves });
        }
        let mut spans = memory::filled(size.area(), (0, 0))?;
        let mut destinations = memory::with_capacity(moves as usize)?;
        let mut list = MoveList::default();
        for from in lattice.squares.indices() {
            let begin = destinations.len() as u32;
            lattice.list_moves(from, usize::MAX, &mut list)?;
            let squares = list.moves.iter().map(|&to| size.square(to));
            destinations.extend(squares.map(|(row, col)| (row as u32, col as u32)));
            spans[from] = (begin, destinations.len() as u32);
        }
        destinations.shrink_to_fit();
        Ok(Self { size, spans, destinations })
    }

    /// The same squares as [`moves`](crate::moves) gives, in the same order.
    #[inline]
    #[must_use]
    pub fn moves(&self, from: Square) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        let (begin, end) =
            if self.size.contains(from) { self.spans[self.size.index(from)] } else { (0, 0) };
        let destinations = &self.destinations[begin as usize..end as usize];
        destinations.iter().map(|&(row, col)| (row as usize, col as usize))
    }
}
