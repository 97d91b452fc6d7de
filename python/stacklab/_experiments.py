"""`run`, `compare` and `match`. Each writes its keywords as flags, and runs the command line's own code on them."""

import json
import os
import re
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import DELLACHERIE, feature_list, without_gradient
from ._progress import Progress

Function = Callable[[NDArray[np.float32]], ArrayLike]
Agent = str | Function
Result = dict[str, Any]


def run(agent: Agent, **options: Any) -> Result:
    """Plays games with one agent, and returns the JSON of `stacklab run`.

    An agent is a spec, such as `"linear:preset=dt10"`, or a function. A function gets an array of shape
    (legal moves, features) and returns a score for each move. The best move that does not end the game is played.

    Keywords:
        Any flag of the command, with `_` for `-`: `rules="research", height=10, max_pieces=500, replay="game.json"`.
        features: What a function is told of each move. The default is Dellacherie's six.
        progress: False for silence, or a function that is told the share done, from 0 to 1.

    Raises:
        ValueError: For bad input, in the command line's words.
        RuntimeError: For any other failure, such as that of an outside bot or a disk.
    """
    return _call("run", [agent], **options)


def compare(agents: Agent | Iterable[Agent] = (), *more: Agent, **options: Any) -> Result:
    """Plays agents on the same games, and returns the JSON of `stacklab compare`. See `run` for the keywords."""
    return _call("compare", [*_as_list(agents), *more], **options)


def match(agents: Agent | Iterable[Agent] = (), *more: Agent, **options: Any) -> Result:
    """Holds a round-robin tournament, and returns the JSON of `stacklab match`. See `run` for the keywords."""
    return _call("match", [*_as_list(agents), *more], **options)


def _call(
    command: str,
    agents: list[Agent],
    /,
    *,
    agent: Agent | Iterable[Agent] = (),
    features: Iterable[str] = DELLACHERIE,
    progress: bool | Callable[[float], object] = True,
    **options: Any,
) -> Result:
    functions: dict[str, Function] = {}
    specs = [_spec(each, functions) for each in agents + _as_list(agent)]
    if functions and options.get("threads") is None:
        # More threads would only wait for the GIL, and would call a function in no fixed order.
        options["threads"] = 1
    words = [command, *_flags({"agent": specs, **options})]
    scorers = {name: _scorer(name, function) for name, function in functions.items()}

    line = Progress(f"stacklab.{command}")
    show = progress if callable(progress) else line if progress else _show_nothing
    try:
        result: Result = json.loads(_native.call(words, scorers, feature_list(features), show))
    finally:
        line.clear()
    return result


def _show_nothing(share: float) -> None:
    pass


def _as_list(value: Any) -> list[Any]:
    is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes) and not callable(value)
    return list(value) if is_many else [value]


def _spec(agent: Agent, functions: dict[str, Function]) -> str:
    """How the command names an agent. A function is added to `functions` under a name of its own."""
    if isinstance(agent, str):
        return agent
    if not callable(agent):
        raise TypeError(f"an agent is a spec or a function, not {agent!r}")
    own_name = re.sub(r"\W", "", getattr(agent, "__name__", type(agent).__name__))
    name = f"{own_name}-{len(functions) + 1}" if own_name in functions else own_name
    functions[name] = agent
    return f"python:{name}"


def _scorer(name: str, function: Function) -> Callable[[NDArray[np.float32]], NDArray[np.float64]]:
    def score(afterstates: NDArray[np.float32]) -> NDArray[np.float64]:
        scores = function(afterstates)
        if scores is None:
            raise ValueError(f"the function `{name}` returned None, not a score for each move")
        return np.asarray(without_gradient(scores), dtype=np.float64).reshape(-1)

    return score


def _flags(options: dict[str, Any]) -> list[str]:
    flags = []
    for key, values in options.items():
        for value in _as_list(values):
            if value is not None:
                flags.append(f"--{key.replace('_', '-')}={_as_text(value)}")
    if "--replay=-" in flags:
        raise ValueError("replay is the name of a file, which cannot be `-`")
    return flags


def _as_text(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "on" if value else "off"
    return os.fsdecode(value) if isinstance(value, os.PathLike | bytes) else str(value)
