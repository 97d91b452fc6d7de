from collections.abc import Callable
from os import PathLike
from typing import Any, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

__all__ = ["Games", "call", "load_network", "restore_games", "save_network"]

_Layer = tuple[NDArray[np.float32], NDArray[np.float32]]

@type_check_only
class _Options(TypedDict):
    rules: str
    features: list[str]
    measure: str
    max_pieces: int
    max_moves: int | None
    strict: bool
    boards: bool
    autoreset: bool

@final
class Games:
    def __new__(cls, count: int, options: _Options) -> Games: ...
    def sizes(self) -> tuple[int, int, int, int, int]: ...
    def reset(self, board: int, seed: int | None, game: int | None) -> None: ...
    def step(self, actions: NDArray[np.int64]) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]: ...
    def set_pieces(self, pieces: NDArray[np.int64]) -> None: ...
    def observe(self) -> dict[str, NDArray[Any]]: ...
    def info(self) -> dict[str, NDArray[Any]]: ...
    def moves(self, board: int) -> list[str]: ...

def restore_games(saved: str) -> Games: ...
def call(
    words: list[str],
    functions: dict[str, Callable[[NDArray[np.float32]], NDArray[np.float64]]],
    features: list[str],
    show_progress: Callable[[float], object],
) -> str: ...
def save_network(path: str | PathLike[str], layers: list[_Layer], features: list[str]) -> None: ...
def load_network(path: str | PathLike[str]) -> tuple[list[_Layer], list[str]]: ...
