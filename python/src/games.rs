//! The environments' games, with NumPy arrays in and out. Every array's first axis is the board.

use numpy::{Element, IntoPyArray, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use stacklab::python::{self, Info, Observation, Options, Sizes};

use crate::exception;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// The keys of a Python dict.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GivenOptions {
    rules: String,
    features: Vec<String>,
    measure: String,
    max_pieces: u64,
    max_moves: Option<usize>,
    strict: bool,
    boards: bool,
    autoreset: bool,
}

#[pyclass(module = "stacklab._native")]
pub struct Games(python::Games);

#[pymethods]
impl Games {
    #[new]
    fn new(count: usize, options: GivenOptions) -> PyResult<Self> {
        let GivenOptions { rules, features, measure, max_pieces, max_moves, strict, boards, autoreset } = options;
        let rules = rules.parse().map_err(exception)?;
        let measure = measure.parse().map_err(exception)?;
        let options = Options { rules, features, measure, max_pieces, max_moves, strict, boards, autoreset };
        python::Games::new(options, count).map(Self).map_err(exception)
    }

    /// The rows, the columns, the pieces in the queue, the room for moves, and the features.
    fn sizes(&self) -> (usize, usize, usize, usize, usize) {
        let Sizes { rows, columns, queue, moves, features, .. } = self.0.sizes();
        (rows, columns, queue, moves, features)
    }

    fn reset(&mut self, board: usize, seed: Option<u64>, game: Option<u64>) {
        self.0.reset(board, seed, game);
    }

    /// The rewards, and which games are terminated and truncated.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py, f64>, Array<'py, bool>, Array<'py, bool>)> {
        let actions = actions.as_array().to_vec();
        let steps = py.detach(|| self.0.step(&actions)).map_err(exception)?;
        Ok((steps.rewards.into_pyarray(py), steps.terminated.into_pyarray(py), steps.truncated.into_pyarray(py)))
    }

    fn set_pieces(&mut self, pieces: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        self.0.set_pieces(&pieces.as_array().to_vec()).map_err(exception)
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let observation = py.detach(|| self.0.observe()).map_err(exception)?;
        let Observation { sizes, board, queue, hold, action_mask, fatal, afterstates, boards } = observation;
        let Sizes { boards: count, rows, columns, moves, features, .. } = sizes;
        let arrays = PyDict::new(py);
        arrays.set_item("board", shaped(py, board, &[count, rows, columns])?)?;
        arrays.set_item("queue", shaped(py, queue, &[count, sizes.queue])?)?;
        arrays.set_item("hold", hold.into_pyarray(py))?;
        arrays.set_item("action_mask", shaped(py, action_mask, &[count, moves])?)?;
        arrays.set_item("fatal", shaped(py, fatal, &[count, moves])?)?;
        arrays.set_item("afterstates", shaped(py, afterstates, &[count, moves, features])?)?;
        if let Some(boards) = boards {
            arrays.set_item("boards", shaped(py, boards, &[count, moves, rows, columns])?)?;
        }
        Ok(arrays)
    }

    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let Info { illegal, seed, game, pieces, lines, score } = self.0.info();
        let arrays = PyDict::new(py);
        arrays.set_item("illegal", illegal.into_pyarray(py))?;
        arrays.set_item("seed", seed.into_pyarray(py))?;
        arrays.set_item("game", game.into_pyarray(py))?;
        arrays.set_item("pieces", pieces.into_pyarray(py))?;
        arrays.set_item("lines", lines.into_pyarray(py))?;
        arrays.set_item("score", score.into_pyarray(py))?;
        Ok(arrays)
    }

    fn moves(&self, board: usize) -> Vec<String> {
        self.0.moves(board).iter().map(ToString::to_string).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let restore = py.import("stacklab._native")?.getattr("restore_games")?;
        Ok((restore, PyTuple::new(py, [self.0.save()])?))
    }
}

/// What pickle calls.
#[pyfunction]
pub fn restore_games(saved: &str) -> PyResult<Games> {
    python::Games::restore(saved).map(Games).map_err(exception)
}

fn shaped<'py, T: Element>(py: Python<'py>, values: Vec<T>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    values.into_pyarray(py).reshape(shape)
}
