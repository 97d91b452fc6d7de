"""The file that the `network` agent plays."""

from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import feature_list, without_gradient

Layer = tuple[NDArray[np.float32], NDArray[np.float32]]


def save_network(path: str | PathLike[str], layers: Iterable[Any], features: Iterable[str]) -> None:
    """Writes a safetensors file that `network:file=PATH` and the arena play.

    Args:
        path: The file, which is written whole or not at all.
        layers: A (weight, bias) pair of arrays for each layer, the weight of shape (outputs, inputs), with ReLU between
            the layers and one output at the end. Or a `torch.nn.Sequential` of `Linear` and `ReLU` in turn.
        features: The names of the inputs, in order.

    Raises:
        ValueError: For a wrong shape, a number that is not finite, or over 8 layers or a million weights.
    """
    pairs = _linear_layers(list(layers)) if hasattr(layers, "children") else layers
    arrays = [_layer(number, pair) for number, pair in enumerate(pairs, start=1)]
    _native.save_network(path, arrays, feature_list(features))


def load_network(path: str | PathLike[str]) -> tuple[list[Layer], list[str]]:
    """Reads a network's file, and returns the layers and the features that `save_network` takes."""
    return _native.load_network(path)


def _linear_layers(modules: list[Any]) -> list[tuple[Any, Any]]:
    """The weights and biases in a `torch.nn.Sequential`."""
    kinds = [type(module).__name__ for module in modules]
    if kinds != ["Linear", "ReLU"] * (len(kinds) // 2) + ["Linear"]:
        raise ValueError(f"a network is Linear and ReLU in turn, ending with Linear, not {', '.join(kinds) or 'empty'}")
    linear = modules[::2]
    return [(each.weight, np.zeros(len(each.weight)) if each.bias is None else each.bias) for each in linear]


def _layer(number: int, pair: Any) -> Layer:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise ValueError(f"layer {number} must be a (weight, bias) pair")
    # A number too large for float32 becomes infinite, and is refused as such.
    with np.errstate(over="ignore"):
        weight, bias = (np.asarray(without_gradient(array), dtype=np.float32) for array in pair)
    if weight.ndim != 2:
        raise ValueError(f"layer {number}: the weight must have the shape (outputs, inputs), not {weight.shape}")
    if bias.ndim != 1:
        raise ValueError(f"layer {number}: the bias must have the shape (outputs,), not {bias.shape}")
    return weight, bias
