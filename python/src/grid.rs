//! `Grid`, which has the methods that a board, a tour and a route share.

use crate::any_grid::{AnyGrid, with_grid};
use crate::arguments::{Square, Whole, collect};
use crate::arrays;
use crate::errors::{Error, Result};
use crate::records::{self, Object, record};
use crate::rows::Written;
use crate::text::Text;
use gridtour::{Cell, Svg};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// A notebook draws no grid with more squares, since its picture would take megabytes.
const MOST_DRAWN: usize = 1 << 14;
/// It leaves out the numbers past this many squares a side, where they are too small to read.
const MOST_NUMBERED: usize = 30;

/// What a board, a tour and a route have in common.
#[pyclass(module = "gridtour", subclass, frozen, mapping)]
pub struct Grid;

#[pymethods]
impl Grid {
    /// The number of columns.
    #[getter]
    fn width(slf: &Bound<Self>) -> Result<usize> {
        Ok(AnyGrid::of(slf)?.size().0)
    }

    /// The number of rows.
    #[getter]
    fn height(slf: &Bound<Self>) -> Result<usize> {
        Ok(AnyGrid::of(slf)?.size().1)
    }

    fn __getitem__(slf: &Bound<Self>, square: Square) -> Result<Written> {
        let (grid, square) = (AnyGrid::of(slf)?, square.get());
        let cell = grid.get(square).ok_or_else(|| {
            let (width, height) = grid.size();
            let message = format!("{square:?} is off a board {width} wide and {height} high");
            Error::at(square, "off_board", &message)
        })?;
        Ok(Written(cell))
    }

    /// The rows, with `None` for a blank and `"#"` for a hole.
    fn tolist<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyList>> {
        let (py, grid) = (slf.py(), AnyGrid::of(slf)?);
        let list = PyList::empty(py);
        for row in 0..grid.size().1 {
            list.append(records::list(py, grid.row(row).map(Written))?)?;
        }
        Ok(list)
    }

    /// The numbers as an array, with these for a blank and for a hole.
    #[pyo3(signature = (*, blank=Whole(0), hole=Whole(-1)))]
    #[pyo3(text_signature = "($self, *, blank=0, hole=-1)")]
    fn to_numpy<'py>(
        slf: &Bound<'py, Self>,
        blank: Whole<i32>,
        hole: Whole<i32>,
    ) -> PyResult<Object<'py>> {
        let (py, grid) = (slf.py(), AnyGrid::of(slf)?);
        let (width, height) = grid.size();
        let cells = || (0..height).flat_map(|row| grid.row(row));
        for (name, cell, Whole(mark)) in [("blank", Cell::Blank, blank), ("hole", Cell::Hole, hole)]
        {
            let holds = |wanted| py.detach(|| cells().any(|cell| cell == wanted));
            if holds(cell) && holds(Cell::Number(mark)) {
                let message = format!("{mark} is on the grid; give `to_numpy` another `{name}`");
                return Err(PyValueError::new_err(message));
            }
        }
        let numbers = cells().map(|cell| match cell {
            Cell::Blank => Ok(blank.0),
            Cell::Hole => Ok(hole.0),
            Cell::Number(number) => Ok(number),
        });
        arrays::write(py, collect(py, numbers)?, width)
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        slf: &Bound<'py, Self>,
        dtype: Option<Object<'py>>,
        copy: Option<bool>,
    ) -> PyResult<Object<'py>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("a grid becomes an array only by a copy"));
        }
        let array = slf.call_method0("to_numpy")?;
        slf.py().import("numpy")?.call_method1("asarray", (array, dtype))
    }

    /// A picture, as SVG text that draws itself in a notebook.
    #[pyo3(signature = (*, closed=false, numbers=true, hex=false, print=false, clues=None))]
    fn to_svg<'py>(
        slf: &Bound<'py, Self>,
        closed: bool,
        numbers: bool,
        hex: bool,
        print: bool,
        clues: Option<AnyGrid>,
    ) -> Result<Object<'py>> {
        let clues = clues.map(AnyGrid::into_board).transpose()?;
        let text = AnyGrid::of(slf)?.run(slf.py(), move |grid| {
            with_grid!(grid, |grid| Svg::new(grid)).map(|mut svg| {
                svg = svg.numbers(numbers);
                svg = if closed { svg.closed() } else { svg };
                svg = if hex { svg.hex() } else { svg };
                svg = if print { svg.print() } else { svg };
                Text::of(match clues {
                    Some(clues) => svg.clues(&clues),
                    None => svg,
                })
            })
        })??;
        Ok(record(slf.py(), "Svg", (text?,))?)
    }

    pub fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> Result<Option<Object<'py>>> {
        let grid = AnyGrid::of(slf)?;
        let (width, height) = grid.size();
        let closed = matches!(grid, AnyGrid::Tour(tour) if tour.get().0.is_closed());
        let draw =
            || Self::to_svg(slf, closed, width.max(height) <= MOST_NUMBERED, false, false, None);
        (width * height <= MOST_DRAWN).then(draw).transpose()
    }

    fn __str__(slf: &Bound<Self>) -> PyResult<Text> {
        AnyGrid::of(slf)?.run(slf.py(), |grid| with_grid!(grid, |grid| Text::of(grid)))?
    }
}
