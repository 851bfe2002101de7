//! Whatever a caller gives as a grid.

use crate::arrays::{self, with_rows};
use crate::board::Board;
use crate::errors::Result;
use crate::records::Object;
use crate::route::Route;
use crate::rows::{self, Marks};
use crate::text::Text;
use crate::tour::Tour;
use crate::{background, stored};
use gridtour::{Cell, DynBoard};
use pyo3::prelude::*;
use std::sync::Arc;

/// Any grid, held so that another thread can read it.
pub enum AnyGrid {
    Board(Arc<DynBoard>),
    Tour(Py<Tour>),
    Route(Py<Route>),
}

/// Evaluates `$body` with `$grid` as the crate's own value in an [`AnyGrid`].
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            AnyGrid::Board(board) => {
                let $grid = &**board;
                $body
            }
            AnyGrid::Tour(tour) => {
                let $grid = &tour.get().0;
                $body
            }
            AnyGrid::Route(route) => {
                let $grid = &route.get().route;
                $body
            }
        }
    };
}

pub(crate) use with_grid;

impl AnyGrid {
    pub fn of(value: &Object) -> Result<Self> {
        Ok(if let Ok(board) = value.cast::<Board>() {
            Self::Board(board.try_borrow().map_err(PyErr::from)?.0.clone())
        } else if let Ok(tour) = value.cast::<Tour>() {
            Self::Tour(tour.clone().unbind())
        } else if let Ok(route) = value.cast::<Route>() {
            Self::Route(route.clone().unbind())
        } else if let Some(array) = arrays::integers(value)? {
            Self::Board(with_rows!(&array, |rows| DynBoard::from_grid(&rows))?.into())
        } else {
            Self::Board(rows::read(value, &Marks::default())?.into())
        })
    }

    pub fn into_board(self) -> Result<Arc<DynBoard>> {
        Ok(match self {
            Self::Board(board) => board,
            Self::Tour(tour) => DynBoard::from_grid(&tour.get().0)?.into(),
            Self::Route(route) => route.get().first_visits.clone(),
        })
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Board(board) => (board.width(), board.height()),
            Self::Tour(tour) => (tour.get().0.width(), tour.get().0.height()),
            Self::Route(route) => Self::Board(route.get().first_visits.clone()).size(),
        }
    }

    pub fn get(&self, square: gridtour::Square) -> Option<Cell> {
        match self {
            Self::Board(board) => board.get(square),
            Self::Tour(tour) => tour.get().0.get(square),
            Self::Route(route) => route.get().first_visits.get(square),
        }
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..).map_while(move |col| self.get((row, col)))
    }

    /// Runs a pass over the grid without the interpreter.
    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        job: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> PyResult<T> {
        let (width, height) = self.size();
        background::run(py, width * height, move || job(&self))
    }
}

impl FromPyObject<'_, '_> for AnyGrid {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self::of(&value)?)
    }
}

pub fn to_json(grid: &Object) -> PyResult<Text> {
    AnyGrid::of(grid)?.run(grid.py(), |grid| with_grid!(grid, |grid| stored::write(grid)))?
}
