//! The crate's errors, as the exceptions of `gridtour/_errors.py`. Each has the crate's message,
//! the name of its variant as its `kind`, and the variant's fields as its `evidence`.

use crate::records::{self, word};
use gridtour::{InputError, Limit, ParseError, PathError, Progress, Reason, Square};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use std::fmt::Display;

pub type Result<T> = std::result::Result<T, Error>;

/// An exception, into which `?` can turn the crate's errors.
pub struct Error(PyErr);

type Evidence<'py> = PyResult<Bound<'py, PyDict>>;

/// The fields of the variant that `$value` is, as a dictionary. `field = value` converts one.
macro_rules! evidence {
    ($py:expr, $value:expr, $enum:ident:
        $($variant:ident { $($field:ident $(= $converted:expr)?),* },)*
    ) => {{
        let fields = PyDict::new($py);
        match $value {
            $($enum::$variant { $($field,)* .. } => {$(
                $(let $field = $converted;)?
                fields.set_item(stringify!($field), $field)?;
            )*})*
            _ => {}
        }
        Ok(fields)
    }};
}

fn of_reason<'py>(py: Python<'py>, reason: &Reason) -> Evidence<'py> {
    let inner = |reason: &Reason| Error::impossible(reason, reason).0;
    evidence!(py, reason, Reason:
        Exhausted { steps },
        ColourCount { light, dark, colouring = word(colouring) },
        WrongColour { square, number, light, dark, colouring = word(colouring), clash },
        CutOff { square, from },
        NoWayBack { square },
        TooFewMoves { squares, needed, available, colouring = colouring.map(word) },
        Bottleneck { square, colouring = colouring.map(word) },
        DeadEnds { rooms, free_ends },
        Separated { squares, colouring = colouring.map(word) },
        TooFar { from, to, moves, may_be_waypoints, closes },
        Crossing { earlier, later },
        AfterOpening { reason = inner(reason) },
        SameEnds { square, is_closed },
        LinkedEnds { start, end },
        UnplayableLink { link },
        TooManyLinks { square, links, moves },
        LinkedLoop { squares, is_whole },
        WaypointOnHole { square },
        WaypointClash { square, number, clash },
        FixedSquares { symmetry = word(symmetry), squares },
        NoMiddle { symmetry = word(symmetry), fixed },
        EndsNotSwapped { symmetry = word(symmetry), square, image },
        ShiftColour { symmetry = word(symmetry), moves, square, image, colouring = word(colouring) },
        EmptyPart { index, of },
    )
}

fn of_path_error<'py>(py: Python<'py>, error: &PathError) -> Evidence<'py> {
    evidence!(py, error, PathError:
        Blank { square, is_spare, may_be_a_hole },
        WrongStart { lowest },
        Duplicate { number, first, second },
        Missing { number },
        IllegalMove { from, to, number },
        Wall { from, to, number, wall },
        BrokenLink { link },
        MissedWaypoint { square, nth, of },
    )
}

fn of_input_error<'py>(py: Python<'py>, error: &InputError) -> Evidence<'py> {
    evidence!(py, error, InputError:
        Ragged { row, expected, found },
        TooLarge { width, height },
        TooManyMoves { moves },
        WrongSize { expected, found },
        OffBoard { square, width, height },
        SameSquare { square },
        RepeatedWaypoint { square },
        LoneWaypoint { square },
        OnHole { square },
        NumberTooLarge { square },
        FirstNumberTooLarge { first, squares },
        NumberOutOfRange { number, square, first, last },
        RepeatedNumber { number, first, second },
        ConflictingNumbers { square, first, second },
        NumberedCycle { square, question },
        RouteWithClue { question, clue, square },
        NotAStrip { question, feature, square },
        NoSuchSymmetry { symmetry = word(symmetry), cause },
        BrokenSymmetry { symmetry = word(symmetry), feature, square, image },
        RefusedSetter { setter, question },
        NoSuchPart { index, of },
        SeveralSolutions { square },
        WrongPiece { from, to },
        UnmetRecipe { grade = word(grade), attempts, demand, cause, square, nearest },
    )
}

impl Error {
    fn new(
        class: &str,
        message: &dyn Display,
        kind: &str,
        evidence: impl for<'py> FnOnce(Python<'py>) -> Evidence<'py>,
    ) -> Self {
        let exception = Python::attach(|py| {
            let fields = (message.to_string(), kind, evidence(py)?);
            py.import("gridtour._errors")?.call_method1(class, fields).map(PyErr::from_value)
        });
        Self(exception.unwrap_or_else(|failure| failure))
    }

    /// Bad input on one square, which the crate never sees.
    pub fn at(square: Square, kind: &str, message: &str) -> Self {
        Self::new("InputError", &message, kind, |py| [("square", square)].into_py_dict(py))
    }

    pub fn impossible(message: &dyn Display, reason: &Reason) -> Self {
        Self::new("Impossible", message, &word(reason), |py| of_reason(py, reason))
    }

    pub fn limit(limit: Limit, last: Progress) -> Self {
        Self::new("Limit", &limit, &word(limit), |py| {
            [("progress", records::progress(py, last)?)].into_py_dict(py)
        })
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        if error == InputError::OutOfMemory {
            return Self(PyMemoryError::new_err(error.to_string()));
        }
        Self::new("InputError", &error, &word(&error), |py| of_input_error(py, &error))
    }
}

impl From<PathError> for Error {
    fn from(error: PathError) -> Self {
        if let PathError::Input(error) = error {
            return error.into();
        }
        Self::new("PathError", &error, &word(&error), |py| of_path_error(py, &error))
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::new("ParseError", &error, &word(error.kind()), |py| {
            [("line", error.line()), ("column", error.column())].into_py_dict(py)
        })
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}
