//! `Hint`, and its parts as records.

use crate::arguments::Word;
use crate::records::{self, Object, record};
use crate::stored::stored_methods;
use gridtour::{Action, Claim, Grade, Square, Step};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// An action that every solution takes, with the steps that prove it.
#[pyclass(module = "gridtour", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Hint(pub gridtour::Hint);

#[pymethods]
impl Hint {
    /// What to do.
    #[getter]
    fn action<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        action(py, self.0.action)
    }

    /// The lowest grade whose rules give the action.
    #[getter]
    fn grade(&self) -> Word<Grade> {
        Word(self.0.grade)
    }

    /// Some of the squares that the last steps rest on.
    #[getter]
    fn because(&self) -> &[Square] {
        &self.0.because
    }

    /// The whole argument, in 1 to 12 steps.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.steps().iter().map(|each| step(py, each)).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Hint {}>", self.0)
    }
}

pub fn action(py: Python<'_>, action: Action) -> PyResult<Object<'_>> {
    match action {
        Action::Place { square, number, .. } => record(py, "Place", (square, number)),
        Action::Link { from, to, .. } => record(py, "Link", (from, to)),
        _ => Err(records::unknown(action)),
    }
}

fn step<'py>(py: Python<'py>, step: &Step) -> PyResult<Object<'py>> {
    let claims: PyResult<Vec<_>> = step.claims.iter().map(|&each| claim(py, each)).collect();
    let fields = (
        Word(step.rule),
        Word(step.scope),
        PyTuple::new(py, claims?)?,
        PyTuple::new(py, &step.squares)?,
        PyTuple::new(py, &step.numbers)?,
        PyTuple::new(py, &step.region)?,
        PyTuple::new(py, &step.dark)?,
        step.to_string(),
    );
    record(py, "Step", fields)
}

fn claim(py: Python<'_>, claim: Claim) -> PyResult<Object<'_>> {
    let (squares, number) = match claim {
        Claim::Holds { square, number, .. } | Claim::Lacks { square, number, .. } => {
            (vec![square], Some(number))
        }
        Claim::Linked { from, to, .. } | Claim::Unlinked { from, to, .. } => (vec![from, to], None),
        Claim::End { square, .. } | Claim::NotEnd { square, .. } => (vec![square], None),
        _ => return Err(records::unknown(claim)),
    };
    record(py, "Claim", (Word(claim), PyTuple::new(py, squares)?, number))
}

stored_methods!(Hint, gridtour::Hint);
