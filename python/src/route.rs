//! `Route`.

use crate::any_grid;
use crate::errors::Error;
use crate::grid::Grid;
use crate::records;
use crate::stored::{Stored, stored_methods};
use crate::text::Text;
use gridtour::DynBoard;
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::sync::Arc;

/// A longest path or a shortest walk, with a proved bound on how good any other can be.
#[pyclass(module = "gridtour", extends = Grid, frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Route {
    pub route: gridtour::Route,
    /// The route as a grid, since the crate's route gives no single square.
    pub first_visits: Arc<DynBoard>,
}

#[pymethods]
impl Route {
    /// The squares in the order of their visits.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        records::afford_squares(self.route.squares().len())?;
        records::list(py, self.route.squares())
    }

    /// The squares that it leaves out.
    #[getter]
    fn missed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        records::afford_squares(self.route.missed().count())?;
        records::list(py, self.route.missed())
    }

    /// A proved bound on the number of visits.
    #[getter]
    fn bound(&self) -> usize {
        self.route.bound()
    }

    /// Whether it meets its bound.
    #[getter]
    fn is_best(&self) -> bool {
        self.route.is_best()
    }

    /// Whether it was asked to be closed.
    #[getter]
    fn is_closed(&self) -> bool {
        self.route.is_closed()
    }

    fn __repr__(&self) -> String {
        let (width, height) = (self.first_visits.width(), self.first_visits.height());
        let (visits, missed) = (self.route.squares().len(), self.route.missed().count());
        format!(
            "<Route {width}x{height}, visits={visits}, bound={}, missed={missed}>",
            self.bound()
        )
    }
}

impl Stored for Route {
    type Value = gridtour::Route;

    fn wrap(py: Python<'_>, route: gridtour::Route) -> PyResult<Bound<'_, Self>> {
        let first_visits = DynBoard::from_grid(&route).map_err(Error::from)?.into();
        Bound::new(py, PyClassInitializer::from(Grid).add_subclass(Self { route, first_visits }))
    }

    fn to_json(route: &Bound<Self>) -> PyResult<Text> {
        any_grid::to_json(route)
    }
}

stored_methods!(Route);
