//! Runs a command of the command line on behalf of Python.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use stacklab::python::{self, Caller, function_agent};
use stacklab::{Agent, Error};

use crate::exception;

/// A poll waits for the GIL, so it must not come too often.
const BETWEEN_POLLS: Duration = Duration::from_millis(50);

/// The first exception of a command. It stops the command, and is then raised again.
#[derive(Clone, Default)]
struct Raised(Arc<OnceLock<PyErr>>);

impl Raised {
    fn attempt<T>(&self, work: impl FnOnce(Python<'_>) -> PyResult<T>) -> Result<T, Error> {
        self.check()?;
        Python::attach(work).map_err(|exception| {
            self.0.get_or_init(|| exception);
            Self::error()
        })
    }

    fn check(&self) -> Result<(), Error> {
        if self.0.get().is_some() { Err(Self::error()) } else { Ok(()) }
    }

    fn error() -> Error {
        Error::Failed("Python raised an exception".to_owned())
    }
}

struct Interpreter {
    functions: BTreeMap<String, Arc<Py<PyAny>>>,
    features: Vec<String>,
    show_progress: Py<PyAny>,
    raised: Raised,
    /// The one that called. Python handles Ctrl-C on no other.
    thread: ThreadId,
    last_poll: Mutex<Instant>,
}

impl Interpreter {
    fn is_poll_due(&self) -> bool {
        let mut last_poll = self.last_poll.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = thread::current().id() == self.thread && last_poll.elapsed() >= BETWEEN_POLLS;
        if is_due {
            *last_poll = Instant::now();
        }
        is_due
    }
}

impl Caller for Interpreter {
    fn poll(&self, progress: Option<f64>) -> Result<(), Error> {
        if !self.is_poll_due() {
            return self.raised.check();
        }
        self.raised.attempt(|py| {
            py.check_signals()?;
            self.show_progress.call1(py, (progress.unwrap_or(0.0),)).map(drop)
        })
    }

    fn function(&self, name: &str) -> Result<Box<dyn Agent>, Error> {
        let Some(function) = self.functions.get(name).cloned() else {
            return Err(Error::Input(format!("`python:{name}` is only a name; give the function itself as the agent")));
        };
        let raised = self.raised.clone();
        function_agent(name, &self.features, move |values, moves| {
            raised.attempt(|py| {
                let afterstates = PyArray1::from_slice(py, values).reshape([moves, values.len() / moves])?;
                let scores: PyReadonlyArray1<'_, f64> = function.bind(py).call1((afterstates,))?.extract()?;
                Ok(scores.as_array().to_vec())
            })
        })
    }
}

/// Runs the command with these words, and returns its JSON. The agent `python:NAME` plays by `functions[NAME]`.
#[pyfunction]
pub fn call(
    py: Python<'_>,
    words: Vec<String>,
    functions: BTreeMap<String, Py<PyAny>>,
    features: Vec<String>,
    show_progress: Py<PyAny>,
) -> PyResult<String> {
    let raised = Raised::default();
    let interpreter = Arc::new(Interpreter {
        functions: functions.into_iter().map(|(name, function)| (name, Arc::new(function))).collect(),
        features,
        show_progress,
        raised: raised.clone(),
        thread: thread::current().id(),
        last_poll: Mutex::new(Instant::now()),
    });
    let outcome = py.detach(|| python::call(&words, interpreter.clone()));
    match raised.0.get() {
        Some(first) => Err(first.clone_ref(py)),
        None => outcome.map_err(exception),
    }
}
