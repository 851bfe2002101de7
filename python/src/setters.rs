//! The keywords of a search. Each that is given is one call to the crate's setter of that name.

use crate::arguments::{Pair, Seconds, Square, Whole, Word, wrong_type};
use crate::records::{Object, word};
use gridtour::{Search, Strategy, Symmetry};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

/// The setters that choose the question, and how it is answered.
#[derive(Clone, IntoPyObject)]
pub struct Setters {
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub symmetric: Option<Vec<Word<Symmetry>>>,
    pub first_number: Option<Whole<i32>>,
    pub part: Option<Pair<Whole<usize>>>,
    pub seed: Option<Whole<u64>>,
    pub mixed: bool,
    pub strategy: Option<Word<Strategy>>,
}

impl Setters {
    pub fn apply(&self, mut search: Search) -> Search {
        if let Some(square) = self.start {
            search = search.start(square.get());
        }
        if let Some(square) = self.end {
            search = search.end(square.get());
        }
        search = if self.closed { search.closed() } else { search };
        for &Word(symmetry) in self.symmetric.iter().flatten() {
            search = search.symmetric(symmetry);
        }
        if let Some(Whole(number)) = self.first_number {
            search = search.first_number(number);
        }
        if let Some(Pair(Whole(index), Whole(of))) = self.part {
            search = search.part(index, of);
        }
        if let Some(Whole(seed)) = self.seed {
            search = search.seed(seed);
        }
        if let Some(Word(strategy)) = self.strategy {
            search = search.strategy(strategy);
        }
        if self.mixed { search.mixed() } else { search }
    }
}

/// The crate stores no strategy, so it has no words for them.
pub fn strategy(name: &str) -> PyResult<Word<Strategy>> {
    let strategies = [Strategy::Auto, Strategy::Warnsdorff, Strategy::Plain];
    strategies.into_iter().find(|strategy| word(strategy) == name).map(Word).ok_or_else(|| {
        let known = strategies.map(word).join(", ");
        PyValueError::new_err(format!("unknown strategy {name:?}, expected one of {known}"))
    })
}

#[derive(Clone, Copy, IntoPyObject)]
pub struct Limits {
    pub max_steps: Option<Whole<u64>>,
    pub max_memory: Option<Whole<usize>>,
    pub timeout: Option<Seconds>,
}

impl Limits {
    pub fn apply(self, mut search: Search) -> Search {
        if let Some(Whole(steps)) = self.max_steps {
            search = search.max_steps(steps);
        }
        if let Some(Whole(bytes)) = self.max_memory {
            search = search.max_memory(bytes);
        }
        if let Some(seconds) = self.timeout {
            search = search.timeout(seconds.get());
        }
        search
    }
}

/// The argument for `watch`.
pub struct Callback(pub Py<PyAny>);

impl FromPyObject<'_, '_> for Callback {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if !value.is_callable() {
            return Err(wrong_type("a function that takes a `Progress`", &value));
        }
        Ok(Self(value.to_owned().unbind()))
    }
}

/// Adds to `keywords` those of `all` that were given.
pub fn add_given(keywords: &Bound<PyDict>, all: &Bound<PyDict>) -> PyResult<()> {
    let is_given = |value: &Object| !value.is_none() && !value.is(PyBool::new(all.py(), false));
    let mut given = all.iter().filter(|(_, value)| is_given(value));
    given.try_for_each(|(name, value)| keywords.set_item(name, value))
}
