//! `Piece`, which is the crate's `CustomPiece`.

use crate::arguments::{Each, Most, Pair, UNLIMITED, Whole, wrong_type};
use crate::errors::Result;
use crate::records::Object;
use crate::stored::stored_methods;
use gridtour::{CustomPiece, Offset, Piece as _};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

/// Anything that moves by fixed offsets.
#[pyclass(module = "gridtour", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Piece(pub CustomPiece);

#[pymethods]
impl Piece {
    #[new]
    fn new(offsets: Each<Pair<Whole<i32>>>) -> Self {
        Self(CustomPiece::new(offsets.0.into_iter().map(Pair::get)))
    }

    /// Leaps `a` squares one way and `b` the other, in every reflection.
    #[staticmethod]
    fn leaper(a: Whole<u16>, b: Whole<u16>) -> Self {
        Self(CustomPiece::leaper(a.0, b.0))
    }

    /// Reads what `str` writes, such as `knight+wazir`.
    #[staticmethod]
    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    /// The same piece, with moves that repeat an offset up to `reach` times.
    fn with_reach(&self, reach: Most) -> Self {
        Self(self.0.clone().with_reach(reach.0))
    }

    /// Each offset, as `(down, right)`.
    #[getter]
    fn offsets(&self) -> &[Offset] {
        self.0.offsets()
    }

    /// How many times one move may repeat `offset`.
    fn reach<'py>(&self, py: Python<'py>, offset: Pair<Whole<i32>>) -> PyResult<Object<'py>> {
        match self.0.reach(offset.get()) {
            usize::MAX => UNLIMITED.into_bound_py_any(py),
            reach => reach.into_bound_py_any(py),
        }
    }

    fn __or__(&self, other: &Self) -> Self {
        Self(self.0.clone().or(&other.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Piece.parse('{}')", self.0)
    }
}

stored_methods!(Piece, CustomPiece);

/// An argument that is a `Piece`, or the text of one.
pub struct AnyPiece(pub Py<Piece>);

impl AnyPiece {
    pub fn get(&self) -> &CustomPiece {
        &self.0.get().0
    }
}

impl FromPyObject<'_, '_> for AnyPiece {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(piece) = value.extract() {
            return Ok(Self(piece));
        }
        let text = value.extract().map_err(|_| wrong_type("a piece or its name", &value))?;
        Py::new(value.py(), Piece::parse(text)?).map(Self)
    }
}
