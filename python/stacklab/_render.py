"""Draws one board's observation."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

PIECES = "IJLOSTZ"
"""The pieces, in the order of their numbers in `queue` and `hold`."""

CELL_PIXELS = 16
EMPTY_AND_FILLED = np.array([(20, 25, 37), (110, 177, 255)], dtype=np.uint8)
GRID = (9, 11, 18)


def as_text(observation: Mapping[str, Any]) -> str:
    queue = "".join(PIECES[piece] for piece in observation["queue"])
    held = (PIECES + "-")[observation["hold"]]
    rows = ["".join(".X"[cell] for cell in row) for row in observation["board"]]
    return "\n".join([f"queue {queue}  hold {held}", *rows, ""])


def as_picture(observation: Mapping[str, Any]) -> NDArray[np.uint8]:
    cells: NDArray[np.uint8] = EMPTY_AND_FILLED[observation["board"]]
    picture = cells.repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)
    picture[::CELL_PIXELS] = GRID
    picture[:, ::CELL_PIXELS] = GRID
    return picture


RENDERERS: dict[str, Callable[[Mapping[str, Any]], object]] = {"ansi": as_text, "rgb_array": as_picture}
