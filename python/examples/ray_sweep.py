"""Spreads one experiment over Ray's workers: what should a hole cost? It needs `pip install ray`.

Game i depends only on the seed and i. So the games can be played in parts, anywhere, and give the same result as in
one piece, which this checks. The workers run on this machine, unless `--address` names a cluster that has Stacklab.
"""

import argparse
import os
import site
import statistics
import tempfile
from pathlib import Path
from typing import Any

import stacklab

HOLE_WEIGHTS = [0, -2, -4, -8, -16, -32]
GAMES = 400
GAMES_A_PART = 100


def spec(weight: int) -> str:
    return f"linear:preset=dellacherie,holes={weight}"


def play(agent: str, seed: int, first_game: int, games: int) -> list[int]:
    result = stacklab.run(
        agent, rules="research:height=10", seed=seed, first_game=first_game, games=games, threads=1, progress=False
    )
    return [game["lines"] for game in result["games"]]


def keep_to_this_machine(home: str) -> None:
    """Has Ray use loopback alone, and tell nobody of its use. Call it before Ray is imported."""
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Even so it asks the clouds' metadata services where it is, unless this file in the home folder says so.
    Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    os.environ["PYTHONUSERBASE"] = site.getuserbase()
    os.environ["HOME"] = os.environ["USERPROFILE"] = home


def sweep(address: str, seed: int) -> dict[int, list[int]]:
    """The lines of every game, for each weight."""
    import ray

    ray.init(address=address, include_dashboard=False)
    try:
        play_remotely: Any = ray.remote(play)
        parts = {
            weight: [
                play_remotely.remote(spec(weight), seed, first, GAMES_A_PART) for first in range(0, GAMES, GAMES_A_PART)
            ]
            for weight in HOLE_WEIGHTS
        }
        lines = {}
        for weight in HOLE_WEIGHTS:
            lines[weight] = [count for part in ray.get(parts[weight]) for count in part]
            mean = statistics.mean(lines[weight])
            print(f"holes={weight:<3}  {mean:6.1f} lines  {'#' * int(mean / 50)}", flush=True)
        return lines
    finally:
        ray.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--address", default="local")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as home:
        if args.address == "local":
            keep_to_this_machine(home)
        lines = sweep(args.address, args.seed)

    if any(lines[weight] != play(spec(weight), args.seed, 0, GAMES) for weight in HOLE_WEIGHTS):
        raise SystemExit("The workers' games differ from those of one process. Do they have the same Stacklab?")
    print("One process plays the very same games.")
    best = max(HOLE_WEIGHTS, key=lambda weight: sum(lines[weight]))
    print(f"Watch the best: http://127.0.0.1:8080/#/arena?v=1&seat={spec(best)}&seat={spec(0)}")


if __name__ == "__main__":
    main()
