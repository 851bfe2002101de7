//! `Tour`.

use crate::any_grid;
use crate::arguments::Whole;
use crate::grid::Grid;
use crate::records;
use crate::stored::{Stored, stored_methods};
use crate::text::Text;
use gridtour::Square;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// A board with every square numbered in the order of its visit.
#[pyclass(module = "gridtour", extends = Grid, frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Tour(pub gridtour::Tour);

#[pymethods]
impl Tour {
    /// The squares in the order of their visit.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        records::afford_squares(self.0.square_count())?;
        records::list(py, self.0.squares())
    }

    /// The number of squares visited.
    #[getter]
    fn square_count(&self) -> usize {
        self.0.square_count()
    }

    /// The square that holds `number`, if one does.
    fn square_of(&self, number: Whole<i32>) -> Option<Square> {
        self.0.square_of(number.0)
    }

    /// The first square.
    #[getter]
    fn start(&self) -> Square {
        self.0.start()
    }

    /// The last square.
    #[getter]
    fn end(&self) -> Square {
        self.0.end()
    }

    /// Whether the piece can move from the last square to the first.
    #[getter]
    fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    /// The steps that the search had taken when it found this tour.
    #[getter]
    fn steps(&self) -> u64 {
        self.0.steps()
    }

    fn __repr__(&self) -> String {
        let Self(tour) = self;
        let (width, height, start, end) = (tour.width(), tour.height(), tour.start(), tour.end());
        let kind = if tour.is_closed() { "closed" } else { "open" };
        format!("<Tour {width}x{height}, {kind}, from {start:?} to {end:?}>")
    }
}

impl Stored for Tour {
    type Value = gridtour::Tour;

    fn wrap(py: Python<'_>, tour: gridtour::Tour) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, PyClassInitializer::from(Grid).add_subclass(Self(tour)))
    }

    fn to_json(tour: &Bound<Self>) -> PyResult<Text> {
        any_grid::to_json(tour)
    }
}

stored_methods!(Tour);
