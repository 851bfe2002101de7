//! A route that a search has found.

use super::boards::DynBoard;
use super::entry::Value;
use super::grid::{Rows, Tally};
use super::rules::SharedRules;
use crate::error::InputError;
use crate::square::{Cell, Square};
use alloc::vec::Vec;

/// The answer of [`longest`](crate::Search::longest) or [`walk`](crate::Search::walk): a series of
/// moves, with a proved bound on how good any other can be.
///
/// As a [`Grid`](crate::Grid), each square holds the number of its first visit, and a missed square
/// is blank. `Display` and [`Svg`](crate::Svg) show every visit.
///
/// ```
/// use gridtour::{Board, Knight, Search};
///
/// let route = Search::new(&Board::<4, 4>::new(), Knight).longest()?;
/// assert_eq!((route.squares().len(), route.missed().count()), (15, 1));
/// assert!(route.is_best());
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) board: DynBoard,
    /// The index of each square visited, in order.
    pub(crate) visits: Vec<u32>,
    pub(crate) first_number: i32,
    pub(crate) closed: bool,
    bound: usize,
}

impl Route {
    /// The `board` has no numbers, and the `visits` are on its blanks.
    pub(crate) fn new(
        mut board: DynBoard,
        visits: Vec<u32>,
        first_number: i32,
        closed: bool,
        bound: usize,
    ) -> Result<Self, InputError> {
        if i64::from(first_number) + visits.len() as i64 - 1 > i32::MAX.into() {
            return Err(InputError::FirstNumberTooLarge {
                first: first_number,
                squares: visits.len(),
            });
        }
        for (nth, &index) in visits.iter().enumerate().rev() {
            board.set_at(index as usize, Cell::Number(first_number.wrapping_add(nth as i32)));
        }
        Ok(Self { board, visits, first_number, closed, bound })
    }

    /// The squares in the order of their visits, of which a walk may make several to one square. A
    /// closed route does not repeat its first square at its end.
    #[must_use]
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        self.visits.iter().map(|&index| self.board.size().square(index as usize))
    }

    /// The squares that it leaves out, in reading order. Holes are not among them.
    pub fn missed(&self) -> impl Iterator<Item = Square> + Clone {
        self.board.size().squares().filter(|&square| self.board.get(square) == Some(Cell::Blank))
    }

    /// A proved bound on the length of [`squares`](Self::squares). No path has more, and no walk
    /// over as many different squares has fewer.
    #[must_use]
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether it meets its [`bound`](Self::bound). If not, it may still be the best, unproved.
    #[must_use]
    pub fn is_best(&self) -> bool {
        self.visits.len() == self.bound
    }

    /// Whether it was asked to be [`closed`](crate::Search::closed), so that a move leads from its
    /// last square to its first.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }
}

impl Rows for Route {
    type Entry = i32;

    fn row_count(route: &Self) -> usize {
        DynBoard::row_count(&route.board)
    }

    fn row(route: &Self, row: usize) -> &[i32] {
        DynBoard::row(&route.board, row)
    }

    fn value(route: &Self, square: Square) -> Value {
        DynBoard::value(&route.board, square)
    }

    fn tally(route: &Self) -> Tally {
        DynBoard::tally(&route.board)
    }

    fn rules(route: &Self) -> &SharedRules {
        &route.board.rules
    }

    fn visits(route: &Self) -> Option<(&[u32], bool)> {
        Some((&route.visits, route.closed))
    }
}
