//! A tour that a search has found.

use crate::grid::{Entry, Rows, Size, Tally, Value};
use crate::memory::{self, NoMemory};
use crate::moves::Graph;
use crate::square::{Cell, Square};
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// A board with every square numbered in the order of its visit. It takes four bytes a square.
///
/// Two tours are equal if they number the same board in the same way.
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
    size: Size,
    /// In reading order. `i32::HOLE` is a hole anywhere but at the start.
    numbers: Vec<i32>,
    start: usize,
    end: usize,
    closed: bool,
    steps: u64,
}

impl Tour {
    /// Room for the numbers of a tour of `graph`, with the holes already marked.
    #[inline]
    pub(crate) fn canvas(graph: &Graph) -> Result<Vec<i32>, NoMemory> {
        let area = graph.size.area();
        // Zeroed memory saves a pass over a large board, and costs more than one over a small.
        if graph.has_holes() || area < 1 << 12 {
            memory::filled(area, i32::HOLE)
        } else {
            memory::zeroed(area)
        }
    }

    #[inline]
    pub(crate) fn new(graph: &Graph, numbers: Vec<i32>, ends: [usize; 2], steps: u64) -> Self {
        let [start, end] = ends;
        Self { size: graph.size, numbers, start, end, closed: graph.is_move(end, start), steps }
    }

    pub(crate) fn try_clone(&self) -> Result<Self, NoMemory> {
        Ok(Self { numbers: memory::collected(self.numbers.iter().copied())?, ..*self })
    }

    /// The same numbering, as a tour by a piece that has more moves.
    pub(crate) fn on(self, graph: &Graph) -> Self {
        Self::new(graph, self.numbers, [self.start, self.end], self.steps)
    }

    /// How many squares come before the one at `index`, which is not a hole.
    #[inline]
    pub(crate) fn rank(&self, index: usize) -> usize {
        self.numbers[index].abs_diff(self.numbers[self.start]) as usize
    }

    fn len(&self) -> usize {
        self.rank(self.end) + 1
    }

    fn cell(&self, index: usize) -> Cell {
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
        let mut path = vec![0; self.len()];
        for index in (0..self.size.area()).filter(|&index| self.cell(index) != Cell::Hole) {
            path[self.rank(index)] = index as u32;
        }
        let size = self.size;
        path.into_iter().map(move |index| size.square(index as usize))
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

    fn numbering(&self) -> (Size, usize, &[i32]) {
        (self.size, self.start, &self.numbers)
    }
}

impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        self.numbering() == other.numbering()
    }
}

impl Eq for Tour {}

impl Hash for Tour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.numbering().hash(state);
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

    #[inline]
    fn value(tour: &Self, square: Square) -> Value {
        tour.cell(tour.size.index(square)).value()
    }

    #[inline]
    fn tally(tour: &Self) -> Tally {
        Tally { blanks: 0, holes: tour.size.area() - tour.len() }
    }
}
