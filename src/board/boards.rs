//! The two boards: one sized at compile time, and one at run time.
//!
//! Both keep their numbers in plain rows of `i32`, so that validation can compare many at once.
//! Every `i32` is a legal number, so a second array says which squares hold one.

use super::entry::{Entry, Value};
use super::grid::{Grid, Rows, Tally};
use super::rules::SharedRules;
use super::size::Size;
use super::tour::Tour;
use crate::error::InputError;
use crate::memory::{self, NoMemory};
use crate::square::{Cell, Square};
use alloc::vec::Vec;

const BLANK: u8 = 0;
const HOLE: u8 = 1;
const NUMBER: u8 = 2;

#[inline]
fn read(kind: u8, number: i32) -> Cell {
    match kind {
        BLANK => Cell::Blank,
        HOLE => Cell::Hole,
        _ => Cell::Number(number),
    }
}

fn write(cell: Cell, kind: &mut u8, number: &mut i32, tally: &mut Tally) {
    tally.blanks -= usize::from(*kind == BLANK);
    tally.holes -= usize::from(*kind == HOLE);
    (*kind, *number) = match cell {
        Cell::Blank => (BLANK, 0),
        Cell::Hole => (HOLE, i32::HOLE),
        Cell::Number(number) => (NUMBER, number),
    };
    tally.blanks += usize::from(*kind == BLANK);
    tally.holes += usize::from(*kind == HOLE);
}

/// A board `W` squares wide and `H` high, stored inline at five bytes a square.
///
/// ```
/// use gridtour::{Board, Cell, Knight};
///
/// const TOUR: Board<4, 3> = Board::from_rows([
///     [1,  4,  7, 10],
///     [8, 11,  2,  5],
///     [3,  6,  9, 12],
/// ]);
/// assert_eq!(TOUR.get((1, 2)), Some(Cell::Number(2)));
/// assert_eq!(TOUR.validate((0, 0), Knight)?.end(), (2, 3));
/// # Ok::<(), gridtour::PathError>(())
/// ```
///
/// It has from 1 to 2<sup>14</sup> squares, which the compiler checks. Use [`DynBoard`] for more.
///
/// ```compile_fail,E0080
/// let too_large = gridtour::Board::<129, 128>::new();
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<const W: usize, const H: usize> {
    numbers: [[i32; W]; H],
    kinds: [[u8; W]; H],
    tally: Tally,
}

impl<const W: usize, const H: usize> Board<W, H> {
    const SIZE: Size = {
        assert!(W > 0 && H > 0 && W <= (1 << 14) / H, "a Board has from 1 to 2^14 squares");
        Size { width: W, height: H }
    };

    /// A board of blanks.
    #[must_use]
    pub const fn new() -> Self {
        let tally = Tally { blanks: Self::SIZE.area(), holes: 0 };
        Self { numbers: [[0; W]; H], kinds: [[BLANK; W]; H], tally }
    }

    /// A board with a number on every square.
    #[must_use]
    pub const fn from_rows(rows: [[i32; W]; H]) -> Self {
        let _ = Self::SIZE;
        Self { numbers: rows, kinds: [[NUMBER; W]; H], tally: Tally { blanks: 0, holes: 0 } }
    }

    /// A copy of any grid of this size.
    ///
    /// # Errors
    /// The grid is ragged or another size, has a number that does not fit an `i32`, or has rules,
    /// which only a [`DynBoard`] can hold.
    pub fn from_grid(grid: &(impl Grid + ?Sized)) -> Result<Self, InputError> {
        let size = Size::of(grid)?;
        if size != Self::SIZE {
            let found = (size.width, size.height);
            return Err(InputError::WrongSize { expected: (W, H), found });
        }
        if !Rows::rules(grid).is_empty() {
            return Err(InputError::HasRules);
        }
        Self::new().filled_from(grid)
    }

    fn size(&self) -> Size {
        let _ = self;
        Self::SIZE
    }

    fn storage(&self) -> (&[u8], &[i32]) {
        (self.kinds.as_flattened(), self.numbers.as_flattened())
    }

    fn storage_mut(&mut self) -> (&mut [u8], &mut [i32], &mut Tally) {
        (self.kinds.as_flattened_mut(), self.numbers.as_flattened_mut(), &mut self.tally)
    }
}

impl<const W: usize, const H: usize> Default for Board<W, H> {
    fn default() -> Self {
        Self::new()
    }
}

/// A board whose size is chosen at run time, with up to 2<sup>28</sup> squares of five bytes each.
///
/// It can also have rules: [walls](Self::add_wall), [links](Self::add_link),
/// [waypoints](Self::set_waypoints) and [joined edges](Self::set_topology). Every function that
/// takes a grid obeys them, and they take memory only if there are some.
///
/// ```
/// use gridtour::{Cell, DynBoard};
///
/// let mut board = DynBoard::new(3, 2)?;
/// board.set((0, 0), Cell::Number(1))?;
/// board.set((1, 2), Cell::Hole)?;
/// assert_eq!(board.to_string(), "1 . .\n. . #");
/// # Ok::<(), gridtour::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DynBoard {
    size: Size,
    numbers: Vec<i32>,
    kinds: Vec<u8>,
    tally: Tally,
    pub(crate) rules: SharedRules,
}

impl DynBoard {
    /// A board of blanks.
    ///
    /// # Errors
    /// The board would have no squares or too many.
    pub fn new(width: usize, height: usize) -> Result<Self, InputError> {
        Ok(Self::blank(Size::new(width, height)?)?)
    }

    /// A regular hexagon of blanks for [`Hex`](crate::Hex), with `side` cells along each edge.
    ///
    /// It is `2 * side - 1` wide and high, and two corners of that square are holes.
    ///
    /// ```
    /// let board = gridtour::DynBoard::hexagon(2)?;
    /// assert_eq!(board.to_string(), "# . .\n. . .\n. . #");
    /// # Ok::<(), gridtour::InputError>(())
    /// ```
    ///
    /// # Errors
    /// The board would have no squares or too many.
    pub fn hexagon(side: usize) -> Result<Self, InputError> {
        let across = side.saturating_mul(2).saturating_sub(1);
        let mut board = Self::new(across, across)?;
        let diagonals = side - 1..=3 * (side - 1);
        for (index, (row, col)) in board.size.squares().enumerate() {
            if !diagonals.contains(&(row + col)) {
                board.set_at(index, Cell::Hole);
            }
        }
        Ok(board)
    }

    fn blank(size: Size) -> Result<Self, NoMemory> {
        let (numbers, kinds) = (memory::zeroed(size.area())?, memory::zeroed(size.area())?);
        let tally = Tally { blanks: size.area(), holes: 0 };
        Ok(Self { size, numbers, kinds, tally, rules: SharedRules::NONE })
    }

    /// The board of a tour, with its numbers on only the squares that are `shown`.
    pub(crate) fn showing(
        tour: &Tour,
        shown: impl Iterator<Item = usize>,
    ) -> Result<Self, NoMemory> {
        let mut board = Self::blank(tour.size)?;
        let holes = (0..tour.size.area()).filter(|&index| tour.cell(index) == Cell::Hole);
        for index in holes.chain(shown) {
            board.set_at(index, tour.cell(index));
        }
        Ok(Self { rules: tour.rules.clone(), ..board })
    }

    /// A copy of any grid, with its rules.
    ///
    /// # Errors
    /// The grid is empty, ragged or too large, or has a number that does not fit an `i32`.
    pub fn from_grid(grid: &(impl Grid + ?Sized)) -> Result<Self, InputError> {
        let size = Size::of(grid)?;
        let board = Self::blank(size)?.filled_from(grid)?;
        Ok(Self { rules: Rows::rules(grid).clone(), ..board })
    }

    /// A board with `squares` numbered from 1, and the rest blank.
    ///
    /// A list that ends by coming back to its first square is read as closed: the repeat gets no
    /// number. Whether the piece can make that move is for
    /// [`PathSummary::is_closed`](crate::PathSummary::is_closed) to say.
    ///
    /// ```
    /// let board = gridtour::DynBoard::from_squares(3, 2, [(0, 0), (1, 2)])?;
    /// assert_eq!(board.to_string(), "1 . .\n. . 2");
    /// # Ok::<(), gridtour::InputError>(())
    /// ```
    ///
    /// # Errors
    /// The size is bad, or a square is off the board or named twice.
    pub fn from_squares(
        width: usize,
        height: usize,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, InputError> {
        let mut board = Self::new(width, height)?;
        let mut numbered = squares.into_iter().zip(1..);
        while let Some((square, second)) = numbered.next() {
            match board.get(square) {
                Some(Cell::Number(1)) if second > 2 && numbered.next().is_none() => break,
                Some(Cell::Number(first)) => {
                    return Err(InputError::ConflictingNumbers { square, first, second });
                }
                _ => board.set(square, Cell::Number(second))?,
            }
        }
        Ok(board)
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Each number with its square, in reading order.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (i32, Square)> + Clone {
        let all = self.numbers.iter().copied().zip(self.size.squares());
        all.zip(&self.kinds).filter(|&(_, &kind)| kind == NUMBER).map(|(numbered, _)| numbered)
    }

    #[inline]
    fn storage(&self) -> (&[u8], &[i32]) {
        (&self.kinds, &self.numbers)
    }

    fn storage_mut(&mut self) -> (&mut [u8], &mut [i32], &mut Tally) {
        (&mut self.kinds, &mut self.numbers, &mut self.tally)
    }
}

impl<const W: usize, const H: usize> From<Board<W, H>> for DynBoard {
    fn from(board: Board<W, H>) -> Self {
        let (kinds, numbers) = board.storage();
        Self {
            size: board.size(),
            numbers: numbers.into(),
            kinds: kinds.into(),
            tally: board.tally,
            rules: SharedRules::NONE,
        }
    }
}

macro_rules! both_boards {
    ($([$($generics:tt)*] $board:ty { $($more:item)* }),*) => {$(
        impl<$($generics)*> $board {
            /// The number of columns.
            #[inline]
            #[must_use]
            pub fn width(&self) -> usize {
                self.size().width
            }

            /// The number of rows.
            #[inline]
            #[must_use]
            pub fn height(&self) -> usize {
                self.size().height
            }

            /// What `square` holds, or `None` if it is off the board.
            #[inline]
            #[must_use]
            pub fn get(&self, square: Square) -> Option<Cell> {
                let index = self.size().contains(square).then(|| self.size().index(square))?;
                let (kinds, numbers) = self.storage();
                Some(read(kinds[index], numbers[index]))
            }

            /// Puts a number, a hole or a blank on `square`.
            ///
            /// # Errors
            /// The square is off the board.
            pub fn set(&mut self, square: Square, cell: Cell) -> Result<(), InputError> {
                self.set_at(self.size().index(self.size().check(square)?), cell);
                Ok(())
            }

            pub(crate) fn set_at(&mut self, index: usize, cell: Cell) {
                let (kinds, numbers, tally) = self.storage_mut();
                write(cell, &mut kinds[index], &mut numbers[index], tally);
            }

            fn filled_from<G: Rows + ?Sized>(mut self, grid: &G) -> Result<Self, InputError> {
                for square in self.size().squares() {
                    self.set(square, G::value(grid, square).to_cell(square)?)?;
                }
                Ok(self)
            }
        }

        impl<$($generics)*> Rows for $board {
            type Entry = i32;

            #[inline]
            fn row_count(board: &Self) -> usize {
                board.size().height
            }
            #[inline]
            fn row(board: &Self, row: usize) -> &[i32] {
                let width = board.size().width;
                &board.storage().1[row * width..][..width]
            }
            #[inline]
            fn value(board: &Self, square: Square) -> Value {
                board.get(square).map_or(Value::Hole, Cell::value)
            }
            #[inline]
            fn tally(board: &Self) -> Tally {
                board.tally
            }
            #[inline]
            fn known_size(board: &Self) -> Option<(usize, usize)> {
                Some((board.width(), board.height()))
            }
            $($more)*
        }
    )*};
}
both_boards!([const W: usize, const H: usize] Board<W, H> {}, [] DynBoard {
    #[inline]
    fn rules(board: &Self) -> &SharedRules {
        &board.rules
    }
});
