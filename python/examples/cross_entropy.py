"""Finds the weights of a linear agent by the cross-entropy method, starting from zero. It needs only NumPy.

Each generation draws candidate weights around a mean, lets them all play, and moves the mean to the best tenth.
They play on a short board, where games end soon. The result is then measured on 10 rows, with unseen pieces.
"""

import argparse
import time

import gymnasium
import numpy as np
from numpy.typing import NDArray

import stacklab

FEATURES = [
    *("landing", "eroded", "row_transitions", "column_transitions", "holes", "well_runs"),
    *("hole_depth", "rows_with_holes", "diversity", "fits_osz", "bumpiness", "deep_pits"),
]
CANDIDATES = 100
KEPT = 10
BOARDS_EACH = 10
STEPS = 1500

Array = NDArray[np.float64]


def lines_a_game(envs: stacklab.PlacementVectorEnv, weights: Array, seed: int) -> Array:
    """Lets each row of weights play on its own boards. A board that tops out starts its next game by itself."""
    weights_by_board = weights.repeat(BOARDS_EACH, axis=0).astype(np.float32)[:, :, None]
    lines = np.zeros(envs.num_envs)
    games = np.ones(envs.num_envs)
    observations, _ = envs.reset(seed=seed)
    for _ in range(STEPS):
        scores = (observations["afterstates"] @ weights_by_board)[:, :, 0]
        is_safe = (observations["action_mask"] == 1) & (observations["fatal"] == 0)
        actions = np.where(is_safe, scores, -np.inf).argmax(axis=1)
        observations, rewards, terminated, _, _ = envs.step(actions)
        lines += rewards
        games += terminated
    means: Array = lines.reshape(CANDIDATES, -1).sum(axis=1) / games.reshape(CANDIDATES, -1).sum(axis=1)
    return means


def search(generations: int, seed: int) -> Array:
    random = np.random.default_rng(seed)
    envs = gymnasium.make_vec(
        "Stacklab/Placement-v0", num_envs=CANDIDATES * BOARDS_EACH, rules="research:height=7", features=FEATURES
    )
    assert isinstance(envs, stacklab.PlacementVectorEnv)
    mean: Array = np.zeros(len(FEATURES))
    spread = np.full(len(FEATURES), 10.0)
    started = time.monotonic()
    for generation in range(1, generations + 1):
        weights = random.normal(mean, spread, (CANDIDATES, len(FEATURES)))
        lines = lines_a_game(envs, weights, seed=int(random.integers(2**32, 2**48)))
        best = weights[np.argsort(lines)[-KEPT:]]
        mean = best.mean(axis=0)
        # Some noise keeps the search from settling too early.
        spread = np.sqrt(best.var(axis=0) + 4 * (1 - generation / generations))
        seconds = time.monotonic() - started
        bar = "#" * int(lines.mean() / 5)
        print(f"generation {generation:2}  {seconds:3.0f} s  {lines.mean():5.1f} lines on 7 rows  {bar}", flush=True)
    return mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=30)
    args = parser.parse_args()

    weights = search(args.generations, args.seed)
    spec = "linear:" + ",".join(f"{key}={weight:.2f}" for key, weight in zip(FEATURES, weights, strict=True))
    result = stacklab.run(spec, rules="research", height=10, games=500, seed=1001)
    low, high = result["ci95"]
    print(f"On 10 rows: {result['mean_lines']:,.0f} lines a game ({low:,.0f} to {high:,.0f})")
    print(f"Watch it: http://127.0.0.1:8080/#/arena?v=1&seat={spec}&seat=linear:preset=dellacherie")


if __name__ == "__main__":
    main()
