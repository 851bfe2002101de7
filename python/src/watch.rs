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

/// A list holds the interpreter while its items take less than this. Beside a busy thread, to
/// release it would cost that wait for each item, and make the list hundreds of times slower.
const QUICK_ITEM: Duration = Duration::from_millis(1);

/// If an item then proves slow, other threads get a turn this often. It must be longer than their
/// 5 ms, or they never come to ask for one.
const TURN_INTERVAL: Duration = Duration::from_millis(10);

pub struct Watch {
    pub callback: Option<Py<PyAny>>,
    state: Mutex<State>,
}

struct State {
    progress: Progress,
    next_look: Instant,
    /// The first poll for a list's current item.
    busy_since: Option<Instant>,
    /// When other threads are next given a turn, if the search holds the interpreter.
    next_turn: Option<Instant>,
    is_stopped: bool,
    /// What stopped the search, unless that was `StopIteration`.
    exception: Option<PyErr>,
}

impl Watch {
    pub fn new(callback: Option<Py<PyAny>>) -> Arc<Self> {
        // A callback hears of the outset. Without one, a short search never looks at Python.
        let wait = if callback.is_some() { Duration::ZERO } else { LOOK_INTERVAL };
        let next_look = Instant::now() + wait;
        let state = State {
            progress: Progress::default(),
            next_look,
            busy_since: None,
            next_turn: None,
            is_stopped: false,
            exception: None,
        };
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
        let (mut state, now) = (self.state(), Instant::now());
        state.progress = progress;
        state.busy_since.get_or_insert(now);
        let is_a_turn = state.next_turn.is_some_and(|turn| now >= turn);
        let is_a_look = now >= state.next_look;
        drop(state);
        if is_a_turn {
            Python::attach(|py| py.detach(|| ()));
            self.state().next_turn = Some(Instant::now() + TURN_INTERVAL);
        }
        // An interpreter that is shutting down cannot be asked, and wants no answer.
        if is_a_look && Python::try_attach(|py| self.look(py)).is_none() {
            self.state().is_stopped = true;
        }
        if self.state().is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Notes that a list has given an item, and says whether to hold the interpreter for the next.
    pub fn end_item(&self) -> bool {
        let mut state = self.state();
        let is_quick = state.busy_since.take().is_none_or(|since| since.elapsed() < QUICK_ITEM);
        state.next_turn = is_quick.then(|| state.next_turn.unwrap_or_else(Instant::now));
        is_quick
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
        let mut state = self.state();
        (state.is_stopped, state.exception) = (is_stopped, exception);
        state.next_look = Instant::now() + LOOK_INTERVAL;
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
