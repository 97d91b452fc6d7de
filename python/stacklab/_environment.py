"""The Gymnasium environments. Both are the same native games: one of them, or many."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import DELLACHERIE, feature_list, whole_number, whole_numbers
from ._render import PIECES, RENDERERS

Observation = dict[str, Any]
Info = dict[str, Any]

METADATA = {"render_modes": list(RENDERERS), "render_fps": 10}
MAX_FEATURE = 2**16 - 1


class _Boards:
    """What the two environments share. Its keywords are theirs."""

    def __init__(
        self,
        count: int,
        autoreset: bool,
        render_mode: str | None,
        *,
        rules: str = "guideline",
        features: Iterable[str] = DELLACHERIE,
        measure: str = "lines",
        max_pieces: int | None = None,
        max_moves: int | None = None,
        strict: bool = False,
        boards: bool = False,
    ) -> None:
        if render_mode is not None and render_mode not in RENDERERS:
            raise ValueError(f"unknown render_mode {render_mode!r} (known: {', '.join(RENDERERS)})")
        self._games = _native.Games(
            whole_number("num_envs", count),
            {
                "rules": rules,
                "features": feature_list(features),
                "measure": measure,
                "max_pieces": whole_number("max_pieces", max_pieces or 0),
                "max_moves": _optional_number("max_moves", max_moves),
                "strict": bool(strict),
                "boards": bool(boards),
                "autoreset": autoreset,
            },
        )
        self._count = count
        self._has_seed: set[int] = set()

        rows, columns, queue, moves, width = self._games.sizes()
        parts: dict[str, spaces.Space[Any]] = {
            "board": spaces.Box(0, 1, (rows, columns), np.int8),
            "queue": spaces.MultiDiscrete([len(PIECES)] * queue),
            "hold": spaces.Discrete(len(PIECES) + 1),
            "action_mask": spaces.MultiBinary(moves),
            "fatal": spaces.MultiBinary(moves),
            "afterstates": spaces.Box(0, MAX_FEATURE, (moves, width), np.float32),
        }
        if boards:
            parts["boards"] = spaces.Box(0, 1, (moves, rows, columns), np.int8)
        self.observation_space = spaces.Dict(parts)
        self.action_space: spaces.Space[Any] = spaces.Discrete(moves)

    @property
    def games(self) -> _native.Games:
        if len(self._has_seed) < self._count:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._games

    def reset(self, board: int, seed: int | None, game: int | None, random: np.random.Generator) -> None:
        if seed is None and board not in self._has_seed:
            seed = int(random.integers(2**53))
        self._games.reset(board, seed, game)
        self._has_seed.add(board)


def _of_board(arrays: dict[str, NDArray[Any]], board: int) -> Observation:
    return {key: array[board] for key, array in arrays.items()}


def _optional_number(name: str, value: object) -> int | None:
    return None if value is None else whole_number(name, value)


class PlacementEnv(gymnasium.Env[Observation, int]):
    """One step places one piece. An action is an index into the legal moves.

    Keywords:
        rules: As on the command line, such as `research:height=10`. The default is `guideline`.
        features: What `afterstates` holds of each move: keys of the `linear` agent, or `heights`.
        measure: What the reward counts: `lines`, `score`, `attack` or `pieces`.
        max_pieces: Where a game is truncated. By default it never is.
        max_moves: How many moves the arrays have room for.
        strict: Whether a masked action raises `ValueError`. Otherwise it ends the game.
        boards: Whether observations hold `boards`, the board after each move.
        render_mode: `ansi` or `rgb_array`.
    """

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._boards = _Boards(1, False, render_mode, **options)
        self.observation_space = self._boards.observation_space
        self.action_space = self._boards.action_space
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Deals the first game of `seed`, or with no seed the next game. `options={"game": N}` picks another."""
        seed = _optional_number("seed", seed)
        game = _optional_number("game", (options or {}).get("game"))
        super().reset(seed=seed)
        self._boards.reset(0, seed, game, self.np_random)
        return self._observe(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        rewards, terminated, truncated = self._boards.games.step(whole_numbers("an action", action))
        return self._observe(), rewards.item(), terminated.item(), truncated.item(), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks for them."""
        return np.asarray(self._observe()["action_mask"], dtype=np.bool_)

    def moves(self) -> list[str]:
        """The move that each legal action stands for, as a replay writes it: `T 4 0 north`."""
        return self._boards.games.moves(0)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return RENDERERS[self.render_mode](self._observe())

    def _observe(self) -> Observation:
        return _of_board(self._boards.games.observe(), 0)

    def _info(self) -> Info:
        return {key: array.item() for key, array in self._boards.games.info().items()}


class PlacementVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many of `PlacementEnv`, with its keywords, stepped in one native call.

    The step after a game's last ignores that board's action and deals its next game.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        self._boards = _Boards(num_envs, True, render_mode, **options)
        self.num_envs = num_envs
        self.single_observation_space = self._boards.observation_space
        self.single_action_space = self._boards.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Resets environment i with `seed + i`, or with the ith of a list of seeds.

        `options` may hold `game`, one index or a list of them, and `reset_mask`, which is true where to reset.
        """
        options = options or {}
        if isinstance(seed, int | np.integer):
            super().reset(seed=whole_number("seed", seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [_optional_number("seed", each) for each in self._for_each("seed", seed)]
        games = [_optional_number("game", each) for each in self._for_each("game", options.get("game"))]
        is_reset = self._for_each("reset_mask", options.get("reset_mask", True))
        for board in np.flatnonzero(is_reset).tolist():
            self._boards.reset(board, seeds[board], games[board], self.np_random)
        return self._boards.games.observe(), self._info()

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        games = self._boards.games
        rewards, terminated, truncated = games.step(whole_numbers("an action", actions))
        return games.observe(), rewards, terminated, truncated, self._info()

    def set_pieces(self, pieces: ArrayLike) -> Observation:
        """Replaces the piece in play on each board, and returns the new observations."""
        games = self._boards.games
        games.set_pieces(whole_numbers("a piece", pieces))
        return games.observe()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal on each board."""
        return self._boards.games.observe()["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        observations = self._boards.games.observe()
        return tuple(RENDERERS[self.render_mode](_of_board(observations, board)) for board in range(self.num_envs))

    def _for_each(self, name: str, value: Any) -> list[Any]:
        values = list(value) if isinstance(value, Iterable) else [value] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"each of the {self.num_envs} environments needs one {name}, but {len(values)} were given")
        return values

    def _info(self) -> Info:
        info = self._boards.games.info()
        # The vector API says of each key which environments have it.
        return info | {f"_{key}": np.ones(self.num_envs, dtype=np.bool_) for key in info}
