//! A tour that a search has found.

use super::entry::{Entry, Value};
use super::grid::{Rows, Tally};
use super::rules::SharedRules;
use super::size::Size;
use crate::memory::{self, NoMemory};
use crate::square::{Cell, Square};
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// Zeroed memory saves a pass over a board of this many squares, and costs more than one below.
const FEWEST_TO_ZERO: usize = 1 << 12;

/// A board with every square numbered in the order of its visit. It takes four bytes a square.
///
/// It keeps the rules of its board. Two tours are equal if they number the same board in the same
/// way.
///
/// ```
/// use gridtour::{Board, Cell, Knight};
///
/// let tour = Board::<4, 3>::new().tour((0, 0), Knight)?;
/// assert_eq!(tour.get(tour.end()), Some(Cell::Number(12)));
/// assert_eq!(tour.squares().next(), Some((0, 0)));
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tour {
    pub(crate) size: Size,
    pub(crate) rules: SharedRules,
    /// In reading order. `i32::HOLE` is a hole anywhere but at the start.
    pub(crate) numbers: Vec<i32>,
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) closed: bool,
    pub(crate) steps: u64,
}

impl Tour {
    /// Room for the numbers of a tour. Every square that is left unnumbered is a hole.
    pub(crate) fn canvas(size: Size, squares: usize) -> Result<Vec<i32>, NoMemory> {
        if squares < size.area() || size.area() < FEWEST_TO_ZERO {
            memory::filled(size.area(), i32::HOLE)
        } else {
            memory::zeroed(size.area())
        }
    }

    pub(crate) fn try_clone(&self) -> Result<Self, NoMemory> {
        Ok(Self { numbers: memory::copied(&self.numbers)?, rules: self.rules.clone(), ..*self })
    }

    pub(crate) fn first_number(&self) -> i32 {
        self.numbers[self.start]
    }

    /// How many squares come before the one at `index`, which is not a hole.
    pub(crate) fn rank(&self, index: usize) -> usize {
        self.numbers[index].abs_diff(self.numbers[self.start]) as usize
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        match self.numbers[index] {
            i32::HOLE if index != self.start => Cell::Hole,
            number => Cell::Number(number),
        }
    }

    /// The squares in the order of their visit.
    ///
    /// Each call sorts them afresh, in linear time and four bytes a square.
    #[must_use]
    pub fn squares(
        &self,
    ) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone + use<> {
        let mut path = vec![0; self.square_count()];
        for index in (0..self.size.area()).filter(|&index| self.cell(index) != Cell::Hole) {
            path[self.rank(index)] = index as u32;
        }
        let size = self.size;
        path.into_iter().map(move |index| size.square(index as usize))
    }

    /// The number of squares visited, which is all but the holes.
    #[must_use]
    pub fn square_count(&self) -> usize {
        self.rank(self.end) + 1
    }

    /// The square that holds `number`, if one does.
    ///
    /// Each call searches the board. To follow the whole tour, use [`squares`](Self::squares).
    ///
    /// ```
    /// let tour = gridtour::Board::<4, 3>::new().tour((0, 0), gridtour::Knight)?;
    /// assert_eq!(tour.square_of(12), Some(tour.end()));
    /// assert_eq!(tour.square_of(13), None);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    #[must_use]
    pub fn square_of(&self, number: i32) -> Option<Square> {
        let index =
            (0..self.size.area()).find(|&index| self.cell(index) == Cell::Number(number))?;
        Some(self.size.square(index))
    }

    /// The first square.
    #[must_use]
    pub fn start(&self) -> Square {
        self.size.square(self.start)
    }

    /// The last square.
    #[must_use]
    pub fn end(&self) -> Square {
        self.size.square(self.end)
    }

    /// Whether the piece can move from the last square to the first.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The steps that the search had taken when it found this tour.
    #[must_use]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The number or the hole on `square`, or `None` if it is off the board.
    #[must_use]
    pub fn get(&self, square: Square) -> Option<Cell> {
        self.size.contains(square).then(|| self.cell(self.size.index(square)))
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> usize {
        self.size.height
    }
}

impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.start, &self.numbers) == (other.size, other.start, &other.numbers)
            && self.rules == other.rules
    }
}

impl Eq for Tour {}

impl Hash for Tour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.start, &self.numbers).hash(state);
    }
}

impl Rows for Tour {
    type Entry = i32;

    #[inline]
    fn row_count(tour: &Self) -> usize {
        tour.size.height
    }

    #[inline]
    fn row(tour: &Self, row: usize) -> &[i32] {
        &tour.numbers[row * tour.size.width..][..tour.size.width]
    }

    fn value(tour: &Self, square: Square) -> Value {
        tour.cell(tour.size.index(square)).value()
    }

    #[inline]
    fn tally(tour: &Self) -> Tally {
        Tally { blanks: 0, holes: tour.size.area() - tour.square_count() }
    }

    #[inline]
    fn rules(tour: &Self) -> &SharedRules {
        &tour.rules
    }
}
