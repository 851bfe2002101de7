//! `Board`, which is the crate's `DynBoard`.

use crate::any_grid::{self, AnyGrid};
use crate::arguments::{Each, InOrder, Pair, Square, Whole, Word};
use crate::background;
use crate::errors::Result;
use crate::grid::Grid;
use crate::records::Object;
use crate::rows::{self, Mark};
use crate::stored::{Stored, stored_methods};
use crate::text::Text;
use gridtour::{Cell, DynBoard, Marks, Topology};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyString, PyTuple};
use std::sync::Arc;

/// The `repr` of a board with more squares gives only its size.
const MOST_SHOWN: usize = 400;

/// Squares that are blank, holes or numbered, and the board's rules.
// A search shares the board until that is edited, so it keeps the board as it was.
#[pyclass(module = "gridtour", extends = Grid, eq, mapping)]
#[derive(PartialEq, Eq)]
pub struct Board(pub Arc<DynBoard>);

impl Board {
    pub fn of(py: Python<'_>, board: impl Into<Arc<DynBoard>>) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, PyClassInitializer::from(Grid).add_subclass(Self(board.into())))
    }

    fn edit(&mut self) -> Result<&mut DynBoard> {
        // Unlike a clone, this copy gives an error if there is no memory for it.
        if Arc::get_mut(&mut self.0).is_none() {
            self.0 = DynBoard::from_grid(&*self.0)?.into();
        }
        Ok(Arc::make_mut(&mut self.0))
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (
        width, height, *, holes=Each::NONE, walls=Each::NONE, links=Each::NONE,
        waypoints=InOrder(Each::NONE), topology=Word(Topology::Flat),
    ))]
    #[pyo3(
        text_signature = "(width, height, *, holes=(), walls=(), links=(), waypoints=(), topology='flat')"
    )]
    fn new(
        width: Whole<usize>,
        height: Whole<usize>,
        holes: Each<Square>,
        walls: Each<Pair<Square>>,
        links: Each<Pair<Square>>,
        waypoints: InOrder,
        topology: Word<Topology>,
    ) -> Result<PyClassInitializer<Self>> {
        let mut board = Self(DynBoard::new(width.0, height.0)?.into());
        for hole in holes.squares() {
            board.edit()?.set(hole, Cell::Hole)?;
        }
        walls.0.into_iter().try_for_each(|Pair(one, other)| board.add_wall(one, other))?;
        links.0.into_iter().try_for_each(|Pair(one, other)| board.add_link(one, other))?;
        board.set_waypoints(waypoints)?;
        board.set_topology(topology)?;
        Ok(PyClassInitializer::from(Grid).add_subclass(board))
    }

    /// A regular hexagon of blanks for `HEX`.
    #[staticmethod]
    fn hexagon(py: Python<'_>, side: Whole<usize>) -> Result<Bound<'_, Self>> {
        Ok(Self::of(py, DynBoard::hexagon(side.0)?)?)
    }

    /// A copy of any grid, in which these values stand for a blank and for a hole.
    #[staticmethod]
    #[pyo3(signature = (grid, *, blank=Mark(None), hole=Mark(None)))]
    fn from_grid<'py>(
        grid: &Object<'py>,
        blank: Mark<'py>,
        hole: Mark<'py>,
    ) -> Result<Bound<'py, Self>> {
        let marks = rows::Marks { blank: blank.0, hole: hole.0 };
        if let (Some(blank), Some(hole)) = (&marks.blank, &marks.hole)
            && blank.eq(hole)?
        {
            return Err(PyValueError::new_err("`blank` and `hole` must differ").into());
        }
        let board = if marks.is_empty() {
            AnyGrid::of(grid)?.into_board()?
        } else {
            rows::read(grid, &marks)?.into()
        };
        Ok(Self::of(grid.py(), board)?)
    }

    /// A board with `squares` numbered from 1, and the rest blank.
    #[staticmethod]
    fn from_squares(
        py: Python<'_>,
        width: Whole<usize>,
        height: Whole<usize>,
        squares: InOrder,
    ) -> Result<Bound<'_, Self>> {
        Ok(Self::of(py, DynBoard::from_squares(width.0, height.0, squares.0.squares())?)?)
    }

    /// Reads a board as people type or save it.
    #[staticmethod]
    #[pyo3(signature = (
        text, *, blank=Each::NONE, hole=Each::NONE, start=Each::NONE, end=Each::NONE,
        waypoints=false, hex=false,
    ))]
    #[pyo3(
        text_signature = "(text, *, blank=(), hole=(), start=(), end=(), waypoints=False, hex=False)"
    )]
    fn parse(
        py: Python<'_>,
        text: PyBackedStr,
        blank: Each<String>,
        hole: Each<String>,
        start: Each<String>,
        end: Each<String>,
        waypoints: bool,
        hex: bool,
    ) -> Result<Bound<'_, Self>> {
        let mut marks = Marks::new();
        marks = blank.0.iter().map(String::as_str).fold(marks, Marks::blank);
        marks = hole.0.iter().map(String::as_str).fold(marks, Marks::hole);
        marks = start.0.iter().map(String::as_str).fold(marks, Marks::start);
        marks = end.0.iter().map(String::as_str).fold(marks, Marks::end);
        marks = if waypoints { marks.waypoints() } else { marks };
        marks = if hex { marks.hex() } else { marks };
        Ok(Self::of(py, background::run(py, text.len(), move || marks.parse(&text))??)?)
    }

    /// A board that can be edited apart from this one.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Self::of(py, self.0.clone())
    }

    fn __setitem__(&mut self, square: Square, cell: &Object) -> Result<()> {
        let cell = rows::read_cell(cell, square.get(), &rows::Marks::default())?;
        Ok(self.edit()?.set(square.get(), cell)?)
    }

    #[allow(clippy::unused_self, reason = "Python passes it")]
    fn __delitem__(&self, _square: &Object) -> PyResult<()> {
        Err(PyTypeError::new_err("set a square to None for a blank, or to '#' for a hole"))
    }

    /// Which edges are joined.
    #[getter]
    fn topology(&self) -> Word<Topology> {
        Word(self.0.topology())
    }

    #[setter]
    fn set_topology(&mut self, topology: Word<Topology>) -> Result<()> {
        self.edit()?.set_topology(topology.0);
        Ok(())
    }

    /// The squares that a tour must meet in order.
    #[getter]
    fn waypoints<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.waypoints())
    }

    #[setter]
    fn set_waypoints(&mut self, squares: InOrder) -> Result<()> {
        Ok(self.edit()?.set_waypoints(squares.0.squares())?)
    }

    /// Each wall once, in reading order.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.walls())
    }

    /// Forbids the single step between two squares.
    fn add_wall(&mut self, one: Square, other: Square) -> Result<()> {
        Ok(self.edit()?.add_wall(one.get(), other.get())?)
    }

    /// Takes away a wall, and says whether there was one.
    fn remove_wall(&mut self, one: Square, other: Square) -> Result<bool> {
        Ok(self.edit()?.remove_wall(one.get(), other.get()))
    }

    /// Each link once, in reading order.
    #[getter]
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.links())
    }

    /// Makes two squares consecutive in every tour.
    fn add_link(&mut self, one: Square, other: Square) -> Result<()> {
        Ok(self.edit()?.add_link(one.get(), other.get())?)
    }

    /// Takes away a link, and says whether there was one.
    fn remove_link(&mut self, one: Square, other: Square) -> Result<bool> {
        Ok(self.edit()?.remove_link(one.get(), other.get()))
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        let (width, height) = (self.0.width(), self.0.height());
        Ok(if width * height > MOST_SHOWN {
            format!("<Board {width}x{height}>")
        } else if *self.0 == DynBoard::new(width, height)? {
            format!("Board({width}, {height})")
        } else {
            format!("Board.parse({})", PyString::new(py, &self.0.to_string()).repr()?)
        })
    }
}

impl Stored for Board {
    type Value = DynBoard;

    fn wrap(py: Python<'_>, board: DynBoard) -> PyResult<Bound<'_, Self>> {
        Self::of(py, board)
    }

    fn to_json(board: &Bound<Self>) -> PyResult<Text> {
        any_grid::to_json(board)
    }
}

stored_methods!(Board);
