//! The watcher of every search. It heeds Ctrl-C, and passes the progress on to the caller.

use crate::errors::{Error, Result};
use crate::records;
use gridtour::{Progress, TourError};
use pyo3::exceptions::PyStopIteration;
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The time between two looks at Python. Each may wait 5 ms for a busy thread to give way.
pub const LOOK_INTERVAL: Duration = Duration::from_millis(100);

pub struct Watch {
    pub callback: Option<Py<PyAny>>,
    state: Mutex<State>,
}

struct State {
    progress: Progress,
    next_look: Instant,
    is_stopped: bool,
    /// What stopped the search, unless that was `StopIteration`.
    exception: Option<PyErr>,
}

impl Watch {
    pub fn new(callback: Option<Py<PyAny>>) -> Arc<Self> {
        // A callback hears of the outset. Without one, a short search never looks at Python.
        let wait = if callback.is_some() { Duration::ZERO } else { LOOK_INTERVAL };
        let next_look = Instant::now() + wait;
        let state =
            State { progress: Progress::default(), next_look, is_stopped: false, exception: None };
        Arc::new(Self { callback, state: Mutex::new(state) })
    }

    pub fn over(self: &Arc<Self>, search: gridtour::Search) -> gridtour::Search {
        let watch = self.clone();
        search.watch(move |progress| watch.poll(progress))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn poll(&self, progress: Progress) -> ControlFlow<()> {
        let mut state = self.state();
        state.progress = progress;
        if Instant::now() >= state.next_look {
            drop(state);
            // An interpreter that is shutting down cannot be asked, and wants no answer.
            Python::try_attach(|py| self.look(py))
                .unwrap_or_else(|| self.state().is_stopped = true);
            state = self.state();
        }
        if state.is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Runs Python's signal handlers and the callback, either of which may stop the search.
    fn look(&self, py: Python) {
        let State { progress, is_stopped, .. } = *self.state();
        if is_stopped {
            return;
        }
        let outcome = py.check_signals().and_then(|()| match &self.callback {
            Some(callback) => callback.call1(py, (records::progress(py, progress)?,)).map(drop),
            None => Ok(()),
        });
        let is_stopped = outcome.is_err();
        let exception = outcome.err().filter(|error| !error.is_instance_of::<PyStopIteration>(py));
        let next_look = Instant::now() + LOOK_INTERVAL;
        *self.state() = State { progress, next_look, is_stopped, exception };
    }

    /// Gives the callback the last figures, and then answers.
    pub fn finish<T>(&self, py: Python, answer: std::result::Result<T, TourError>) -> Result<T> {
        if self.callback.is_some() && !matches!(answer, Err(TourError::Input(_))) {
            self.look(py);
        }
        self.answer(answer)
    }

    /// An exception comes before the answer, which for a route that it stopped is the best so far.
    pub fn answer<T>(&self, answer: std::result::Result<T, TourError>) -> Result<T> {
        let (exception, last) = {
            let mut state = self.state();
            (state.exception.take(), state.progress)
        };
        if let Some(exception) = exception {
            return Err(exception.into());
        }
        answer.map_err(|error| match error {
            TourError::Impossible(ref reason) => Error::impossible(&error, reason),
            TourError::Limit(limit) => Error::limit(limit, last),
            TourError::Input(error) => error.into(),
        })
    }
}
