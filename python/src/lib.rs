//! `stacklab._native`: converts between Python's values and those of `stacklab::python`. `_native.pyi` has its types.

mod commands;
mod games;
mod network;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use stacklab::Error;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::commands::call;
    #[pymodule_export]
    use super::games::{Games, restore_games};
    #[pymodule_export]
    use super::network::{load_network, save_network};
}

/// What makes the command line exit with 2 is a `ValueError`.
fn exception(error: Error) -> PyErr {
    match error {
        Error::Input(cause) => PyValueError::new_err(cause),
        other => PyRuntimeError::new_err(other.to_string()),
    }
}
