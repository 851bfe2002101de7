//! Answers that are plain data: words, lists, counts, and the classes of `gridtour/_records.py`.

use crate::arguments::{Pair, Word, heed_signals};
use gridtour::{Count, Progress};
use heck::ToSnakeCase;
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyMemoryError, PyNotImplementedError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};
use std::convert::Infallible;
use std::fmt::Debug;

pub type Object<'py> = Bound<'py, PyAny>;

/// Makes an instance of one of the classes that are written in Python.
pub fn record<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("gridtour._records").map(Bound::unbind))?;
    module.bind(py).call_method1(class, fields)
}

/// The name of an enum's variant as Python spells it, such as `half_turn`.
pub fn word(variant: impl Debug) -> String {
    format!("{variant:?}").split([' ', '(']).next().unwrap_or_default().to_snake_case()
}

/// For a variant that the crate has gained, and this package has not.
pub fn unknown(variant: impl Debug) -> PyErr {
    PyNotImplementedError::new_err(word(variant))
}

impl<'py, T: Debug> IntoPyObject<'py> for Word<T> {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Infallible> {
        word(self.0).into_pyobject(py)
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Pair<T> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (self.0, self.1).into_pyobject(py)
    }
}

/// A list that may have an item for each square, and so take a while.
pub fn list<'py>(
    py: Python<'py>,
    items: impl Iterator<Item = impl IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for (nth, item) in items.enumerate() {
        heed_signals(py, nth)?;
        list.append(item)?;
    }
    Ok(list)
}

/// Refuses a list of so many squares if there is plainly no memory for it. The crate and `PyO3` would
/// not give an error if it ran out part way.
pub fn afford_squares(count: usize) -> PyResult<()> {
    // A tuple, its two integers and its place in the list.
    const BYTES_A_SQUARE: usize = 144;
    let mut trial = Vec::<[u8; BYTES_A_SQUARE]>::new();
    let outcome = trial.try_reserve_exact(count).map_err(|_| PyMemoryError::new_err(()));
    // The compiler may leave out an allocation that nothing uses.
    std::hint::black_box(trial);
    outcome
}

pub fn count(py: Python<'_>, count: Count) -> PyResult<Object<'_>> {
    let bytes = PyBytes::new(py, &count.to_bytes_le());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

pub fn progress(py: Python<'_>, progress: Progress) -> PyResult<Object<'_>> {
    let Progress { steps, swept, total, states, bytes, best, bound, .. } = progress;
    record(py, "Progress", (steps, swept, total, states, bytes, best, bound))
}
