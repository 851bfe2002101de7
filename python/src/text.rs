//! Text that may be too long for the memory, which is then a `MemoryError`.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::fmt::Display;
use std::io::{self, Write};

#[derive(Default)]
pub struct Text(Vec<u8>);

impl Text {
    pub fn of(value: impl Display) -> PyResult<Self> {
        let mut text = Self::default();
        write!(text, "{value}").map_err(|_| PyMemoryError::new_err(()))?;
        Ok(text)
    }
}

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'py> IntoPyObject<'py> for Text {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyString::from_bytes(py, &self.0)
    }
}
