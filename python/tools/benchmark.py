"""Placements a second of the two environments and of two peers, by turns on one core. `scripts/bench python` runs it.

Each plays a random legal move. Only the processor time within the environment counts, with its resets.
"""

import os
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import envpool
import gymnasium
import numpy as np
from numpy.typing import NDArray
from tetris_gymnasium.envs import Tetris
from tetris_gymnasium.wrappers.grouped import GroupedActionsObservations
from tetris_gymnasium.wrappers.observation import FeatureVectorObservation

import stacklab

ROUNDS = 5
SECONDS_A_TURN = 1.0
BOARDS = 256

random = np.random.default_rng(1)


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    def time(self, function: Callable[..., Any], *arguments: Any) -> Any:
        started = time.process_time()
        result = function(*arguments)
        self.seconds += time.process_time() - started
        return result


def any_legal(mask: NDArray[Any]) -> Any:
    return (random.random(mask.shape) * mask).argmax(axis=-1)


def rate_of_many(envs: Any, as_actions: Callable[[Any], Any]) -> float:
    """A step that only deals a new game places nothing, and is not counted."""
    watch, placements = Stopwatch(), 0
    observations, _ = envs.reset()
    is_over = np.zeros(BOARDS, np.bool_)
    while watch.seconds < SECONDS_A_TURN:
        actions = as_actions(any_legal(observations["action_mask"].reshape(BOARDS, -1)))
        placements += int((~is_over).sum())
        observations, _, terminated, truncated, _ = watch.time(envs.step, actions)
        is_over = terminated | truncated
    return placements / watch.seconds


def rate_of_one(env: Any, mask_of: Callable[[Any, Any], Any]) -> float:
    watch, placements = Stopwatch(), 0
    observation, info = env.reset(seed=1)
    while watch.seconds < SECONDS_A_TURN:
        observation, _, terminated, truncated, info = watch.time(env.step, any_legal(mask_of(observation, info)))
        placements += 1
        if terminated or truncated:
            observation, info = watch.time(env.reset)
    return placements / watch.seconds


def our_vector() -> float:
    envs = gymnasium.make_vec("Stacklab/Placement-v0", num_envs=BOARDS, rules="research:height=10")
    return rate_of_many(envs, lambda moves: moves)


def envpool_vector() -> float:
    envs = envpool.make_gymnasium("Jumanji/Tetris-v0", num_envs=BOARDS, num_threads=1, seed=1)
    return rate_of_many(envs, lambda moves: np.stack(np.divmod(moves, 10), axis=1).astype(np.int32))


def our_single() -> float:
    env = gymnasium.make("Stacklab/Placement-v0", rules="research", features=stacklab.DELLACHERIE)
    return rate_of_one(env, lambda observation, _: observation["action_mask"])


def tetris_gymnasium_single() -> float:
    game = Tetris(gravity=False)
    env = GroupedActionsObservations(game, observation_wrappers=[FeatureVectorObservation(game)])
    return rate_of_one(env, lambda _, info: info["action_mask"])


def report(kind: str, ours: Callable[[], float], peer_name: str, peer: Callable[[], float]) -> None:
    rates = [(ours(), peer()) for _ in range(ROUNDS)]
    our_rate, peer_rate = (statistics.median(column) for column in zip(*rates, strict=True))
    ratios = sorted(mine / theirs for mine, theirs in rates)
    print(
        f"{kind}: {our_rate:,.0f} a second; {peer_name} {version(peer_name)}: {peer_rate:,.0f}; "
        f"ratio {statistics.median(ratios):,.1f} ({ratios[0]:,.1f} to {ratios[-1]:,.1f})"
    )


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    report(f"{BOARDS} boards of 10 rows", our_vector, "envpool", envpool_vector)
    report("One board of 20 rows", our_single, "tetris-gymnasium", tetris_gymnasium_single)


if __name__ == "__main__":
    main()
