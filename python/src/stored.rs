//! JSON, in the crate's own format. A pickle holds the same, so later releases open that too.

use crate::background;
use crate::text::Text;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A class that wraps one of the crate's stored types.
pub trait Stored: Sized {
    type Value: Serialize + DeserializeOwned + Send + 'static;

    fn wrap(py: Python<'_>, value: Self::Value) -> PyResult<Bound<'_, Self>>;

    fn to_json(object: &Bound<Self>) -> PyResult<Text>;
}

pub fn write(value: &impl Serialize) -> PyResult<Text> {
    let mut text = Text::default();
    serde_json::to_writer(&mut text, value).map_err(|_| PyMemoryError::new_err(()))?;
    Ok(text)
}

pub fn read<T: Stored>(py: Python<'_>, text: PyBackedStr) -> PyResult<Bound<'_, T>> {
    let value = background::run(py, text.len(), move || serde_json::from_str(&text))?;
    T::wrap(py, value.map_err(|error| PyValueError::new_err(error.to_string()))?)
}

/// Gives a class that is [`Stored`] its methods. One that is just a `$value` needs no `impl`.
macro_rules! stored_methods {
    ($class:ty, $value:ty) => {
        impl crate::stored::Stored for $class {
            type Value = $value;

            fn wrap(py: Python<'_>, value: $value) -> PyResult<Bound<'_, Self>> {
                Bound::new(py, Self(value))
            }

            fn to_json(object: &Bound<Self>) -> PyResult<crate::text::Text> {
                crate::stored::write(&object.get().0)
            }
        }

        stored_methods!($class);
    };
    ($class:ty) => {
        #[pymethods]
        impl $class {
            /// The value as JSON, which every later release opens.
            fn to_json(slf: &Bound<Self>) -> PyResult<crate::text::Text> {
                <Self as crate::stored::Stored>::to_json(slf)
            }

            /// Reads what `to_json` writes.
            #[classmethod]
            fn from_json<'py>(
                class: &Bound<'py, pyo3::types::PyType>,
                text: pyo3::pybacked::PyBackedStr,
            ) -> PyResult<Bound<'py, Self>> {
                crate::stored::read(class.py(), text)
            }

            fn __reduce__<'py>(
                slf: &Bound<'py, Self>,
            ) -> PyResult<(Bound<'py, PyAny>, (crate::text::Text,))> {
                Ok((slf.getattr("from_json")?, (Self::to_json(slf)?,)))
            }
        }
    };
}

pub(crate) use stored_methods;
