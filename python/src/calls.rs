//! The functions that need no search.

use crate::any_grid::{AnyGrid, with_grid};
use crate::arguments::{InOrder, Square, Whole};
use crate::arrays::{self, with_rows};
use crate::background;
use crate::errors::Result;
use crate::piece::AnyPiece;
use crate::records::{self, Object, record};
use gridtour::PathSummary;
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;

/// Checks that the numbers on `grid` are a tour by `piece` that begins at `start`.
#[pyfunction]
pub fn validate_path<'py>(
    grid: &Object<'py>,
    start: Square,
    piece: AnyPiece,
) -> Result<Object<'py>> {
    let (py, start) = (grid.py(), start.get());
    let summary = match arrays::integers(grid)? {
        Some(array) => validate_array(array, start, piece)?,
        None => AnyGrid::of(grid)?.run(py, move |grid| {
            with_grid!(grid, |grid| gridtour::validate_path(grid, start, piece.get()))
        })??,
    };
    Ok(record(py, "PathSummary", (summary.end(), summary.square_count(), summary.is_closed()))?)
}

fn validate_array(
    array: Bound<PyUntypedArray>,
    start: gridtour::Square,
    piece: AnyPiece,
) -> Result<PathSummary> {
    let (py, size, array) = (array.py(), array.len(), array.unbind());
    // The job may be on another thread, which needs the interpreter to borrow the array.
    background::run(py, size, move || {
        Python::attach(|py| {
            with_rows!(array.bind(py), |rows| {
                Ok(py.detach(|| gridtour::validate_path(&rows, start, piece.get()))?)
            })
        })
    })?
}

/// The squares that `piece` can move to from `square`.
#[pyfunction]
pub fn moves(
    py: Python<'_>,
    grid: AnyGrid,
    square: Square,
    piece: AnyPiece,
) -> PyResult<Bound<'_, PyList>> {
    with_grid!(&grid, |grid| records::list(py, gridtour::moves(grid, square.get(), piece.get())))
}

/// Reads squares such as `a1 b3 c1`.
#[pyfunction]
pub fn parse_moves(
    py: Python<'_>,
    text: PyBackedStr,
    width: Whole<usize>,
    height: Whole<usize>,
) -> Result<Bound<'_, PyList>> {
    let size = text.len();
    let squares =
        background::run(py, size, move || gridtour::parse_moves(&text, width.0, height.0));
    Ok(records::list(py, squares??.into_iter())?)
}

/// Writes squares as `a1 b3 c1`.
#[pyfunction]
pub fn format_moves(
    py: Python,
    squares: InOrder,
    width: Whole<usize>,
    height: Whole<usize>,
) -> Result<String> {
    let InOrder(squares) = squares;
    let size = squares.0.len();
    let write = move || gridtour::format_moves(squares.squares(), width.0, height.0);
    Ok(background::run(py, size, write)??)
}
