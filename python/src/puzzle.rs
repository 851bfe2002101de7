//! `Puzzle`.

use crate::any_grid::AnyGrid;
use crate::arguments::{Seconds, Whole, Word};
use crate::board::Board;
use crate::errors::{Error, Result};
use crate::grid::Grid;
use crate::piece::AnyPiece;
use crate::records::Object;
use crate::search::{Question, Search};
use crate::setters::{Callback, Limits};
use crate::stored::{Stored, stored_methods};
use crate::text::Text;
use crate::tour::Tour;
use crate::watch::Watch;
use crate::{background, hint};
use gridtour::{DynBoard, Grade};
use pyo3::prelude::*;

/// A board with one solution and a known grade, and the question that it answers.
#[pyclass(module = "gridtour", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Puzzle(pub gridtour::Puzzle);

impl Puzzle {
    fn clues(&self) -> std::result::Result<DynBoard, Error> {
        Ok(DynBoard::from_grid(self.0.board())?)
    }
}

#[pymethods]
impl Puzzle {
    /// A new copy of what the player is given.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        Board::of(py, self.clues()?)
    }

    /// The board's only tour.
    #[getter]
    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Tour>> {
        Tour::wrap(py, self.0.solution().clone())
    }

    /// Which rules a person needs to finish it.
    #[getter]
    fn grade(&self) -> Word<Grade> {
        Word(self.0.grade())
    }

    /// The question to which the solution is the only answer.
    #[pyo3(signature = (*, max_steps=None, max_memory=None, timeout=None, watch=None))]
    fn search(
        slf: Py<Self>,
        max_steps: Option<Whole<u64>>,
        max_memory: Option<Whole<usize>>,
        timeout: Option<Seconds>,
        watch: Option<Callback>,
    ) -> Result<Search> {
        let board = AnyGrid::Board(slf.get().clues()?.into());
        Self::search_on(slf, board, max_steps, max_memory, timeout, watch)
    }

    /// The same question on a player's board.
    #[pyo3(signature = (board, *, max_steps=None, max_memory=None, timeout=None, watch=None))]
    fn search_on(
        slf: Py<Self>,
        board: AnyGrid,
        max_steps: Option<Whole<u64>>,
        max_memory: Option<Whole<usize>>,
        timeout: Option<Seconds>,
        watch: Option<Callback>,
    ) -> Result<Search> {
        let limits = Limits { max_steps, max_memory, timeout };
        Ok(Search { board: board.into_board()?, question: Question::OfPuzzle(slf), limits, watch })
    }

    /// The numbers and the links on a player's board that are not in the solution.
    fn mistakes<'py>(&self, py: Python<'py>, board: AnyGrid) -> PyResult<Vec<Object<'py>>> {
        let mistakes = self.0.mistakes(&*board.into_board()?);
        mistakes.into_iter().map(|action| hint::action(py, action)).collect()
    }

    /// The same board and solution as a puzzle for `piece`.
    fn with_piece(slf: Py<Self>, py: Python, piece: AnyPiece) -> Result<Self> {
        // It searches, so it may take long on a board of any size.
        let puzzle = background::run(py, usize::MAX, move || slf.get().0.with_piece(piece.get()))?;
        Watch::new(None).answer(puzzle).map(Self)
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        Grid::_repr_svg_(self.board(py)?.as_super())
    }

    fn __str__(&self) -> PyResult<Text> {
        Text::of(self.0.board())
    }

    fn __repr__(&self) -> String {
        let board = self.0.board();
        format!("<Puzzle {}x{}, {}>", board.width(), board.height(), self.0.grade())
    }
}

stored_methods!(Puzzle, gridtour::Puzzle);
