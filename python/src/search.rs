//! `Search`, which keeps its arguments and makes the crate's search anew for each question.

use crate::any_grid::AnyGrid;
use crate::arguments::{Each, Pair, Seconds, Square, Whole, Word};
use crate::board::Board;
use crate::errors::Result;
use crate::hint::Hint;
use crate::listing::{self, Listing};
use crate::piece::AnyPiece;
use crate::puzzle::Puzzle;
use crate::recipe::Recipe;
use crate::records::{self, Object, record};
use crate::route::Route;
use crate::setters::{self, Callback, Limits, Setters};
use crate::stored::Stored;
use crate::tour::Tour;
use crate::watch::Watch;
use gridtour::{DynBoard, Grade, Symmetry, TourError, Uniqueness};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use pyo3::{PyTraverseError, PyVisit};
use std::sync::Arc;

/// A question about the tours of one board by one piece.
#[pyclass(module = "gridtour", frozen)]
pub struct Search {
    pub board: Arc<DynBoard>,
    pub question: Question,
    pub limits: Limits,
    pub watch: Option<Callback>,
}

pub enum Question {
    Stated(AnyPiece, Box<Setters>),
    /// A puzzle holds its own piece and setters.
    OfPuzzle(Py<Puzzle>),
}

/// A function with its arguments and its keywords.
type Call<'py> = (Object<'py>, Bound<'py, PyTuple>, Bound<'py, PyDict>);

impl Search {
    /// Puts a question without the interpreter.
    fn begin<T: Send>(
        &self,
        py: Python,
        put: impl FnOnce(&gridtour::Search) -> T + Send,
    ) -> (T, Arc<Watch>) {
        let watch = Watch::new(self.watch.as_ref().map(|watch| watch.0.clone_ref(py)));
        let answer = py.detach(|| {
            let search = match &self.question {
                Question::Stated(piece, setters) => {
                    setters.apply(gridtour::Search::new(&*self.board, piece.get()))
                }
                Question::OfPuzzle(puzzle) => puzzle.get().0.search_on(&self.board),
            };
            put(&watch.over(self.limits.apply(search)))
        });
        (answer, watch)
    }

    fn ask<T: Send, E: Into<TourError> + Send>(
        &self,
        py: Python,
        put: impl FnOnce(&gridtour::Search) -> std::result::Result<T, E> + Send,
    ) -> Result<T> {
        let (answer, watch) = self.begin(py, put);
        watch.finish(py, answer.map_err(Into::into))
    }

    fn list<I: listing::Items, E: Into<TourError> + Send>(
        &self,
        py: Python,
        put: impl FnOnce(&gridtour::Search) -> std::result::Result<I, E> + Send,
    ) -> Result<Listing> {
        let (items, watch) = self.begin(py, put);
        Ok(Listing::new(watch.answer(items.map_err(Into::into))?, watch))
    }

    /// The call that makes this search again.
    fn call<'py>(&self, py: Python<'py>) -> PyResult<Call<'py>> {
        let (board, keywords) = (Board::of(py, self.board.clone())?, PyDict::new(py));
        let (function, arguments) = match &self.question {
            Question::Stated(piece, stated) => {
                setters::add_given(&keywords, &Setters::clone(stated).into_pyobject(py)?)?;
                (py.get_type::<Self>().into_any(), (board, &piece.0).into_pyobject(py)?)
            }
            Question::OfPuzzle(puzzle) => {
                (py.get_type::<Puzzle>().getattr("search_on")?, (puzzle, board).into_pyobject(py)?)
            }
        };
        setters::add_given(&keywords, &self.limits.into_pyobject(py)?)?;
        if let Some(Callback(watch)) = &self.watch {
            keywords.set_item("watch", watch)?;
        }
        Ok((function, arguments, keywords))
    }
}

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (
        grid, piece, *, start=None, end=None, closed=false, symmetric=None, first_number=None,
        part=None, seed=None, mixed=false, strategy=None, max_steps=None, max_memory=None,
        timeout=None, watch=None,
    ))]
    fn new(
        grid: AnyGrid,
        piece: AnyPiece,
        start: Option<Square>,
        end: Option<Square>,
        closed: bool,
        symmetric: Option<Each<Word<Symmetry>>>,
        first_number: Option<Whole<i32>>,
        part: Option<Pair<Whole<usize>>>,
        seed: Option<Whole<u64>>,
        mixed: bool,
        strategy: Option<&str>,
        max_steps: Option<Whole<u64>>,
        max_memory: Option<Whole<usize>>,
        timeout: Option<Seconds>,
        watch: Option<Callback>,
    ) -> Result<Self> {
        let symmetric = symmetric.map(|Each(symmetries)| symmetries);
        let strategy = strategy.map(setters::strategy).transpose()?;
        let setters =
            Setters { start, end, closed, symmetric, first_number, part, seed, mixed, strategy };
        Ok(Self {
            board: grid.into_board()?,
            question: Question::Stated(piece, setters.into()),
            limits: Limits { max_steps, max_memory, timeout },
            watch,
        })
    }

    /// The same search with some keywords changed.
    #[pyo3(signature = (**changes))]
    fn replace<'py>(
        &self,
        py: Python<'py>,
        changes: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (function, arguments, keywords) = self.call(py)?;
        changes.map(|changes| keywords.update(changes.as_mapping())).transpose()?;
        function.call(arguments, Some(&keywords))
    }

    fn __eq__(&self, py: Python, other: &Self) -> PyResult<bool> {
        self.call(py)?.into_pyobject(py)?.eq(other.call(py)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let (function, arguments, keywords) = self.call(py)?;
        Ok((
            py.import("functools")?.call_method("partial", (function,), Some(&keywords))?,
            arguments,
        ))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (function, arguments, keywords) = self.call(py)?;
        let arguments = arguments.iter().map(|argument| format!("{argument:?}"));
        let keywords = keywords.iter().map(|(name, value)| format!("{name}={value:?}"));
        let all: Vec<_> = arguments.chain(keywords).collect();
        Ok(format!("{}({})", function.getattr("__qualname__")?, all.join(", ")))
    }

    fn __traverse__(&self, visit: PyVisit) -> std::result::Result<(), PyTraverseError> {
        visit.call(self.watch.as_ref().map(|watch| &watch.0))
    }
}

/// The questions.
#[pymethods]
impl Search {
    /// Finds one tour.
    fn find<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Tour>> {
        Tour::wrap(py, self.ask(py, gridtour::Search::find)?)
    }

    /// Lists every tour once, lazily.
    fn tours(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::tours)
    }

    /// Lists every cycle once, lazily.
    fn cycles(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::cycles)
    }

    /// Draws tours without end, each with exactly the same chance.
    fn samples(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::samples)
    }

    /// Traces a backtracking search for the first tour, lazily.
    fn events(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::events)
    }

    /// Counts the tours, each with its start and its direction.
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        records::count(py, self.ask(py, gridtour::Search::count)?)
    }

    /// Counts the closed tours, with no start and no direction.
    fn count_cycles<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        records::count(py, self.ask(py, gridtour::Search::count_cycles)?)
    }

    /// Counts the tours up to turns, mirrors and direction.
    fn count_classes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        records::count(py, self.ask(py, gridtour::Search::count_classes)?)
    }

    /// Counts the cycles up to turns and mirrors.
    fn count_cycle_classes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        records::count(py, self.ask(py, gridtour::Search::count_cycle_classes)?)
    }

    /// The count for the board's width at each height from 1, lazily.
    fn counts_by_height(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::counts_by_height)
    }

    /// The count of cycles for the board's width at each height from 1, lazily.
    fn cycle_counts_by_height(&self, py: Python) -> Result<Listing> {
        self.list(py, gridtour::Search::cycle_counts_by_height)
    }

    /// Finds a path that visits as many squares as it can, each once.
    fn longest<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Route>> {
        Route::wrap(py, self.ask(py, gridtour::Search::longest)?)
    }

    /// Finds a walk that visits every square that it can, in as few visits as it can.
    fn walk<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Route>> {
        Route::wrap(py, self.ask(py, gridtour::Search::walk)?)
    }

    /// Gives a puzzle's only solution, or two of several.
    fn uniqueness<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (solution, other) = match self.ask(py, gridtour::Search::uniqueness)? {
            Uniqueness::Unique(solution) => (solution, None),
            Uniqueness::Ambiguous(solution, other) => (solution, Some(Tour::wrap(py, other)?)),
            other => return Err(records::unknown(other)),
        };
        record(py, "Uniqueness", (Tour::wrap(py, solution)?, other))
    }

    /// Makes a puzzle with exactly one solution.
    #[pyo3(signature = (recipe, *, solution=None, clue_squares=None))]
    fn generate(
        &self,
        py: Python,
        recipe: &Recipe,
        solution: Option<&Tour>,
        clue_squares: Option<Each<Square>>,
    ) -> Result<Puzzle> {
        let generate = |search: &gridtour::Search| {
            let mut design = search.design(recipe.0);
            if let Some(Tour(solution)) = solution {
                design = design.solution(solution);
            }
            if let Some(squares) = clue_squares {
                design = design.clue_squares(squares.squares());
            }
            design.generate()
        };
        self.ask(py, generate).map(Puzzle)
    }

    /// Makes a minimal puzzle, from which no added number can go.
    fn puzzle<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        Board::of(py, self.ask(py, gridtour::Search::puzzle)?)
    }

    /// Grades a board that has exactly one solution, and keeps it with its question.
    fn to_puzzle(&self, py: Python) -> Result<Puzzle> {
        self.ask(py, gridtour::Search::to_puzzle).map(Puzzle)
    }

    /// Says which rules a person needs to finish the puzzle.
    fn grade(&self, py: Python) -> Result<Word<Grade>> {
        self.ask(py, gridtour::Search::grade).map(Word)
    }

    /// A figure that is higher where people find a puzzle harder.
    fn rating(&self, py: Python) -> Result<u32> {
        self.ask(py, gridtour::Search::rating)
    }

    /// Gives the next action, with its argument.
    fn hint(&self, py: Python) -> Result<Option<Hint>> {
        Ok(self.ask(py, gridtour::Search::hint)?.map(Hint))
    }

    /// Gives the hint for one square.
    fn hint_at(&self, py: Python, square: Square) -> Result<Option<Hint>> {
        Ok(self.ask(py, |search| search.hint_at(square.get()))?.map(Hint))
    }

    /// Lists what a player can see is wrong with a half-finished board.
    fn conflicts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let list = PyList::empty(py);
        for conflict in self.ask(py, gridtour::Search::conflicts)? {
            let squares = PyTuple::new(py, conflict.squares())?;
            list.append(record(
                py,
                "Conflict",
                (Word(conflict.kind()), squares, conflict.to_string()),
            )?)?;
        }
        Ok(list)
    }
}
