//! Arguments, read so that a wrong one is a `TypeError` or a `ValueError`.
//!
//! `PyO3`'s own integers raise `OverflowError`, and its `Vec` trusts a length that may be too large
//! to allocate.

use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFrozenSet, PySequence, PySet, PyString};
use serde::de::{DeserializeOwned, value::StrDeserializer};
use std::time::Duration;

/// An integer that must fit a `T`.
#[derive(Clone, Copy, IntoPyObject)]
pub struct Whole<T>(pub T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match value.extract::<T>().map_err(Into::<PyErr>::into) {
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
                Err(PyValueError::new_err(format!("{} is out of range here", value.str()?)))
            }
            result => result.map(Self),
        }
    }
}

/// Two values in order: a tuple, a list or a row of an array.
#[derive(Clone, Copy)]
pub struct Pair<T>(pub T, pub T);

pub type Square = Pair<Whole<usize>>;

impl<T> Pair<Whole<T>> {
    pub fn get(self) -> (T, T) {
        (self.0.0, self.1.0)
    }
}

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Pair<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !is_a_sequence(&value) || value.len()? != 2 {
            return Err(wrong_type("a pair", &value));
        }
        let item = |index| value.get_item(index)?.extract().map_err(Into::into);
        Ok(Self(item(0)?, item(1)?))
    }
}

/// A count, or the word that the JSON has for no limit.
pub struct Most(pub usize);

pub const UNLIMITED: &str = "unlimited";

impl FromPyObject<'_, '_> for Most {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match value.cast::<PyString>() {
            Ok(word) if word == UNLIMITED => Ok(Self(usize::MAX)),
            Ok(_) => Err(wrong_type("a number or 'unlimited'", &value)),
            Err(_) => value.extract().map(|Whole(most)| Self(most)),
        }
    }
}

/// A time in seconds, which is not negative. One that is too long to measure never comes.
#[derive(Clone, Copy, IntoPyObject)]
pub struct Seconds(f64);

impl Seconds {
    pub fn get(self) -> Duration {
        Duration::try_from_secs_f64(self.0.abs()).unwrap_or(Duration::MAX)
    }
}

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match value.extract()? {
            Whole(seconds @ 0.0..) => Ok(Self(seconds)),
            Whole(other) => Err(PyValueError::new_err(format!("{other} seconds is not a time"))),
        }
    }
}

/// A variant of one of the crate's enums, by the word that the JSON has for it.
#[derive(Clone, Copy)]
pub struct Word<T>(pub T);

impl<T: DeserializeOwned> FromPyObject<'_, '_> for Word<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let word = StrDeserializer::<serde::de::value::Error>::new(value.extract()?);
        T::deserialize(word).map(Self).map_err(|error| PyValueError::new_err(error.to_string()))
    }
}

/// The items of any iterable. A string is one item.
#[derive(Clone)]
pub struct Each<T>(pub Vec<T>);

impl<T> Each<T> {
    pub const NONE: Self = Self(Vec::new());
}

impl Each<Square> {
    pub fn squares(self) -> impl Iterator<Item = gridtour::Square> {
        self.0.into_iter().map(Square::get)
    }
}

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Each<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let read = |item: &Bound<'py, PyAny>| item.extract().map_err(Into::into);
        if value.is_instance_of::<PyString>() {
            return Ok(Self(vec![read(&value)?]));
        }
        collect(value.py(), value.try_iter()?.map(|item| read(&item?))).map(Self)
    }
}

/// Squares whose order matters, so that a set will not do.
pub struct InOrder(pub Each<Square>);

impl FromPyObject<'_, '_> for InOrder {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
            return Err(wrong_type("squares in order", &value));
        }
        value.extract().map(Self)
    }
}

/// The items between two looks for Ctrl-C, in a loop that holds the interpreter.
const ITEMS_A_LOOK: usize = 1 << 12;

/// Heeds Ctrl-C at the first item of a loop, and now and then after it.
pub fn heed_signals(py: Python, nth: usize) -> PyResult<()> {
    if nth.is_multiple_of(ITEMS_A_LOOK) { py.check_signals() } else { Ok(()) }
}

/// Collects items that may be too many for the memory, or have no end.
pub fn collect<T>(py: Python, items: impl Iterator<Item = PyResult<T>>) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    for item in items {
        heed_signals(py, list.len())?;
        push(&mut list, item?)?;
    }
    Ok(list)
}

pub fn push<T>(list: &mut Vec<T>, item: T) -> PyResult<()> {
    list.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
    list.push(item);
    Ok(())
}

/// Whether it is a sequence or an array. The items of text are not the ones that a caller means.
pub fn is_a_sequence(value: &Bound<PyAny>) -> bool {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let is_an_array = || value.hasattr("tolist").unwrap_or(false) && value.len().is_ok();
    !is_text && (value.cast::<PySequence>().is_ok() || is_an_array())
}

pub fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    match abridged(value) {
        Ok(found) => PyTypeError::new_err(format!("expected {expected}, not {found}")),
        Err(error) => error,
    }
}

/// A `repr` that is short enough for a message.
pub fn abridged(value: &Bound<PyAny>) -> PyResult<String> {
    value.py().import("reprlib")?.call_method1("repr", (value,))?.extract()
}
