"""Turns what callers give into what the native module takes, or says what is wrong with it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

DELLACHERIE = ("landing", "eroded", "row_transitions", "column_transitions", "holes", "wells")
"""The default features."""


def feature_list(features: Iterable[str]) -> list[str]:
    if isinstance(features, str):
        raise TypeError(f"features is a list of names, such as [{features!r}]")
    return list(features)


def whole_number(name: str, value: object) -> int:
    if not isinstance(value, int | np.integer):
        raise TypeError(f"{name} is a whole number, not {value!r}")
    if not 0 <= int(value) < 2**64:
        raise ValueError(f"{name} is from 0 to 2**64 - 1, not {value}")
    return int(value)


def whole_numbers(name: str, values: ArrayLike) -> NDArray[np.int64]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} is a whole number, not of type {array.dtype}")
    return array.astype(np.int64, copy=False).reshape(-1)


def without_gradient(values: Any) -> Any:
    """NumPy cannot read a PyTorch tensor that tracks gradients or lies on a graphics card."""
    return values.detach().cpu().double() if hasattr(values, "detach") else values
