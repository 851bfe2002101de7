//! Grids as Python's own rows of cells.

use crate::arguments::{abridged, collect, is_a_sequence, push, wrong_type};
use crate::errors::{Error, Result};
use crate::records::Object;
use gridtour::{Cell, DynBoard, Square};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};
use pyo3::{IntoPyObjectExt, intern};

/// The values that a caller has declared to stand for a blank and for a hole.
#[derive(Default)]
pub struct Marks<'py> {
    pub blank: Option<Object<'py>>,
    pub hole: Option<Object<'py>>,
}

/// An argument that is empty only if it is left out, since Python's `None` can be a mark.
pub struct Mark<'py>(pub Option<Object<'py>>);

impl<'py> FromPyObject<'_, 'py> for Mark<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(Some(value.to_owned())))
    }
}

impl Marks<'_> {
    pub fn is_empty(&self) -> bool {
        self.blank.is_none() && self.hole.is_none()
    }

    fn meaning(&self, value: &Object) -> Result<Option<Cell>> {
        let is_nan = |value: &Object| value.extract().is_ok_and(f64::is_nan);
        for (mark, cell) in [(&self.blank, Cell::Blank), (&self.hole, Cell::Hole)] {
            if let Some(mark) = mark
                && (value.eq(mark)? || is_nan(mark) && is_nan(value))
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }
}

pub fn read(grid: &Object, marks: &Marks) -> Result<DynBoard> {
    if grid.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected a grid; `Board.parse` reads text").into());
    }
    if !is_a_sequence(grid) {
        return Err(wrong_type("a board, or a list or an array of rows", grid).into());
    }
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (nth, row) in grid.try_iter()?.enumerate() {
        let mut row = row?;
        if !is_a_sequence(&row) {
            return Err(wrong_type(&format!("row {nth} to be a list of cells"), &row).into());
        }
        // Rows may be ranges or one row many times, so the crate checks the size before any is read.
        if nth == 0 || row.len()? != rows[0].len() {
            DynBoard::new(row.len()?.max(1), if nth == 0 { grid.len()? } else { 1 })?;
        }
        if let Some(to_list) = row.getattr_opt(intern!(grid.py(), "tolist"))? {
            row = to_list.call0()?;
        }
        let cells = row.try_iter()?.enumerate();
        let cells = cells.map(|(col, value)| Ok(read_cell(&value?, (nth, col), marks)?));
        push(&mut rows, collect(grid.py(), cells)?)?;
        if rows[nth].len() != rows[0].len() {
            break;
        }
    }
    Ok(DynBoard::from_grid(&rows)?)
}

pub fn read_cell(value: &Object, square: Square, marks: &Marks) -> Result<Cell> {
    if let Some(cell) = marks.meaning(value)? {
        return Ok(cell);
    }
    let word = value.cast::<PyString>().ok();
    if value.is_none() || word.is_some_and(|word| word == ".") {
        return Ok(Cell::Blank);
    }
    if word.is_some_and(|word| word == "#") {
        return Ok(Cell::Hole);
    }
    if let Some(number) = whole_number(value) {
        let too_large = || format!("the number at {square:?} is too far from zero");
        let number =
            number.extract().map_err(|_| Error::at(square, "number_too_large", &too_large()));
        return number.map(Cell::Number);
    }
    let message = format!(
        "{} at {square:?} is not a whole number, None or '#'; if it is a mark, declare it as the \
         `blank` or the `hole` of `Board.from_grid`",
        abridged(value)?
    );
    Err(Error::at(square, "unknown_mark", &message))
}

/// As an `int`. Python counts a `bool` as a number, but a grid of them is a mask. A float may be
/// whole, as those from `numpy.loadtxt` are.
fn whole_number<'py>(value: &Object<'py>) -> Option<Object<'py>> {
    if value.is_exact_instance_of::<PyInt>() {
        return Some(value.clone());
    }
    if value.extract::<bool>().is_ok() {
        return None;
    }
    value.call_method0("__int__").ok().filter(|number| value.eq(number).unwrap_or(false))
}

/// A cell on its way to Python.
pub struct Written(pub Cell);

impl<'py> IntoPyObject<'py> for Written {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self.0 {
            Cell::Blank => Ok(py.None().into_bound(py)),
            Cell::Hole => intern!(py, "#").into_bound_py_any(py),
            Cell::Number(number) => number.into_bound_py_any(py),
        }
    }
}
