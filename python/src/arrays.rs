//! Grids as `NumPy` arrays. `NumPy` is imported only to make one, so it need not be installed.

use crate::arguments::collect;
use crate::errors::Result;
use crate::records::Object;
use gridtour::DynBoard;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyReadonlyArray2, PyUntypedArray};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

/// An array of integers as one of 32 or 64 bits, whose rows lie one after another. Only one of
/// another width or layout is copied. It is `None` for all else, which is read cell by cell.
pub fn integers<'py>(value: &Object<'py>) -> Result<Option<Bound<'py, PyUntypedArray>>> {
    let py = value.py();
    let Some(numpy) = numpy_if_imported(py)? else { return Ok(None) };
    let Ok(array) = value.cast::<PyUntypedArray>() else { return Ok(None) };
    let (&[height, width], kind @ (b'i' | b'u')) = (array.shape(), array.dtype().kind()) else {
        return Ok(None);
    };
    // The numbers under a mask are not the grid's.
    if value.hasattr(intern!(py, "mask"))? {
        return Ok(None);
    }
    // A view may be far larger than its data, so the crate checks the size before it is copied.
    if !array.is_c_contiguous() {
        DynBoard::new(width, height)?;
    }
    let dtype = format!("{}{}", char::from(kind), array.dtype().itemsize().max(4));
    let array = numpy.call_method1(intern!(py, "require"), (value, dtype, ["C", "A"]))?;
    Ok(Some(array.cast_into().map_err(PyErr::from)?))
}

/// Nothing can be an array until something has imported `NumPy`.
fn numpy_if_imported(py: Python<'_>) -> PyResult<Option<Object<'_>>> {
    static MODULES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let numpy = MODULES.import(py, "sys", "modules")?.get_item(intern!(py, "numpy"))?;
    Ok(numpy.filter(|numpy| !numpy.is_none()))
}

/// Evaluates `$body` with `$rows` as the rows of an array from [`integers`], in place.
macro_rules! with_rows {
    ($array:expr, |$rows:ident| $body:expr) => {
        with_rows!($array, $rows, $body, i64, i32, u32)
    };
    ($array:expr, $rows:ident, $body:expr, $($integer:ty),*) => {
        $(if let Ok(array) = crate::arrays::borrow::<$integer>($array) {
            let $rows = crate::arrays::rows(&array)?;
            $body
        } else)* {
            let array = crate::arrays::borrow::<u64>($array)?;
            let $rows = crate::arrays::rows(&array)?;
            $body
        }
    };
}

pub(crate) use with_rows;

pub fn borrow<'py, T: Element>(array: &Object<'py>) -> PyResult<PyReadonlyArray2<'py, T>> {
    Ok(array.cast::<PyArray2<T>>()?.try_readonly()?)
}

pub fn rows<'a, T: Element>(array: &'a PyReadonlyArray2<T>) -> PyResult<Vec<&'a [T]>> {
    collect(array.py(), array.as_slice()?.chunks(array.shape()[1].max(1)).map(Ok))
}

pub fn write(py: Python<'_>, numbers: Vec<i32>, width: usize) -> PyResult<Object<'_>> {
    // Without this, a missing NumPy would be a panic below.
    py.import("numpy")?;
    let height = numbers.len() / width;
    Ok(PyArray1::from_vec(py, numbers).reshape([height, width])?.into_any())
}
