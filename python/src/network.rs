//! Networks as lists of arrays.

use std::path::PathBuf;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use stacklab::{Layer, Network, python};

use crate::exception;

type LayerArrays<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<f32>>);

#[pyfunction]
pub fn save_network(
    path: PathBuf,
    layers: Vec<(PyReadonlyArray2<'_, f32>, PyReadonlyArray1<'_, f32>)>,
    features: Vec<String>,
) -> PyResult<()> {
    let layers: Vec<Layer> = layers.iter().map(|(weights, biases)| layer(weights, biases)).collect();
    let network = Network::new(&layers, &features).map_err(exception)?;
    python::save_network(&path, &network).map_err(exception)
}

fn layer(weights: &PyReadonlyArray2<'_, f32>, biases: &PyReadonlyArray1<'_, f32>) -> Layer {
    let weights = weights.as_array();
    let (outputs, inputs) = weights.dim();
    Layer { inputs, outputs, weights: weights.iter().copied().collect(), biases: biases.as_array().to_vec() }
}

#[pyfunction]
pub fn load_network(py: Python<'_>, path: PathBuf) -> PyResult<(Vec<LayerArrays<'_>>, Vec<String>)> {
    let network = python::load_network(&path).map_err(exception)?;
    let mut layers = Vec::new();
    for layer in network.layers() {
        let weights = PyArray1::from_slice(py, &layer.weights).reshape([layer.outputs, layer.inputs])?;
        layers.push((weights, PyArray1::from_slice(py, &layer.biases)));
    }
    Ok((layers, network.features().to_vec()))
}
