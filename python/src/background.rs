//! Runs a call that takes no watcher, so that other threads go on and Ctrl-C is heeded.

use crate::watch::LOOK_INTERVAL;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::mpsc::{self, RecvTimeoutError};

/// The squares, or bytes of text, from which a pass over them may take a good part of a second.
const LONG: usize = 1 << 21;

/// Runs `job`, whose time is near linear in `size`. A long one has a thread of its own, which after
/// Ctrl-C is left to finish by itself.
pub fn run<T: Send + 'static>(
    py: Python,
    size: usize,
    job: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if size < LONG {
        return Ok(py.detach(job));
    }
    let (sender, answers) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(job()).ok())?;
    py.detach(move || {
        loop {
            match answers.recv_timeout(LOOK_INTERVAL) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Timeout) => {
                    #[allow(
                        clippy::redundant_closure_for_method_calls,
                        reason = "of its lifetime"
                    )]
                    Python::try_attach(|py| py.check_signals()).transpose()?;
                }
                Err(lost) => return Err(PyRuntimeError::new_err(lost.to_string())),
            }
        }
    })
}
